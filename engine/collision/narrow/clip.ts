// From a normal to points. The features that the two solids turn to each other are seen along the normal, and the
// corners of their overlap are the points.
import { FACE_OF_A, NEITHER, type Gap } from '../distance/gap.ts';
import { Feature, featureAlong } from '../geometry/feature.ts';
import type { MovingSolid } from '../geometry/moving-solid.ts';
import { GROUND, SPHERE, TRIANGLE } from '../geometry/solid.ts';
import { Vector } from '../geometry/vector.ts';
import type { Patch } from './patch.ts';

/** A face seen more nearly edge-on than this cosine has no use as a floor. */
const EDGE_ON = 0.05;
/** Lines touch along their length, rather than cross, when their cosine is above this. */
const PARALLEL = 0.98;
/** Faces lie flat on each other when their cosine is above this. */
const FACE_TO_FACE = 0.999;

const featureA = new Feature();
const featureB = new Feature();
const spare = new Feature();
const towards = new Vector();
const outward = new Vector();
const offset = new Vector();
const found = { point: new Vector(), separation: 0.5 };

/** Fills `patch`. With `cornersOnly`, b's feature is not cut at the edges of a's, but loses what lies outside them. */
export function clip(a: MovingSolid, b: MovingSolid, gap: Gap, cornersOnly: boolean, patch: Patch): void {
  patch.count = 0;
  patch.normal.copy(gap.normal);
  if (b.solid.kind !== SPHERE || !gap.hasWitness) {
    featureAlong(b, gap.normal, -1, featureB);
    if (a.solid.kind === GROUND) {
      dropOntoGround(a, b, patch);
    } else {
      featureAlong(a, gap.normal, 1, featureA);
      if (a.solid.kind !== TRIANGLE && isSeam(gap)) return;
      clipFeatures(a, b, gap, cornersOnly, patch);
    }
  }
  if (!gap.hasWitness) return;
  for (let i = 0; i < patch.count; i++) if (patch.points[i].separation <= gap.distance + 0.05 * gap.skin) return;
  found.point.copy(gap.witness);
  found.separation = gap.distance;
  patch.addTouch(a, b, found);
}

function dropOntoGround(a: MovingSolid, b: MovingSolid, patch: Patch): void {
  for (let i = 0; i < featureB.count; i++) {
    found.point.copy(featureB.points[i]);
    found.separation = found.point.y;
    patch.addTouch(a, b, found);
  }
}

/** Whether two faces overlap by no more than the skin, as do the sides of a sliding crate and of the next floor tile. */
function isSeam({ owner, skin, distance }: Gap): boolean {
  if (distance < -skin) return false;
  if (owner === NEITHER || featureA.count < 3 || featureB.count < 3) return false;
  const p = featureA.normal;
  const q = featureB.normal;
  if (p.x * q.x + p.y * q.y + p.z * q.z > -FACE_TO_FACE) return false;
  const floor = owner === FACE_OF_A ? featureA : featureB;
  const other = owner === FACE_OF_A ? featureB : featureA;
  for (let edge = 0, before = floor.count - 1; edge < floor.count; before = edge++) {
    const corner = floor.points[edge];
    outward.difference(corner, floor.points[before]);
    outward.cross(outward, floor.normal);
    outward.normalize();
    const { x, y, z } = outward;
    const level = x * corner.x + y * corner.y + z * corner.z;
    let least = Infinity;
    for (let i = 0; i < other.count && least > -skin; i++) {
      least = Math.min(least, x * other.points[i].x + y * other.points[i].y + z * other.points[i].z - level);
    }
    if (Math.abs(least) < skin) return true;
  }
  return false;
}

function clipFeatures(a: MovingSolid, b: MovingSolid, gap: Gap, cornersOnly: boolean, patch: Patch): void {
  const floor = featureA.count > 2 ? featureA : featureB;
  const other = floor === featureA ? featureB : featureA;
  const isLine = other.count === 2;
  if (floor.count > 2) {
    towards.signed(gap.normal, floor === featureA ? 1 : -1);
    dropOnto(floor, trim(other, floor, gap, cornersOnly), a, b, gap, patch);
    if (patch.count > 1 || !isLine || !gap.hasWitness) return;
    // A line that lies along the face's edge may just miss the face.
    featureAlong(floor === featureA ? b : a, towards, -1, other);
    keepHighestEdge(floor);
  }
  if (isLine) clipLines(a, b, gap, patch);
}

/** Sutherland and Hodgman's clipping, against the prism that `floor` sweeps along `towards`. May spoil `feature`. */
function trim(feature: Feature, floor: Feature, { skin }: Gap, cornersOnly: boolean): Feature {
  let input = feature;
  let output = spare;
  const isPolygon = feature.count > 2;
  for (let edge = 0, before = floor.count - 1; edge < floor.count && input.count > 0; before = edge++) {
    const corner = floor.points[edge];
    outward.difference(corner, floor.points[before]);
    outward.cross(outward, towards);
    outward.normalize();
    const { x, y, z } = outward;
    const level = x * corner.x + y * corner.y + z * corner.z;
    let from = input.points[input.count - 1];
    let fromHeight = x * from.x + y * from.y + z * from.z - level;
    output.count = 0;
    for (let i = 0; i < input.count; i++) {
      const to = input.points[i];
      const toHeight = x * to.x + y * to.y + z * to.z - level;
      // Corners within the skin of the edge stay as they are, so that faces of the same size keep their own corners.
      const crosses = Math.max(fromHeight, toHeight) > skin && Math.min(fromHeight, toHeight) < -skin;
      if (crosses && !cornersOnly && (i > 0 || (isPolygon && input.count > 2))) {
        const t = fromHeight / (fromHeight - toHeight);
        const cut = output.add();
        cut.x = from.x + t * (to.x - from.x);
        cut.y = from.y + t * (to.y - from.y);
        cut.z = from.z + t * (to.z - from.z);
      }
      if (toHeight <= skin) output.add().copy(to);
      from = to;
      fromHeight = toHeight;
    }
    const done = output;
    output = input;
    input = done;
  }
  return input;
}

function dropOnto(floor: Feature, above: Feature, a: MovingSolid, b: MovingSolid, gap: Gap, patch: Patch): void {
  const { normal } = floor;
  const { point } = found;
  const cosine = normal.x * towards.x + normal.y * towards.y + normal.z * towards.z;
  if (cosine < EDGE_ON) return;
  for (let i = 0; i < above.count; i++) {
    point.copy(above.points[i]);
    offset.difference(point, floor.points[0]);
    const height = (offset.x * normal.x + offset.y * normal.y + offset.z * normal.z) / cosine;
    found.separation = Math.max(height, gap.distance);
    if (floor === featureB) {
      point.x -= height * towards.x;
      point.y -= height * towards.y;
      point.z -= height * towards.z;
    }
    patch.addTouch(a, b, found);
  }
}

function keepHighestEdge(polygon: Feature): void {
  const { points, count } = polygon;
  let best = 0;
  let most = -Infinity;
  for (let i = 0; i < count; i++) {
    offset.sum(points[i], points[(i + 1) % count]);
    const height = offset.x * towards.x + offset.y * towards.y + offset.z * towards.z;
    if (height > most) {
      most = height;
      best = i;
    }
  }
  offset.copy(points[(best + 1) % count]);
  points[0].copy(points[best]);
  points[1].copy(offset);
  polygon.count = 2;
}

/** Two lines that are nearly parallel touch at both ends of the stretch that they share. */
function clipLines(a: MovingSolid, b: MovingSolid, gap: Gap, patch: Patch): void {
  const start = featureA.points[0];
  const { normal } = gap;
  const { point } = found;
  towards.difference(featureA.points[1], start);
  outward.difference(featureB.points[1], featureB.points[0]);
  const length = Math.sqrt(towards.x * towards.x + towards.y * towards.y + towards.z * towards.z);
  towards.normalize();
  const run = outward.x * towards.x + outward.y * towards.y + outward.z * towards.z;
  if (run * run <= PARALLEL * PARALLEL * (outward.x * outward.x + outward.y * outward.y + outward.z * outward.z))
    return;
  offset.difference(featureB.points[0], start);
  const first = offset.x * towards.x + offset.y * towards.y + offset.z * towards.z;
  const low = Math.max(0, Math.min(first, first + run));
  const high = Math.min(length, Math.max(first, first + run));
  if (high - low <= gap.skin) return;

  const radii = a.solid.sideRadius + b.solid.sideRadius;
  patch.count = 0;
  for (let end = 0; end < 2; end++) {
    const t = ((end === 0 ? low : high) - first) / run;
    point.copy(featureB.points[0]);
    point.x += t * outward.x;
    point.y += t * outward.y;
    point.z += t * outward.z;
    offset.difference(point, start);
    offset.across(offset, towards);
    // Where one line lies to the side of the other, the round surfaces fall away from each other.
    const height = offset.x * normal.x + offset.y * normal.y + offset.z * normal.z;
    const aside = offset.x * offset.x + offset.y * offset.y + offset.z * offset.z - height * height;
    const between = radii + height;
    const separation = between > 0 ? Math.sqrt(between * between + Math.max(0, aside)) - radii : height;
    found.separation = Math.max(separation, gap.distance);
    patch.addTouch(a, b, found);
  }
}

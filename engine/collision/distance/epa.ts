// The expanding polytope algorithm: a polytope inside b − a grows towards the surface, always at the facet that is
// nearest to the origin, until that facet is part of the surface. Its normal is then the shortest way out.
import { IndexList } from '../../memory/index-list.ts';
import type { MovingSolid } from '../geometry/moving-solid.ts';
import { Vector } from '../geometry/vector.ts';
import type { Gap } from './gap.ts';
import { shareOut, shares, type Corner, type Simplex } from './simplex.ts';

class Facet {
  first = 0;
  second = 0;
  third = 0;
  /** Into the polytope, which makes it a normal from a towards b. */
  readonly normal = new Vector();
  /** The gap's distance, were this facet on the surface. */
  distance = 0;
}

const facets = Array.from({ length: 128 }, () => new Facet());
let facetCount = 0;
/** Pairs of corners: the edges around the facets that a new corner removes. */
const horizon = new IndexList();
const edge = new Vector();
const direction = new Vector();
const limits = { tolerance: 0.5 };

/** Improves on the gap that GJK left, starting from its simplex. */
export function measureOverlap(a: MovingSolid, b: MovingSolid, simplex: Simplex, gap: Gap): void {
  const { corners } = simplex;
  limits.tolerance = 1e-9 * Math.min(a.solid.radius, b.solid.radius) + 1e-12 * (a.solid.radius + b.solid.radius);
  simplex.witness(gap.witness);
  if (!fillTetrahedron(a, b, simplex, gap)) return;
  facetCount = 0;
  // prettier-ignore
  const isSound = addFacet(corners, 0, 1, 2) && addFacet(corners, 1, 0, 3) && addFacet(corners, 2, 1, 3) && addFacet(corners, 0, 2, 3);
  if (!isSound) return;

  for (let count = 4; count < corners.length; count++) {
    let nearest = facets[0];
    for (let i = 1; i < facetCount; i++) if (facets[i].distance > nearest.distance) nearest = facets[i];
    const corner = corners[count];
    const { normal } = nearest;
    corner.findAgainst(a, b, normal);
    const bound = corner.x * normal.x + corner.y * normal.y + corner.z * normal.z;
    if (bound > gap.distance) {
      gap.distance = bound;
      gap.normal.copy(normal);
    }
    findWitness(corners, nearest, gap.witness);
    if (nearest.distance - gap.distance <= limits.tolerance || !expand(corners, count)) return;
  }
}

/** Adds corners until there are four, the last one inwards of the first three. False if b − a has no thickness. */
function fillTetrahedron(a: MovingSolid, b: MovingSolid, simplex: Simplex, gap: Gap): boolean {
  const { corners } = simplex;
  for (let count = simplex.count; count < 4; count++) {
    edge.difference(corners[count > 1 ? 1 : 0], corners[0]);
    if (count < 3) direction.perpendicular(edge);
    else inwardNormal(corners[0], corners[1], corners[2], direction);
    for (let side = 0; ; side++) {
      corners[count].findAgainst(a, b, direction);
      edge.difference(corners[0], corners[count]);
      if (edge.x * direction.x + edge.y * direction.y + edge.z * direction.z > limits.tolerance) break;
      if (side === 1) {
        gap.distance = 0;
        gap.normal.copy(direction);
        return false;
      }
      direction.signed(direction, -1);
    }
  }
  inwardNormal(corners[0], corners[1], corners[2], direction);
  edge.difference(corners[3], corners[0]);
  if (edge.x * direction.x + edge.y * direction.y + edge.z * direction.z < 0) {
    const first = corners[0];
    corners[0] = corners[1];
    corners[1] = first;
  }
  return true;
}

function inwardNormal(p: Vector, q: Vector, r: Vector, out: Vector): boolean {
  edge.difference(q, p);
  out.difference(r, p);
  out.cross(out, edge);
  if (out.normalize()) return true;
  out.perpendicular(edge);
  return false;
}

function addFacet(corners: Corner[], first: number, second: number, third: number): boolean {
  if (facetCount === facets.length) return false;
  const facet = facets[facetCount++];
  const { normal } = facet;
  const p = corners[first];
  facet.first = first;
  facet.second = second;
  facet.third = third;
  if (!inwardNormal(p, corners[second], corners[third], normal)) return false;
  facet.distance = p.x * normal.x + p.y * normal.y + p.z * normal.z;
  return true;
}

/** Replaces the facets that the new corner can see by a cone from it. False when rounding has spoilt the polytope. */
function expand(corners: Corner[], apex: number): boolean {
  const { x, y, z } = corners[apex];
  horizon.count = 0;
  for (let i = facetCount - 1; i >= 0; i--) {
    const facet = facets[i];
    if (facet.distance - (x * facet.normal.x + y * facet.normal.y + z * facet.normal.z) <= 0.01 * limits.tolerance)
      continue;
    toggleEdge(facet.first, facet.second);
    toggleEdge(facet.second, facet.third);
    toggleEdge(facet.third, facet.first);
    facets[i] = facets[--facetCount];
    facets[facetCount] = facet;
  }
  for (let i = 0; i < horizon.count; i += 2) {
    if (!addFacet(corners, horizon.items[i], horizon.items[i + 1], apex)) return false;
  }
  return horizon.count > 0;
}

/** An edge that two removed facets share is no part of the horizon. */
function toggleEdge(from: number, to: number): void {
  const { items } = horizon;
  for (let i = 0; i < horizon.count; i += 2) {
    if (items[i] !== to || items[i + 1] !== from) continue;
    items[i + 1] = items[--horizon.count];
    items[i] = items[--horizon.count];
    return;
  }
  horizon.push(from);
  horizon.push(to);
}

/** Several facets may share the nearest plane. The one that best holds the origin's shadow gives the point. */
function findWitness(corners: Corner[], nearest: Facet, out: Vector): void {
  let best = -Infinity;
  for (let i = 0; i < facetCount; i++) {
    const facet = facets[i];
    if (facet.distance < nearest.distance - limits.tolerance) continue;
    shareOut(corners[facet.first], corners[facet.second], corners[facet.third]);
    const least = Math.min(shares.x, shares.y, shares.z);
    if (!(least > best)) continue;
    best = least;
    const u = Math.max(shares.x, 0);
    const v = Math.max(shares.y, 0);
    const w = Math.max(shares.z, 0);
    const p = corners[facet.first].onB;
    const q = corners[facet.second].onB;
    const r = corners[facet.third].onB;
    out.x = (u * p.x + v * q.x + w * r.x) / (u + v + w);
    out.y = (u * p.y + v * q.y + w * r.y) / (u + v + w);
    out.z = (u * p.z + v * q.z + w * r.z) / (u + v + w);
  }
}

// The joints that are things in their own right: rods, ropes, springs, pulleys and tracks.
import type { Color } from 'three';
import { samplePath } from '../../../engine/joints/kinds/path-curve.ts';
import { toWorldPoint } from '../../../engine/math/pose.ts';
import {
  add,
  cross,
  distance,
  dot,
  DOWN,
  normalize,
  scale,
  subtract,
  Z_AXIS,
  type Vec3,
} from '../../../engine/math/vector.ts';
import type { Moment, PlacedJoint } from '../../../nodes/scene/moment.ts';
import { WORLD, type Scene, type SceneJoint } from '../../../nodes/scene/scene.ts';
import { boundsOf } from '../bodies/bounds.ts';
import { along, arc, between, coil, dialAbout, hangingRope, isSlack, onDial } from '../figures.ts';
import type { Bench, Finish } from './bench.ts';
import { fallAmong, looseEnd } from './drape.ts';

/** The size of the smaller of a joint's bodies, which its hardware is made to suit. */
export function loadRadius({ bodies }: Scene, { a, b }: SceneJoint): number {
  const radii = [a, b].filter((body) => body !== WORLD).map((body) => boundsOf(bodies[body].parts).radius);
  return radii.length > 0 ? Math.min(...radii) : 0.25;
}

function rope(shown: Moment, from: Vec3, to: Vec3, length: number): Vec3[] {
  if (!isSlack(from, to, length)) return [from, to];
  return hangingRope(from, to, length, normalize(shown.scene.gravity, DOWN), fallAmong(shown, from, length, 'stays'));
}

const curves = new WeakMap<SceneJoint, Vec3[]>();

/** A path's curve in the frame of a, from its first point to its last, or round to the first again. */
export function curveOf(joint: SceneJoint): readonly Vec3[] {
  const { points = [], closed = false } = joint.path ?? {};
  let curve = curves.get(joint);
  if (!curve) {
    curve = samplePath(points, closed, Math.min(600, 24 * points.length));
    if (closed && distance(curve[0], curve[curve.length - 1]) > 1e-9) curve.push(curve[0]);
    curves.set(joint, curve);
  }
  return curve;
}

/** The middle line of a joint's hardware, for the pointer to find it by. Other joints have none. */
export function courseOf(shown: Moment, { joint, a, b, bodyA, restLength }: PlacedJoint): readonly Vec3[] {
  if (joint.path) return curveOf(joint).map((point) => toWorldPoint(bodyA, point));
  if (joint.pulleys) return [a.position, ...joint.pulleys, b.position];
  if (joint.kind === 'rope') return rope(shown, a.position, b.position, restLength);
  return joint.kind === 'rod' || joint.kind === 'spring' ? [a.position, b.position] : [];
}

const gaugeOf = (load: number, { unit, emphasized }: Finish): number =>
  Math.max(0.035 * Math.min(load, 0.6), unit * (emphasized ? 1.7 : 1.1));

/** The two frayed halves of a rope that has snapped. */
export function drawSnappedRope(bench: Bench, { joint, a, b, restLength }: PlacedJoint, style: Finish): void {
  const { scene, hardware, palette } = bench;
  const gauge = gaugeOf(loadRadius(scene, joint), style);
  // A little short of half, so that the break shows even if nothing has moved.
  const [down, half] = [normalize(scene.gravity, DOWN), 0.45 * restLength];
  for (const { position } of [a, b]) {
    const points = looseEnd(position, half, down, fallAmong(bench, position, half, 'passes'));
    hardware.wire(points, gauge, palette.cord);
    const [tip, before = tip] = points.toReversed();
    const way = normalize(subtract(tip, before), down);
    const fray = dialAbout(along(tip, way, 3 * gauge), way);
    for (const turn of [0, 1, 2, 3, 4, 5])
      hardware.wire([tip, onDial(fray, turn, 1.6 * gauge)], 0.35 * gauge, palette.cord);
  }
}

export function drawCord(bench: Bench, placed: PlacedJoint, style: Finish): void {
  const { scene, hardware, palette } = bench;
  const { joint, restLength } = placed;
  const [from, to] = [placed.a.position, placed.b.position];
  const load = loadRadius(scene, joint);
  const gauge = gaugeOf(load, style);
  const tint = (plain: typeof palette.metal) => (style.emphasized || !joint.enabled ? style.color : plain);

  if (joint.kind === 'spring') {
    const rest = restLength || distance(from, to) || load;
    const radius = Math.max(Math.min(0.45 * load, 0.11 * rest), 2.5 * gauge);
    const turns = Math.round(Math.min(14, Math.max(5, (0.8 * rest) / radius)));
    hardware.wire(coil(from, to, radius, turns, style.detailed ? 14 : 4), gauge, tint(palette.metal));
  } else if (joint.kind === 'rod') {
    const telescopes = joint.limits.length + joint.motors.length > 0;
    const sleeve = Math.min(0.85, (0.55 * restLength) / distance(from, to) || 0.55);
    hardware.wire([from, to], 1.5 * gauge, tint(palette.metal));
    if (telescopes) hardware.wheel(from, between(from, to, sleeve), 3 * gauge, tint(palette.fixed));
  } else if (joint.pulleys) {
    drawPulley(
      bench,
      placed,
      joint.pulleys,
      Math.max(0.45 * Math.min(load, 0.5), 7 * style.unit),
      gauge,
      tint(palette.cord),
    );
  } else {
    hardware.wire(
      courseOf(bench, placed),
      gauge * (joint.path ? 1.4 : 1),
      tint(joint.path ? palette.metal : palette.cord),
    );
  }
}

/** The rope is simulated as turning at two points. Each wheel is tucked into that corner, with the rope around it. */
function drawPulley(
  bench: Bench,
  { joint, a, b, restLength }: PlacedJoint,
  [overA, overB]: readonly [Vec3, Vec3],
  radius: number,
  gauge: number,
  color: Color,
): void {
  const { hardware, palette } = bench;
  const [lengthA, lengthB] = [distance(a.position, overA), distance(b.position, overB)];
  const slack = Math.max(0, restLength - lengthA - joint.ratio * lengthB) / (1 + joint.ratio);
  const side = (end: Vec3, corner: Vec3, other: Vec3): Vec3[] => {
    const [down, over] = [normalize(subtract(end, corner), DOWN), normalize(subtract(other, corner))];
    const axle = normalize(cross(down, over), Z_AXIS);
    const half = Math.max(0.3, Math.acos(Math.max(-1, Math.min(1, dot(down, over)))) / 2);
    const inwards = normalize(add(down, over), DOWN);
    const dial = dialAbout(along(corner, inwards, radius / Math.sin(half)), axle, scale(inwards, -1));
    const plate = (offset: number, thickness: number, size: number, paint: Color) =>
      hardware.wheel(
        along(dial.center, axle, offset - thickness),
        along(dial.center, axle, offset + thickness),
        size,
        paint,
      );
    plate(0, 1.6 * gauge, radius - 0.4 * gauge, palette.metal);
    plate(0, 3.2 * gauge, 0.22 * radius, palette.fixed);
    // A spoke turns with the rope that has run over the wheel.
    const spin = distance(end, corner) / radius;
    hardware.wire([dial.center, onDial(dial, spin, 0.8 * radius)], 2 * gauge, palette.fixed);
    const wrap = arc(dial, radius, Math.PI / 2 - half, half - Math.PI / 2, 32);
    return [...rope(bench, end, wrap[0], distance(end, wrap[0]) + slack), ...wrap.slice(1)];
  };
  hardware.wire([...side(a.position, overA, overB), ...side(b.position, overB, overA).reverse()], gauge, color);
}

// Carries the parameters that are in rig space to another place: into a sub-rig and out of it, or along an array.
import { ORIGIN_POSE, toWorldPoint, type Pose } from '../../engine/math/pose.ts';
import { fromAxisAngle, fromEuler, multiply, rotate, toEuler, type Quat } from '../../engine/math/quaternion.ts';
import { add, normalize, scale, subtract, type Vec3 } from '../../engine/math/vector.ts';
import type { Json } from '../document/rig.ts';
import { roundTo } from '../values/rounding.ts';
import { sameValue } from '../values/same-value.ts';
import type { Input, NodeType, Start, Values } from './declaration.ts';
import { DEGREE } from './quantities.ts';

export const eulerDegrees = (turn: Quat): Vec3 => scale(toEuler(turn), 1 / DEGREE);

/** Drops the noise of arithmetic, so that written values read well. */
export function denoised(value: Json): Json {
  if (typeof value !== 'number') return Array.isArray(value) ? value.map(denoised) : value;
  return Math.abs(value) < 1e6 ? roundTo(value, 1e9) : value;
}

function carried({ space }: Input, value: Vec3, pose: Pose): Vec3 {
  if (space === 'point') return toWorldPoint(pose, value);
  if (space === 'direction') return rotate(pose.quaternion, value);
  return eulerDegrees(multiply(pose.quaternion, fromEuler(scale(value, DEGREE))));
}

const ELSEWHERE: Pose = { position: [1, 2, 3], quaternion: [0.5, 0.5, 0.5, 0.5] };

/** What stands in for an unset value, unless that is taken from a body, which comes along by itself. */
function standIn({ automatic }: Input, values: Values): unknown {
  const [here, there] = [ORIGIN_POSE, ELSEWHERE].map((ofBodies) => {
    const start: Start = { pose: (body) => (typeof body === 'string' ? ofBodies : ORIGIN_POSE), values: () => ({}) };
    return automatic?.(values, { measure: 'turn', driven: [] }, start) ?? null;
  });
  return sameValue(here, there) ? here : null;
}

/** The parameters that change when a node is carried by `pose`. In `values`, a body input that is wired holds a string. */
export function carriedParams(type: NodeType, values: Values, pose: Pose): Record<string, Json> {
  const turns = pose.quaternion.some((part, i) => i < 3 && part !== 0);
  const changes: Record<string, Json> = {};
  for (const name in type.inputs) {
    const input = type.inputs[name];
    if (!input.space || (input.space !== 'point' && !turns)) continue;
    const value = values[name] ?? standIn(input, values);
    if (value === null) continue;
    const moved = denoised(
      input.kind === 'vectors'
        ? (value as Vec3[]).map((each) => carried(input, each, pose))
        : carried(input, value as Vec3, pose),
    );
    if (!sameValue(moved, value)) changes[name] = moved;
  }
  return changes;
}

interface Repeat {
  readonly spacing: Vec3;
  /** In degrees, about `axis` through `center`. */
  readonly angle: number;
  readonly axis: Vec3;
  readonly center: Vec3;
}

/** What takes each copy in a row, a ring or a spiral to the next. */
export function stepBetweenCopies({ spacing, angle, axis, center }: Repeat): Pose {
  const quaternion = fromAxisAngle(normalize(axis), angle * DEGREE);
  return { position: add(spacing, subtract(center, rotate(quaternion, center))), quaternion };
}

// Writes what a gesture has worked out into parameters, as a person would have typed it.
import { fromAxisAndNormal, rotate, toEuler, type Quat } from '../../engine/math/quaternion.ts';
import type { Pose } from '../../engine/math/pose.ts';
import { distance, normalize, scale, X_AXIS, Y_AXIS, type Vec3 } from '../../engine/math/vector.ts';
import { analyze } from '../analysis/analyze.ts';
import { DEGREE } from '../catalog/quantities.ts';
import { setParams, type ParamChanges } from '../document/edits.ts';
import { sameJson } from '../document/json.ts';
import type { Json, Rig } from '../document/rig.ts';
import { findName } from '../values/names.ts';
import { roundTo } from '../values/rounding.ts';

/** To a hundredth of a millimetre, or of a thousandth of a degree. */
export const tidy = (value: number): number => roundTo(value, 1e5);
export const tidyPoint = (point: Vec3): Vec3 => [tidy(point[0]), tidy(point[1]), tidy(point[2])];
export const tidyDegrees = (radians: number): number => roundTo(radians / DEGREE, 1e3);
export const tidyDirection = (direction: Vec3): Vec3 => tidyPoint(normalize(direction));

export function poseParams({ position, quaternion }: Pose): ParamChanges {
  return { position: tidyPoint(position), rotation: toEuler(quaternion).map(tidyDegrees) };
}

/** The axis and the normal of a joint's frame. The normal is left out where the default gives the same frame. */
export function directionsOf(frame: Quat): { axis: Vec3; normal: Vec3 | undefined } {
  const [axis, normal] = [tidyDirection(rotate(frame, X_AXIS)), tidyDirection(rotate(frame, Y_AXIS))];
  const isAutomatic = distance(rotate(fromAxisAndNormal(axis), Y_AXIS), normal) < 1e-4;
  return { axis, normal: isAutomatic ? undefined : normal };
}

/** `direction` or its opposite, whichever points mostly along a positive axis. */
export function positive(direction: Vec3): Vec3 {
  const largest = direction.reduce((most, value) => (Math.abs(value) > Math.abs(most) + 1e-9 ? value : most));
  return scale(direction, largest < 0 ? -1 : 1);
}

/** Sets parameters by node id. Wired ones are left alone, and defaults and other spellings leave the file. */
export function writeParams(rig: Rig, changes: ReadonlyMap<string, ParamChanges>): Rig {
  const { nodes } = analyze(rig);
  return setParams(rig, changes.keys(), (node) => {
    const { type, incoming = [] } = nodes.get(node.id) ?? {};
    const written = new Map<string, Json | undefined>();
    for (const [name, value] of Object.entries(changes.get(node.id) ?? {})) {
      if (!type || incoming.some((link) => link.inputName === name)) continue;
      for (const key of Object.keys(node.params)) if (findName(key, type.inputs) === name) written.set(key, undefined);
      written.set(name, sameJson(value, type.inputs[name].default as Json) ? undefined : value);
    }
    return Object.fromEntries(written);
  });
}

export const writeNode = (rig: Rig, id: string, changes: ParamChanges): Rig =>
  writeParams(rig, new Map([[id, changes]]));

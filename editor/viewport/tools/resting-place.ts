import { add, Y_AXIS, type Vec3 } from '../../../engine/math/vector.ts';
import type { Moment } from '../../../nodes/scene/moment.ts';
import { pickBelow } from '../pointing/pick.ts';
import type { Snap } from '../pointing/snap.ts';

/** The cosine of the steepest slope that a body is stood on. */
const LEVEL = 0.95;

/**
 * A flat view shows every floor edge on, so none can be clicked. This is the floor that a body of this `size` would be
 * sunk in if it were centred on the spot. One that is snapped to a middle or an end is meant to overlap, as a bob is.
 */
export function floorNear(shown: Moment, spot: Snap, size: number): { point: Vec3; normal: Vec3 } | undefined {
  if (spot.name && !(spot.name === 'face centre' && spot.axis[1] > LEVEL)) return undefined;
  const [x, y, z] = spot.point;
  const ground = shown.scene.ground ? { point: [x, 0, z] as const, normal: Y_AXIS } : undefined;
  const floors = [pickBelow(shown, add(spot.point, [0, size / 2, 0])), ground];
  return floors.find((floor) => floor && floor.normal[1] > LEVEL && Math.abs(floor.point[1] - y) < size / 2);
}

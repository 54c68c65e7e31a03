import type { Vec3 } from '../../../engine/math/vector.ts';
import { analyze } from '../../../nodes/analysis/analyze.ts';
import { carryBodies } from '../../../nodes/building/carry.ts';
import type { Rig } from '../../../nodes/document/rig.ts';
import { Bulk } from '../../../nodes/editing/bulk.ts';

/** In metres. */
const GAP = 0.25;
const STEP = 0.25;
const [X, Z] = [0, 2];

function bodiesOf(rig: Rig) {
  const nodes = [...analyze(rig).nodes.values()];
  return nodes.filter((node) => node.type?.type === 'body').map((node) => ({ id: node.id, bulk: new Bulk(node) }));
}

const placeKey = (position: Vec3) => position.map((coordinate) => Math.round(coordinate * 1000)).join();

/**
 * Copied bodies would start inside their originals. This moves them aside in the viewport, with their joints, across
 * their narrower side. A fragment that was cut, or comes from another rig, stays where it is.
 */
export function setBeside(rig: Rig, fragment: Rig): Rig {
  const copies = bodiesOf(fragment);
  const taken = new Set(bodiesOf(rig).map(({ bulk }) => placeKey(bulk.pose.position)));
  const bounds = copies.map(({ bulk }) => bulk.bounds);
  const extent = (axis: number) =>
    bounds.reduce((most, { max }) => Math.max(most, max[axis]), -Infinity) -
    bounds.reduce((least, { min }) => Math.min(least, min[axis]), Infinity);
  const isPlanar = [...analyze(rig).nodes.values()].some((node) => node.type?.type === 'world' && node.values.planar);
  const axis = isPlanar || extent(X) <= extent(Z) ? X : Z;
  const pitch = Math.ceil((extent(axis) + GAP) / STEP) * STEP;

  const along = ([x, y, z]: Vec3, by: number): Vec3 => (axis === X ? [x + by, y, z] : [x, y, z + by]);
  let offset = 0;
  while (copies.some(({ bulk }) => taken.has(placeKey(along(bulk.pose.position, offset))))) offset += pitch;
  return carryBodies(
    fragment,
    copies.map(({ id }) => id),
    { shift: along([0, 0, 0], offset) },
  );
}

import { WORLD_SLOT } from '../../bodies/store.ts';
import { IndexList } from '../../memory/index-list.ts';
import { normalize, scale, ZERO, type Vec3 } from '../../math/vector.ts';
import type { Part } from '../../shapes/shape.ts';
import { Collider } from '../collider.ts';
import { MESH, solidOf } from '../geometry/solid.ts';
import type { Vector } from '../geometry/vector.ts';
import { AT_REST, type Scene } from '../scene.ts';
import { Cast } from './cast.ts';

export interface Hit {
  /** WORLD_SLOT for the ground. */
  slot: number;
  point: Vec3;
  /** Out of what was hit. */
  normal: Vec3;
  /** Zero when the cast starts inside it. */
  distance: number;
}

export type Accept = (slot: number) => boolean;

/** How far an endless cast goes. */
const HORIZON = 1e9;

const tuple = ({ x, y, z }: Vector): Vec3 => [x, y, z];

export function castShape(scene: Scene, part: Part, direction: Vec3, maxDistance: number, accept?: Accept): Hit | null {
  const range = Math.min(maxDistance, HORIZON);
  if (!(range >= 0)) return null;
  const probe = probeOf(scene, part);
  const cast = new Cast();
  let hit: Hit | null = null;
  for (const target of candidates(scene, probe, scale(normalize(direction, ZERO), range))) {
    const { slot } = target.body;
    if ((accept && !accept(slot)) || !cast.against(target, probe)) continue;
    hit = { slot, point: tuple(cast.point), normal: tuple(cast.normal), distance: cast.time * range };
  }
  return hit;
}

/** The slots of the bodies that `part` touches or overlaps, in rising order. The ground is not among them. */
export function overlapping(scene: Scene, part: Part): number[] {
  const probe = probeOf(scene, part);
  const slots = candidates(scene, probe, ZERO)
    .filter((target) => target.body.slot !== WORLD_SLOT && new Cast().against(target, probe))
    .map((target) => target.body.slot);
  return [...new Set(slots)];
}

function probeOf(scene: Scene, part: Part): Collider {
  const solid = solidOf(part.shape);
  if (!solid || solid.kind === MESH) throw new RangeError('A query needs a convex shape: not a mesh, nor a flat hull.');
  const probe = new Collider(-1, scene.bodies[WORLD_SLOT], solid, part);
  probe.place(scene.store.data, AT_REST);
  return probe;
}

/** Sets the probe on its way. The colliders come in the order of their ids, so that ties always fall the same way. */
function candidates(scene: Scene, probe: Collider, travel: Vec3): Collider[] {
  const { tree, colliders } = scene.broadPhase;
  const ids = new IndexList();
  scene.catchUp(null);
  [probe.travel.x, probe.travel.y, probe.travel.z] = travel;
  tree.sweep(probe.box, probe.travel, ids);
  if (scene.bodies[WORLD_SLOT].collide) ids.push(0);
  return Array.from(ids.items.subarray(0, ids.count).sort(), (id) => colliders[id]);
}

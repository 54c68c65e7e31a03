// The last guard. A joint or a blow can give a body far more speed within a step than its margins allowed for.
import { BODY_STRIDE, MOTION, POSITION, STATIC, WORLD_SLOT } from '../../bodies/store.ts';
import { IndexList } from '../../memory/index-list.ts';
import { mayTouch } from '../broad/broad-phase.ts';
import type { Collider } from '../collider.ts';
import { MovingSolid } from '../geometry/moving-solid.ts';
import { MESH, Solid, SPHERE } from '../geometry/solid.ts';
import { Vector } from '../geometry/vector.ts';
import { AT_REST, type Scene } from '../scene.ts';
import { Cast } from './cast.ts';

const start = new Vector();
const moved = new Vector();
const probe = new MovingSolid();
const kernel = new Solid(SPHERE);
const cast = new Cast();
const nearby = new IndexList();
const box = new Float64Array(6);
/** The share of its move that the body may keep. */
const allowed = { time: 0.5 };

/** Puts the body back at its first touch with something static, if this step has carried it into or through that. */
export function stopTunnelling(scene: Scene, slot: number, startPoses: Float64Array, at: number): void {
  const { colliders, collide, isDynamic } = scene.bodies[slot];
  if (!collide || !isDynamic) return;
  const { data } = scene.store;
  start.read(startPoses, at);
  moved.read(data, slot * BODY_STRIDE + POSITION);
  moved.difference(moved, start);
  allowed.time = 1;
  for (let i = 0; i < colliders.length; i++) if (outranMargin(colliders[i])) sweep(scene, colliders[i]);
  if (allowed.time === 1) return;
  data[slot * BODY_STRIDE + POSITION] = start.x + allowed.time * moved.x;
  data[slot * BODY_STRIDE + POSITION + 1] = start.y + allowed.time * moved.y;
  data[slot * BODY_STRIDE + POSITION + 2] = start.z + allowed.time * moved.z;
}

/** Whether it moved far for its size, and far from where it was expected. */
function outranMargin({ solid, travel }: Collider): boolean {
  const limit = 0.25 * solid.innerRadius * solid.innerRadius;
  if (solid.kind === MESH || !(moved.x * moved.x + moved.y * moved.y + moved.z * moved.z > limit)) return false;
  const x = moved.x - travel.x;
  const y = moved.y - travel.y;
  const z = moved.z - travel.z;
  return x * x + y * y + z * z > limit;
}

function sweep(scene: Scene, collider: Collider): void {
  const { data } = scene.store;
  const { tree, colliders } = scene.broadPhase;
  // The probe is the collider as it is now turned, taken back to where the body started.
  collider.place(data, AT_REST);
  probe.accompany(collider);
  probe.centre.difference(probe.centre, moved);
  probe.travel.copy(moved);
  // Only a ball well inside the collider proves tunnelling. The whole would also catch on the floor that it slides on.
  kernel.radius = kernel.rounding = kernel.sideRadius = 0.5 * collider.solid.innerRadius;
  probe.centre.write(box, 0);
  probe.centre.write(box, 3);
  for (let i = 0; i < 6; i++) box[i] += i < 3 ? -kernel.radius : kernel.radius;
  tree.sweep(box, moved, nearby);
  if (scene.bodies[WORLD_SLOT].collide) nearby.push(0);

  for (let i = 0; i < nearby.count; i++) {
    const target = colliders[nearby.items[i]];
    if (data[target.body.slot * BODY_STRIDE + MOTION] !== STATIC || !mayTouch(collider, target)) continue;
    probe.solid = kernel;
    cast.time = Infinity;
    if (!cast.against(target, probe) || cast.time === 0) continue;
    const kernelTime = cast.time;
    probe.solid = collider.solid;
    cast.against(target, probe);
    allowed.time = Math.min(allowed.time, cast.time > 0 ? cast.time : kernelTime);
  }
}

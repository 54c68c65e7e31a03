// In the simulation's worker: what the overlays need that a frame does not have, once for each frame.
import type { World } from '../../../engine/index.ts';
import { toLocalPoint } from '../../../engine/math/pose.ts';
import { dot, scale, type Vec3 } from '../../../engine/math/vector.ts';
import type { Watcher } from '../../simulation/extension.ts';

export interface Wanted {
  readonly joints: boolean;
  readonly bodies: boolean;
  readonly contacts: boolean;
}

/** Joints and bodies are in the order of the scene. */
export interface Vectors {
  /** On each joint's b, about its anchor. */
  readonly joints: readonly { readonly force: Vec3; readonly torque: Vec3 }[];
  /** `center` is in the body's own frame. */
  readonly bodies: readonly { readonly center: Vec3; readonly velocity: Vec3; readonly mass: number }[];
  /** `force` is along the normal, and `friction` across it. Both act on the body that can move, or on the upper one if both can. */
  readonly contacts: readonly { readonly point: Vec3; readonly force: Vec3; readonly friction: Vec3 }[];
}

export function vectorsOf(world: World, wanted: Wanted): Vectors {
  const { rate, gravity } = world.settings;
  return {
    joints: wanted.joints
      ? world.joints.map((joint) => ({ force: joint.forceVector, torque: joint.torqueVector }))
      : [],
    bodies: wanted.bodies
      ? world.bodies.map((body) => ({
          center: toLocalPoint(body, body.centerOfMass),
          velocity: body.velocity,
          mass: body.mass,
        }))
      : [],
    contacts: (wanted.contacts ? world.contacts() : []).map(({ a, b, point, normal, impulse, friction }) => {
      const [aMoves, bMoves] = [a, b].map((body) => body?.settings.motion === 'dynamic');
      const isOnB = aMoves === bMoves ? dot(normal, gravity) <= 0 : bMoves;
      const sign = isOnB ? 1 : -1;
      return { point, force: scale(normal, sign * impulse * rate), friction: scale(friction, sign) };
    }),
  };
}

export function watcher(): Watcher<Wanted, Vectors> {
  let wanted: Wanted;
  return {
    configure: (settings) => void (wanted = settings),
    report: ({ simulation }) => vectorsOf(simulation.world, wanted),
  };
}

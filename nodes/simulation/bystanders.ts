// The bodies that must go back to their start with another, or be left in mid-air or inside it.
import { groupsMeet } from '../../engine/bodies/definition.ts';
import type { Body } from '../../engine/index.ts';
import { toWorldPoint, toWorldPose, type Pose } from '../../engine/math/pose.ts';
import { IDENTITY } from '../../engine/math/quaternion.ts';
import { add, AXES, distance, scale, subtract, ZERO } from '../../engine/math/vector.ts';
import type { Part } from '../../engine/shapes/shape.ts';
import type { BodyValues } from '../catalog/bodies/body-inputs.ts';
import { partsOf } from '../catalog/bodies/body.ts';
import { boundsOfPoints, cornersOf } from '../editing/bulk.ts';
import type { Run } from './run.ts';

/** In metres: a gap that counts as a touch, and a move that counts as none. */
const NEAR = 0.01;

function movableIn(run: Run, id: string): Body | undefined {
  const body = run.nodes.get(id)?.type.type === 'body' ? run.body(id) : undefined;
  return body?.settings.motion === 'static' ? undefined : body;
}

/** A box around each part, since a query takes no mesh. */
function spaceOf(run: Run, body: Body): Part[] {
  if (!body.settings.collide) return [];
  return partsOf(run.bodies[body.index].values as BodyValues).map(
    ({ shape, position = ZERO, quaternion = IDENTITY }) => {
      const { min, max } = boundsOfPoints(cornersOf([{ shape }]));
      const pose = toWorldPose(body, { position, quaternion });
      return {
        shape: { type: 'box', size: add(subtract(max, min), [2 * NEAR, 2 * NEAR, 2 * NEAR]) },
        position: toWorldPoint(pose, scale(add(min, max), 0.5)),
        quaternion: pose.quaternion,
      };
    },
  );
}

const differ = (a: Pose, b: Pose): boolean =>
  AXES.some((axis) => distance(toWorldPoint(a, axis), toWorldPoint(b, axis)) > NEAR);

/**
 * What touches or hangs from the body `id` in `old`, lies where it returns to, or touches it in `fresh`, which has yet
 * to take a step. It goes by shapes and not by contacts, of which a world that an edit has just built has none.
 */
export function bystandersOf(id: string, old: Run, fresh: Run): string[] {
  const hasMoved = (each: string): boolean => {
    const [now, start] = [movableIn(old, each), movableIn(fresh, each)];
    return now !== undefined && start !== undefined && differ(now, start);
  };
  if (!hasMoved(id)) return [];
  const [now, start] = [old.body(id), fresh.body(id)];
  const within = (run: Run, space: readonly Part[]): string[] =>
    space
      .flatMap((part) => run.world.overlapping(part))
      .filter(({ settings }) => groupsMeet(settings, now.settings))
      .map((body) => run.idOf(body));
  // A joint that the run has attached, as a magnet's, is not in the graph's wires.
  const held = now.joints.flatMap(({ a, b }) => (a && b ? old.idOf(a === now ? b : a) : []));
  const home = spaceOf(fresh, start);
  return [...held, ...within(old, [...spaceOf(old, now), ...home]), ...within(fresh, home)].filter(hasMoved);
}

import { toLocalPoint } from '../../../engine/math/pose.ts';
import { ZERO, type Vec3 } from '../../../engine/math/vector.ts';
import type { Trail } from '../../../nodes/document/rig.ts';
import { setWatched, trailKey } from '../../../nodes/document/watching.ts';
import { bodyPose, type Moment } from '../../../nodes/scene/moment.ts';
import { edit } from '../../state/document.ts';
import { selectedBodies } from '../../viewport/subjects.ts';
import { trails } from '../state.ts';

const setTrails = (label: string, changed: readonly Trail[]) =>
  edit(label, (open) => setWatched(open, { trails: changed }));

export const removeTrails = (): void => setTrails('Remove all trails', []);

/** Gives each selected body a trail of its origin, or if any has a trail, takes theirs away. */
export function toggleTrails(): void {
  const bodies = selectedBodies.value.map(({ body }) => body.node);
  const others = trails.value.filter(({ body }) => !bodies.includes(body));
  if (others.length < trails.value.length) setTrails('Remove a trail', others);
  else setTrails('Leave a trail', [...others, ...bodies.map((body) => ({ body, point: ZERO }))]);
}

/** `at` is in rig space. It is kept to the millimetre. */
export function trailPoint({ scene, frame }: Moment, body: number, at: Vec3): void {
  const [x, y, z] = toLocalPoint(bodyPose(frame, body), at).map((part) => Math.round(1000 * part) / 1000 + 0);
  const trail: Trail = { body: scene.bodies[body].node, point: [x, y, z] };
  setTrails('Leave a trail', [...trails.value.filter((other) => trailKey(other) !== trailKey(trail)), trail]);
}

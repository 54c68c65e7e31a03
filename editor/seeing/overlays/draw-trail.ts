import { toWorldPoint } from '../../../engine/math/pose.ts';
import type { Vec3 } from '../../../engine/math/vector.ts';
import type { Trail } from '../../../nodes/document/rig.ts';
import type { Track } from '../../../nodes/readings/track.ts';
import { bodyPose, type Moment } from '../../../nodes/scene/moment.ts';
import type { Brush } from './brush.ts';

/** A trail fades away over this many seconds, in this many stages. */
const [SECONDS, STAGES] = [20, 10];

export function drawTrail(brush: Brush, { scene, frame }: Moment, trail: Trail, track: Track, color: string): void {
  const body = scene.bodies.findIndex(({ node, present }) => node === trail.body && present);
  if (body < 0) return;
  const head = toWorldPoint(bodyPose(frame, body), trail.point);
  for (let stage = STAGES; stage > 0; stage--) {
    const [from, to] = [stage, stage - 1].map((age) => frame.time - (age * SECONDS) / STAGES);
    const points = track
      .between(from - 1 / scene.rate, to)
      .map(([, x, y, z]): Vec3 | undefined => (x === undefined ? undefined : [x, y, z]));
    brush.path(stage === 1 ? [...points, head] : points, color, 1.6, 1 - (stage - 1) / STAGES);
  }
  brush.dot(head, color, 3);
}

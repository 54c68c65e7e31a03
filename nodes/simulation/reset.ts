// Puts part of a running world back as it started.
import type { Body, Joint } from '../../engine/index.ts';
import { scale } from '../../engine/math/vector.ts';
import type { BodyValues } from '../catalog/bodies/body-inputs.ts';
import type { JointValues } from '../catalog/joints/joint-inputs.ts';
import { DEGREE } from '../catalog/quantities.ts';
import type { Run } from './run.ts';
import { allowForSettling } from './settling.ts';

function resetBody(run: Run, body: Body): void {
  const live = run.bodies[body.index];
  const { present, velocity, spin } = live.node.values as BodyValues;
  run.setPresent(body, present);
  if (body.settings.motion === 'static') return;
  body.teleport(run.graph.start.pose(live.node.id));
  body.setVelocity(velocity);
  body.setSpin(scale(spin, DEGREE));
}

/** A joint starts afresh when each of its bodies does, or is static. One that a run attached lets go if either does. */
export function resetBodies(run: Run, bodies: readonly Body[]): void {
  const moved = new Set<Body | null>(bodies);
  for (const body of bodies) resetBody(run, body);

  const renewed = new Set<Joint>();
  for (const { node, type, subject } of run.joints) {
    const [joint, values] = [subject as Joint, node.values as JointValues];
    const plan = type.joint!.plan(values, run.graph.start);
    const startsAttached = values.attached && values.a !== null && values.b !== null;
    if (plan.kind === 'coupling') {
      if (!renewed.has(run.joint(plan.jointA)) || !renewed.has(run.joint(plan.jointB))) continue;
      if (startsAttached) joint.attach();
      else joint.release();
    } else if (!startsAttached) {
      if (moved.has(joint.a) || moved.has(joint.b)) joint.release();
    } else {
      const [a, b] = [values.a, values.b].map((end) => (end ? run.body(end) : null));
      const isAtStart = (body: Body | null) => !body || moved.has(body) || body.settings.motion === 'static';
      if (!(moved.has(a) || moved.has(b)) || !isAtStart(a) || !isAtStart(b)) continue;
      joint.attach({ a, b, frameA: plan.frameA, frameB: plan.frameB });
      renewed.add(joint);
    }
  }
  allowForSettling(
    run,
    run.joints.filter(({ subject }) => renewed.has(subject as Joint)),
  );
}

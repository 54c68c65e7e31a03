// A body sinks a little into what it rests on, and a rope gives far less. So an exactly taut rope would carry a crate
// that stands on the ground.
import { groupsMeet } from '../../engine/bodies/definition.ts';
import type { Body, Joint } from '../../engine/index.ts';
import { dot, length, normalize, subtract, ZERO, type Vec3 } from '../../engine/math/vector.ts';
import { REST_DEPTH } from '../../engine/solver/exact/contact-stages.ts';
import { TOLERANCE } from '../../engine/solver/exact/terms.ts';
import { convexPartsAt } from '../catalog/bodies/body.ts';
import type { BodyValues } from '../catalog/bodies/body-inputs.ts';
import type { JointPlan } from '../catalog/joints/joint-form.ts';
import type { LiveNode } from './live-node.ts';
import type { Run } from './run.ts';

/** In metres: the rest depth at the exact solver's widest tolerance, and half as much again to spare. */
const SINKING = 1.5 * REST_DEPTH * TOLERANCE;
/** The cosine of the steepest slope that a body can be said to rest on. */
const STEEPEST = 0.3;

function canTouch({ world }: Run, body: Body, other: Body | null): boolean {
  if (!other) return true;
  if (other === body || !other.settings.collide || !groupsMeet(body.settings, other.settings)) return false;
  return !world.joints.some(
    ({ a, b, active, settings }) =>
      ((a === body && b === other) || (a === other && b === body)) && active && !settings.collide,
  );
}

/** Gives how far a body will sink along `down`, together with all that it stands on. */
function sinkingIn(run: Run, down: Vec3): (body: Body | null) => number {
  const known = new Map<Body, number>();
  return function sinkingOf(body): number {
    if (body?.settings.motion !== 'dynamic' || !body.settings.collide || body.settings.gravityScale <= 0) return 0;
    if (known.has(body)) return known.get(body)!;
    known.set(body, 0);
    let most = 0;
    for (const part of convexPartsAt(run.bodies[body.index].values as BodyValues, body)) {
      // A cast gives only the first thing that it meets, which may be a wall.
      const met = new Set<Body | null>();
      const cast = () => run.world.castShape(part, down, SINKING, (it) => !met.has(it) && canTouch(run, body, it));
      for (let hit = cast(); hit; hit = cast()) {
        met.add(hit.body);
        const level = -dot(hit.normal, down);
        if (level > STEEPEST) most = Math.max(most, hit.distance + SINKING / level + sinkingOf(hit.body));
      }
    }
    known.set(body, most);
    return most;
  };
}

type CordPlan = Extract<JointPlan, { frameA: unknown }>;

/** From what each end is pulled towards, to that end. */
function runsOf(plan: CordPlan): Vec3[] {
  const [a, b] = [plan.frameA.position, plan.frameB.position];
  const [fromA, fromB] = plan.kind === 'pulley' ? [plan.pulleyA, plan.pulleyB] : [b, a];
  return [subtract(a, fromA), subtract(b, fromB)];
}

/** Lengthens the automatic ropes and pulleys among `joints`, which are at their start, by what sinking would stretch them. */
export function allowForSettling(run: Run, joints: readonly LiveNode[]): void {
  const { gravity, solver } = run.world.settings;
  if (solver !== 'exact' || length(gravity) === 0) return;
  const down = normalize(gravity);
  const sinkingOf = sinkingIn(run, down);
  for (const { node, type, values, subject } of joints) {
    const [form, joint] = [type.joint!, subject as Joint];
    if ((form.kind !== 'rope' && form.kind !== 'pulley') || !joint.attached || typeof values.length === 'number')
      continue;
    const plan = form.plan(node.values, run.start) as CordPlan;
    const [runA, runB] = runsOf(plan);
    const ratio = form.kind === 'pulley' ? joint.settings.ratio : 1;
    // An end that would come nearer is not counted on, since a joint may hold it up.
    const stretchAt = (body: Body | null, way: Vec3): number => {
      const share = dot(normalize(way, ZERO), down);
      return share > 0 ? share * sinkingOf(body) : 0;
    };
    const stretch = stretchAt(joint.a, runA) + ratio * stretchAt(joint.b, runB);
    if (stretch === 0 && joint.settings.length === null) continue;
    joint.configure({ length: length(runA) + (form.kind === 'pulley' ? ratio * length(runB) : 0) + stretch });
    // Or else it would be paid out over the first step, and carry the body meanwhile.
    joint.attach({ frameA: plan.frameA, frameB: plan.frameB });
  }
}

// "Why did it break?". The step of the break is taken back, and run again with a joint that cannot break.
import { restorePose, restoreVelocities } from '../../engine/bodies/motion.ts';
import { refreshRotation, STEP_START } from '../../engine/bodies/store.ts';
import type { Body, Breakage, Joint, World } from '../../engine/index.ts';
import { dot } from '../../engine/math/vector.ts';
import { isDynamic } from '../../engine/mobility/tree.ts';
import type { Sourced } from '../catalog/joints/joint-form.ts';
import { figure } from '../catalog/quantities.ts';
import type { Rig } from '../document/rig.ts';
import { playRig } from '../recording/playback.ts';
import type { RigSnapshot } from '../simulation/rig-simulation.ts';
import { effortText, finding, greatest, median, withMargin, type Finding } from './finding.ts';
import { Inquiry, settingsOf, slipAt } from './inquiry.ts';
import { mendOf } from './mend.ts';
import { overrunOf, strainOf, weightIn } from './overrun.ts';
import { pressedStops } from './still/obstacles.ts';

const LOADS = ['force', 'torque'] as const;
type Load = (typeof LOADS)[number];
const TRIAL_SECONDS = 2;
/** A stop that is reached later than this after the break had no part in it. */
const OVERRUN_SECONDS = 0.1;
/** A blow is over within this many steps, and is at least this many times the load that follows it. */
const BLOW = { steps: 3, ratio: 2 };
/** In m/s. Slower bodies lean on each other. */
const LEAST_HIT = 0.05;

/** The run at the end of the step in which something broke. */
export interface Break {
  readonly rig: Rig;
  readonly moment: RigSnapshot;
}

/** Whether `id` is the joint, or the generator that made it, or the breakage that feeds it. */
const concerns = (id: string, jointId: string, joint: Joint): boolean =>
  jointId === id || jointId.startsWith(`${id}/`) || settingsOf(joint).breakages.some(({ node }) => node === id);

/** Plays the rig with its recorded input until something of `id` breaks. */
export function findBreak(rig: Rig, id: string, seconds: number): Break | undefined {
  for (const { simulation } of playRig(rig, seconds)) {
    const { broken } = simulation.world;
    if (broken.some((joint) => concerns(id, simulation.scene().joints[joint.index].node, joint)))
      return { rig, moment: simulation.snapshot() };
  }
  return undefined;
}

/** Every body that moved still holds the state in which the step began. */
function takeBackStep(world: World, awake: readonly Body[]): void {
  for (const body of awake) {
    restorePose(world.store, body.at, STEP_START);
    restoreVelocities(world.store, body.at, STEP_START);
    refreshRotation(world.store, body.at);
    body.teleport({ position: body.position, quaternion: body.quaternion });
  }
  for (const joint of [...world.broken]) {
    joint.configure({ enabled: false });
    Object.assign(joint, { attached: true, broken: false });
    joint.configure({ enabled: true });
  }
}

function peakOf(loads: readonly number[], steps: number): number {
  const means = loads.map((_, i) => loads.slice(i, i + steps).reduce((sum, load) => sum + load, 0) / steps);
  return means.reduce((most, mean) => Math.max(most, mean), 0);
}

/** The speed motor, if any, that took its joint most of the way to its speed within the step. */
function jerkingMotor(joint: Joint, speedAfter: number): string | undefined {
  const [main] = joint.freedoms;
  const motor = settingsOf(joint).motors.find(({ mode, freedom }) => mode === 'speed' && freedom === main);
  if (!motor || Math.abs(speedAfter) < LEAST_HIT + 2 * Math.abs(joint.speed())) return undefined;
  return motor.speed * speedAfter > 0 && Math.abs(speedAfter) < 1.01 * Math.abs(motor.speed) ? motor.node : undefined;
}

/** Call after the first step of the trial. `before` puts the world back to where that began. */
function whatHit(inquiry: Inquiry, joint: Joint, before: () => void): { words: string; node?: string; speed?: number } {
  const linked = inquiry.mechanismOf(joint);
  const touches = inquiry.contactsOf(linked?.bodies ?? []);
  const stop = linked && pressedStops(linked).at(0);
  const driven = (linked?.joints ?? []).flatMap((each) =>
    each.settings.motors.length > 0 ? { each, speed: each.speed() } : [],
  );
  before();
  const hits = touches.map((touch) => ({ ...touch, speed: -dot(slipAt(touch), touch.normal) }));
  const hit = greatest(
    hits.filter(({ speed }) => speed > LEAST_HIT),
    ({ impulse }) => impulse,
  );
  if (hit) {
    const [own, other] = hit.b && linked!.bodies.includes(hit.b) ? [hit.b, hit.a] : [hit.a!, hit.b];
    const [hitter, struck] = isDynamic(other) ? [other, own] : [own, other];
    const words = `${inquiry.name(hitter)} hit ${inquiry.name(struck)} at ${figure(hit.speed, 'speed')}.`;
    return { words, node: inquiry.idOf(hitter), speed: hit.speed };
  }
  const jerking = driven.map(({ each, speed }) => jerkingMotor(each, speed)).find(Boolean);
  if (jerking) {
    const words = `${inquiry.name(jerking)} started with a jerk. A Smooth node before its speed would start it gently.`;
    return { words, node: jerking };
  }
  if (stop) {
    const words = `${inquiry.name(stop.joint)} ${stop.role === 'hold' ? 'snapped taut' : 'ran into its stop'}.`;
    return { words, node: inquiry.idOf(stop.joint) };
  }
  const motor = linked?.joints.flatMap((each) => settingsOf(each).motors).at(0);
  const cause = motor ? `a jerk of ${inquiry.name(motor.node)}, ` : '';
  return { words: `Nothing touched it: the cause was ${cause}an impulse, or a velocity that it was given.` };
}

export function whyBroke({ rig, moment }: Break, id: string): Finding[] {
  const inquiry = new Inquiry(rig, moment);
  const { world, simulation } = inquiry;
  const joint = greatest(
    world.broken.filter((each) => concerns(id, inquiry.idOf(each), each)),
    ({ loadShare }) => loadShare,
  );
  if (!joint) return [finding('whole', `${inquiry.name(id)} has not broken.`)];
  const thresholds = settingsOf(joint).breakages.flatMap((each) => LOADS.map((kind) => ({ breakage: each, kind })));
  const shareOf = ({ breakage, kind }: { breakage: Sourced<Breakage>; kind: Load }): number =>
    joint[kind] / Math.max(breakage[kind], 1e-9) / Math.max(1, breakage.window * simulation.rate);
  const { breakage, kind } = greatest(thresholds, shareOf)!;
  const [threshold, time, others] = [breakage[kind], moment.time, world.broken.length - 1];
  const load = joint.loadShare * Math.max(threshold, 1e-9);

  // The mend strengthens every joint that the breakage feeds, so it has to do for them all.
  const alike = world.joints.filter((each) => settingsOf(each).breakages.some(({ node }) => node === breakage.node));
  const awake = world.bodies.filter((body) => isDynamic(body) && !body.asleep);
  const unbreakable = (): (() => void) => {
    let isFirst = true;
    return () => {
      if (isFirst) takeBackStep(world, awake);
      isFirst = false;
      for (const each of alike) if (each.settings.breakages.length > 0) each.configure({ breakages: [] });
    };
  };
  inquiry.trial(0, unbreakable()).next();
  const hit = whatHit(inquiry, joint, () => (inquiry.rewind(), takeBackStep(world, awake)));
  const samples = Array.from(inquiry.trial(TRIAL_SECONDS, unbreakable()), () => ({
    own: joint[kind],
    force: alike.reduce((most, each) => Math.max(most, each.force), 0),
    torque: alike.reduce((most, each) => Math.max(most, each.torque), 0),
  }));
  const own = samples.map((sample) => sample.own);
  const isBlow = Math.max(...own.slice(0, BLOW.steps)) > BLOW.ratio * median(own.slice(BLOW.steps, 4 * BLOW.steps));
  const lasting = median(own.slice(own.length >> 1));
  const steps = Math.max(1, Math.floor(breakage.window * simulation.rate + 1e-9));
  const needs = LOADS.map((each) => {
    const loads = samples.map((sample) => sample[each]);
    return { each, peak: Math.max(peakOf(loads, steps), each === kind ? load : 0) };
  }).filter(({ each, peak }) => peak > breakage[each]);

  inquiry.runFor(OVERRUN_SECONDS, unbreakable());
  const overrun = isBlow ? undefined : overrunOf(new Inquiry(rig, simulation.snapshot()), joint);
  const weight = kind === 'force' && (!isBlow || lasting > threshold) ? weightIn(inquiry, joint, threshold) : undefined;
  const strain = overrun ? undefined : ((isBlow ? undefined : strainOf(inquiry, joint)) ?? weight);

  const say = (value: number, which: Load = kind): string => effortText(value, which === 'torque');
  const peak = needs.find(({ each }) => each === kind)?.peak ?? load;
  const nature = isBlow
    ? `It was a blow${lasting > threshold ? ', but the steady load is too much for it as well' : ''}. ${hit.words}`
    : `It was ${lasting > threshold ? 'a steady load' : 'a load that rose and would have passed, as in a swing'}, and not a blow.`;
  const headline = `${inquiry.name(joint)} broke at ${Number(time.toFixed(2))} s: the ${kind} on it was ${say(load)}, and it breaks above ${say(threshold)}.`;
  return [
    finding(isBlow ? 'blow' : 'steady', headline, {
      details: [
        overrun?.words ?? nature,
        ...(strain ? [strain.words] : []),
        ...(peak > 1.05 * lasting
          ? [`Had it held, the load would have peaked at ${say(peak)} before it settled at about ${say(lasting)}.`]
          : []),
        ...(others > 0 ? [`${others} more broke in the same step.`] : []),
      ],
      nodes: [
        breakage.node,
        inquiry.idOf(joint),
        ...(isBlow && hit.node ? [hit.node] : ((overrun ?? strain)?.nodes ?? [])),
      ],
      figures: { time, load, threshold, peak, lasting, ...(isBlow && hit.speed && { speed: hit.speed }) },
      mends: [
        ...(overrun?.mends ?? []),
        ...mendOf(
          `Strengthen it to ${needs.map((need) => say(withMargin(need.peak), need.each)).join(' and ')}`,
          ...needs.map((need) => inquiry.set(breakage.node, need.each, withMargin(need.peak))),
        ),
      ],
    }),
  ];
}

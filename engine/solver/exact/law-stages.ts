// Each law as a row, in the two stages of a substep of length h (RATTLE):
//   position stage: the impulse λ₁ of the first half makes the axes right at the poses where the bodies will arrive;
//   velocity stage: λ goes on to the whole substep's impulse, and makes the rates right at those poses.
// In the position stage a row's rate is what its axis really moves, ũ = (value − start)/h, and not just J·v.
import { START, VALUE } from '../../joints/measuring/axes.ts';
import { LOCK, overstep, SPRING, STOP, type Law } from '../../joints/law.ts';
import { BIAS, COMPLIANCE, EARLIER_MOBILITY, IMPULSE, LOWER, MOBILITY, PENDING, RATE, UPPER } from '../rows.ts';
import { SLOWEST_BOUNCE, type Terms } from './terms.ts';

/** Nearer to its stop than this, an axis is touching it. */
const TOUCHING = 1e-7;
/** An axis that strayed from its tangent by more than this in one substep met a kink, and will not do so again. */
const SMOOTH = 0.03;
/**
 * A stop bounces only if its mobility changed by less than this share in the substep. Near a ball joint's half turn it
 * changes a thousandfold, and the rate of arrival, given back along the new Jacobian, would fling the limb.
 */
const STEADY = 0.3;

export function beginPositionStage(laws: readonly Law[], data: Float64Array, terms: Terms): void {
  const h = terms.seconds;
  for (let i = 0; i < laws.length; i++) {
    const law = laws[i];
    const { row } = law;
    data[row + IMPULSE] = 0;
    data[row + PENDING] = (law.force * h) / 2;
    if (law.kind === LOCK) {
      const error = law.axes[law.axis + START] - law.target;
      if (!(Math.abs(error - law.misfit) <= terms.slack)) law.misfit = Math.abs(error) < 1e-12 ? 0 : error;
      law.bias = (error - law.misfit) / h - law.speed;
      data[row + COMPLIANCE] = terms.hold;
      data[row + LOWER] = -Infinity;
      data[row + UPPER] = Infinity;
    } else if (law.kind === STOP) {
      law.axes[law.axis + VALUE] = law.axes[law.axis + START];
      data[row + EARLIER_MOBILITY] = data[row + MOBILITY];
      aimStop(law, data, terms);
    } else {
      data[row + LOWER] = (-law.allowed * h) / 2;
      data[row + UPPER] = law.reel ? 0 : (law.allowed * h) / 2;
      if (law.kind === SPRING) aimSpring(law, data, terms);
      else aimDrive(law, data, terms);
    }
    data[row + BIAS] = law.bias + law.curve * h;
  }
}

/** One row serves both ends of a stop: it faces the one that the axis is nearer to. */
function aimStop(law: Law, data: Float64Array, terms: Terms): void {
  const { row, low, high } = law;
  const start = law.axes[law.axis + START],
    value = law.axes[law.axis + VALUE];
  const atLow = value - low < high - value;
  law.target = atLow ? low : high;
  data[row + LOWER] = atLow && low < high ? 0 : -Infinity;
  data[row + UPPER] = atLow || low >= high ? Infinity : 0;
  if (law.isSoft) {
    aimSpring(law, data, terms);
    // Its damper must not act before it touches.
    if (Math.min(start, value) > low && Math.max(start, value) < high) data[row + LOWER] = data[row + UPPER] = 0;
    return;
  }
  const beyond = overstep(law, start);
  if (!(Math.abs(beyond) - Math.abs(law.misfit) <= terms.slack) || Math.abs(beyond) < Math.abs(law.misfit))
    law.misfit = beyond;
  const held = atLow === law.misfit < 0 || low >= high ? law.misfit : 0;
  law.bias = (start - law.target - held) / terms.seconds - law.speed;
  data[row + COMPLIANCE] = terms.hold;
}

function aimDrive(law: Law, data: Float64Array, terms: Terms): void {
  data[law.row + COMPLIANCE] = terms.drive;
  law.bias = -law.wanted;
  if (!law.reel) return;
  const beyond = law.axes[law.axis + START] - law.reel.length;
  if (!(beyond - law.misfit <= terms.slack) || beyond < law.misfit) law.misfit = Math.max(0, beyond);
  law.bias += (beyond - law.misfit) / terms.seconds;
  data[law.row + COMPLIANCE] = terms.hold;
}

/** A spring's k, c and σ, as `weighSpring` found them. */
const spring = new Float64Array(3);

/**
 * A spring is stepped by the midpoint rule, which keeps its energy. One that rings faster than the substeps can follow
 * would then ring for ever, so σ rises from 0 to 1 around ω·h = 2 and blends in the backward Euler rule, which damps it.
 */
function weighSpring(law: Law, terms: Terms): void {
  const scale = law.perInertia ? law.inertia : 1;
  spring[0] = scale * law.stiffness;
  spring[1] = scale * law.damping;
  const stiff = (spring[0] * terms.seconds * terms.seconds) / (4 * law.inertia);
  spring[2] = (stiff * stiff) / (1 + stiff * stiff);
}

/** λ₁ = −(h/2)·(k·(C + θ·h·ũ) + c·(ũ − speed)), with θ = (1 + σ)/2. */
function aimSpring(law: Law, data: Float64Array, terms: Terms): void {
  weighSpring(law, terms);
  const h = terms.seconds;
  const gain = (spring[0] * (1 + spring[2]) * h) / 2 + spring[1];
  law.bias = 0;
  if (gain > 0) {
    law.bias = (spring[0] * (law.axes[law.axis + START] - law.target) - spring[1] * law.speed) / gain;
    data[law.row + COMPLIANCE] = 2 / (h * gain) + terms.hold;
  } else data[law.row + LOWER] = data[law.row + UPPER] = 0;
}

/**
 * After the axes were measured at trial poses: folds what they really moved into the rows, and raises `terms.error` to
 * the worst that is left. RATE must hold J·v.
 */
export function remeasure(
  laws: readonly Law[],
  data: Float64Array,
  terms: Terms,

  reaim: boolean,
): void {
  const h = terms.seconds;
  let worst = terms.error / h;
  for (let i = 0; i < laws.length; i++) {
    const law = laws[i];
    const { row } = law;
    const impulse = data[row + IMPULSE];
    if (reaim && law.kind === STOP && impulse === 0) aimStop(law, data, terms);
    if (law.rateOnly) continue;
    const moved = (law.axes[law.axis + VALUE] - law.axes[law.axis + START]) / h;
    data[row + BIAS] = law.bias + moved - data[row + RATE];
    // A stop that pushes along a direction which its angle has left far behind would do work. That is no solution.
    const bent = law.kind === STOP && law.freedom && law.angular && Math.abs(moved - data[row + RATE]) * h > SMOOTH;
    if (bent && impulse !== 0 && !law.isSoft) worst = Infinity;
    const residual = moved + law.bias + data[row + COMPLIANCE] * impulse;
    const yields = residual > 0 ? impulse <= data[row + LOWER] : impulse >= data[row + UPPER];
    if (!yields && !(Math.abs(residual) <= worst)) worst = Math.abs(residual);
  }
  terms.error = worst * h;
}

export function beginVelocityStage(laws: readonly Law[], data: Float64Array, terms: Terms): void {
  for (let i = 0; i < laws.length; i++) {
    const law = laws[i];
    const { row } = law;
    const first = data[row + IMPULSE];
    data[row + PENDING] = (law.force * terms.seconds) / 2;
    // The compliance only has to choose among equal answers here, so it acts on the difference between the halves.
    data[row + BIAS] = -2 * data[row + COMPLIANCE] * first;
    if (law.role === 'hold') data[row + BIAS] -= law.speed;
    if (law.kind === LOCK) continue;
    // What has just given all it may will most likely do so again.
    if (first !== 0 && (first === data[row + LOWER] || first === data[row + UPPER])) data[row + PENDING] = first;
    data[row + LOWER] *= 2;
    data[row + UPPER] *= 2;
    if (law.isSoft) finishSpring(law, data, terms);
    else if (law.kind === STOP) {
      const inwards = data[row + UPPER] > 0 ? 1 : -1;
      const inside = (law.axes[law.axis + START] - law.target - law.speed * terms.seconds) * inwards;
      if (first === 0 && inside > TOUCHING && law.low < law.high) data[row + LOWER] = data[row + UPPER] = 0;
      // An axis that reaches its stop just as the substep ends has had no impulse yet.
      if (!((first || inwards) * law.approach < 0 && Math.abs(law.approach) > SLOWEST_BOUNCE)) continue;
      const alike =
        Math.abs(data[row + MOBILITY] - data[row + EARLIER_MOBILITY]) < STEADY * data[row + EARLIER_MOBILITY];
      if (alike) data[row + BIAS] += law.restitution * law.approach;
    } else {
      data[row + BIAS] -= law.wanted;
      if (law.reel && first === 0) data[row + LOWER] = 0;
    }
  }
}

/**
 * λ₂ = −(h/2)·(k·(C + θ·h·ũ) + c·((1 − α)·ũ + α·u − speed) + σ·k·h·u), with u the final rate.
 * α = z/(1 + z), with z = c·h/(2·inertia), makes a light damper accurate to second order and a heavy one calm.
 * `law.approach` holds ũ by now.
 */
function finishSpring(law: Law, data: Float64Array, terms: Terms): void {
  const { row } = law;
  if (data[row + LOWER] === data[row + UPPER]) return;
  weighSpring(law, terms);
  const h = terms.seconds,
    k = spring[0],
    c = spring[1],
    moved = law.approach;
  const z = (c * h) / (2 * law.inertia),
    late = z / (1 + z);
  const stretch = law.axes[law.axis + START] - law.target - ((1 - spring[2]) * h * moved) / 2;
  const total = data[row + IMPULSE] - (h / 2) * (k * stretch + c * ((1 - late) * moved - law.speed));
  const gain = (h / 2) * (c * late + spring[2] * k * h);
  if (gain * data[row + MOBILITY] > 1e-9) {
    data[row + COMPLIANCE] = 1 / gain;
    data[row + BIAS] = -total / gain;
  } else data[row + LOWER] = data[row + UPPER] = Math.max(data[row + LOWER], Math.min(data[row + UPPER], total));
}

/** Ends the position stage: each axis keeps its curve, and a spring the rate ũ that it was given. */
export function endPositionStage(laws: readonly Law[], data: Float64Array, terms: Terms): void {
  const perSecond = 1 / terms.seconds;
  for (let i = 0; i < laws.length; i++) {
    const law = laws[i];
    const rate = data[law.row + RATE];
    const moved = law.rateOnly ? rate : (law.axes[law.axis + VALUE] - law.axes[law.axis + START]) * perSecond;
    const smooth = Math.abs(moved - rate) * terms.seconds < SMOOTH;
    law.curve = smooth ? (moved - rate) * perSecond : 0;
    if (law.kind !== LOCK && law.isSoft) law.approach = moved;
    else if (!smooth) law.approach = law.pull = law.pullSample = 0;
    else if (law.restitution > 0) gaugeImpact(law, data, terms);
  }
}

/** An axis goes on gaining speed between the substep's start and its stop: u² = u₀² + 2·pull·distance. */
function gaugeImpact(law: Law, data: Float64Array, { seconds }: Terms): void {
  const distance = law.axes[law.axis + VALUE] - law.axes[law.axis + START];
  const { approach } = law;
  law.approach = Math.sign(approach) * Math.sqrt(Math.max(0, approach * approach + 2 * law.pull * distance));
  const sample = data[law.row + IMPULSE] === 0 ? (2 * (distance / seconds - approach)) / seconds : 0;
  // A blow shows in one sample only, so the smaller of two is believed.
  law.pull = Math.max(Math.min(sample, law.pullSample), Math.min(0, Math.max(sample, law.pullSample)));
  law.pullSample = sample;
}

// Ways to split a rotation q, of b's frame as seen from a's, into angles. Each function writes the values of three
// axes from `first` on, and their gradients in ANGULAR_B: d(angle)/dt = gradient · ω, with ω in a's frame.
// Which split a joint uses depends on how many turns it leaves free, so that none is singular where the joint can go.
import { basisInto } from '../../math/in-place.ts';
import { atan2InPlace, TAU } from '../../math/trigonometry.ts';
import { ANGULAR_B, AXIS_STRIDE, START, VALUE } from './axes.ts';

const angle = new Float64Array(2);
const relativeBasis = new Float64Array(9);

/** Gradients that grow without bound towards a half turn of swing stop here. */
const STEEPEST = 200;

/** Sets the axis to `angle[0]` plus the whole turns that bring it nearest to where it was. */
function countTurns(axes: Float64Array, axis: number): void {
  axes[axis + VALUE] = angle[0] + TAU * Math.floor((axes[axis + START] - angle[0]) / TAU + 0.5);
}

/**
 * The rotation vector θ, for when no turn is free or all three have one target.
 *   gradient = 1 − [θ]×/2 + (1 − (θ/2)·cot(θ/2))/θ² · [θ]×²
 */
export function measureRotationVector(
  axes: Float64Array,
  first: number,
  q: Float64Array,
  withGradients: boolean,
): void {
  const sineSquared = q[0] * q[0] + q[1] * q[1] + q[2] * q[2];
  let stretch = (q[3] < 0 ? -2 : 2) * (1 + sineSquared / 6);
  let curve = 1 / 12;
  if (sineSquared > 1e-6) {
    // Within a few degrees of a half turn, stay on the side where the substep began, so that the value does not jump.
    let side = q[3];
    if (Math.abs(side) < 0.1) {
      side = 0;
      for (let i = 0; i < 3; i++) side += q[i] * axes[first + i * AXIS_STRIDE + START];
    }
    const sine = Math.sqrt(sineSquared);
    const cosine = side < 0 ? -q[3] : q[3];
    angle[0] = sine;
    angle[1] = cosine;
    atan2InPlace(angle, 0);
    stretch = ((side < 0 ? -2 : 2) * angle[0]) / sine;
    curve = (1 - (angle[0] * cosine) / sine) / (4 * angle[0] * angle[0]);
  }
  for (let i = 0; i < 3; i++) {
    const axis = first + i * AXIS_STRIDE;
    const own = stretch * q[i];
    axes[axis + VALUE] = own;
    if (!withGradients) continue;
    const j = (i + 1) % 3,
      k = (i + 2) % 3;
    const next = stretch * q[j],
      last = stretch * q[k];
    axes[axis + ANGULAR_B + i] = 1 - curve * (next * next + last * last);
    axes[axis + ANGULAR_B + j] = curve * own * next + last / 2;
    axes[axis + ANGULAR_B + k] = curve * own * last - next / 2;
  }
}

/**
 * q = swing · twist, for when one turn or all three are free. Axis `i` gets the twist about e_i, and the other two the
 * swing's rotation vector σ·s. With m = e_i × s:
 *   twist's gradient = e_i − tan(σ/2)·m
 *   swing's gradient = s·sᵀ + σ·cot σ·m·mᵀ + σ·m·e_iᵀ
 * With `swingsOn`, a swing that keeps to one plane counts on past a half turn.
 */
export function measureSwingTwist(
  axes: Float64Array,
  first: number,
  q: Float64Array,
  i: number,
  swingsOn: boolean,
  withGradients: boolean,
): void {
  const j = (i + 1) % 3,
    k = (i + 2) % 3;
  const twist = first + i * AXIS_STRIDE,
    second = first + j * AXIS_STRIDE,
    third = first + k * AXIS_STRIDE;
  const cosine = Math.sqrt(q[i] * q[i] + q[3] * q[3]); // of half the swing
  const sine = Math.sqrt(q[j] * q[j] + q[k] * q[k]);
  // At a half turn of swing every twist is as good as another, and the joint keeps the one it had.
  const twists = cosine > 1e-7;
  const twistSine = twists ? q[i] / cosine : 0,
    twistCosine = twists ? q[3] / cosine : 1;
  angle[0] = 2 * twistSine * twistCosine;
  angle[1] = twistCosine * twistCosine - twistSine * twistSine;
  atan2InPlace(angle, 0);
  if (twists) countTurns(axes, twist);
  else axes[twist + VALUE] = axes[twist + START];

  const sj = sine > 1e-100 ? (twistCosine * q[j] - twistSine * q[k]) / sine : 1;
  const sk = sine > 1e-100 ? (twistCosine * q[k] + twistSine * q[j]) / sine : 0;
  let swing = 2 * sine * (1 + (sine * sine) / 6);
  if (sine > 1e-3) {
    angle[0] = sine;
    angle[1] = cosine;
    atan2InPlace(angle, 0);
    swing = 2 * angle[0];
  }
  const wasJ = axes[second + START],
    wasK = axes[third + START];
  if (swingsOn && wasJ * wasJ + wasK * wasK > 1) {
    const laps = Math.floor((wasJ * sj + wasK * sk - swing) / TAU + 0.5);
    if (sine < 1e-6 && Math.abs(wasJ) + Math.abs(wasK) > 4) {
      // At a whole number of laps the rotation has no direction of its own.
      const was = Math.sqrt(wasJ * wasJ + wasK * wasK);
      const scale = (TAU * Math.floor(was / TAU + 0.5)) / was;
      // Measuring the same pose again must give the same bits.
      const whole = Math.abs(scale - 1) < 1e-14 ? 1 : scale;
      axes[second + VALUE] = whole * wasJ;
      axes[third + VALUE] = whole * wasK;
      if (withGradients)
        for (let n = 0; n < 9; n++) axes[first + (n % 3) * AXIS_STRIDE + ANGULAR_B + ((n / 3) | 0)] = n % 4 ? 0 : 1;
      return;
    }
    if (Math.abs(wasJ * sk - wasK * sj) < 0.5) swing += TAU * laps;
  }
  axes[second + VALUE] = swing * sj;
  axes[third + VALUE] = swing * sk;
  if (!withGradients) return;

  const tangent = Math.min(sine / cosine, STEEPEST);
  axes[twist + ANGULAR_B + i] = 1;
  axes[twist + ANGULAR_B + j] = tangent * sk;
  axes[twist + ANGULAR_B + k] = -tangent * sj;
  const steepness = sine > 1e-100 ? (swing * (cosine * cosine - sine * sine)) / (2 * sine * cosine) : 1;
  const across = Math.max(-STEEPEST, Math.min(STEEPEST, steepness));
  axes[second + ANGULAR_B + i] = -swing * sk;
  axes[second + ANGULAR_B + j] = sj * sj + across * sk * sk;
  axes[second + ANGULAR_B + k] = (1 - across) * sj * sk;
  axes[third + ANGULAR_B + i] = swing * sj;
  axes[third + ANGULAR_B + j] = (1 - across) * sj * sk;
  axes[third + ANGULAR_B + k] = sk * sk + across * sj * sj;
}

/**
 * Cardan angles, for when two turns are free: one about a's axis `i`, then the locked one, then one about b's axis `j`.
 * With the pins p and r, and c = p · r, the gradients are the dual basis of (p, p × r, r):
 *   (p − c·r)/(1 − c²),   ±(p × r)/√(1 − c²),   (r − c·p)/(1 − c²)
 */
export function measureCardan(
  axes: Float64Array,
  first: number,
  q: Float64Array,
  i: number,
  j: number,
  withGradients: boolean,
): void {
  const k = 3 - i - j;
  const hand = j === (i + 1) % 3 ? 1 : -1;
  const outer = first + i * AXIS_STRIDE,
    inner = first + j * AXIS_STRIDE,
    locked = first + k * AXIS_STRIDE;
  basisInto(relativeBasis, q);
  const c = relativeBasis[3 * j + i],
    rj = relativeBasis[3 * j + j],
    rk = relativeBasis[3 * j + k];
  const level = Math.sqrt(rj * rj + rk * rk);
  angle[0] = hand * rk;
  angle[1] = rj;
  atan2InPlace(angle, 0);
  countTurns(axes, outer);
  angle[0] = hand * relativeBasis[3 * k + i];
  angle[1] = relativeBasis[3 * i + i];
  atan2InPlace(angle, 0);
  countTurns(axes, inner);
  angle[0] = -hand * c;
  angle[1] = level;
  atan2InPlace(angle, 0);
  axes[locked + VALUE] = angle[0];
  if (!withGradients) return;

  const cosine = level > 1e-9 ? rj / level : 1,
    sine = level > 1e-9 ? rk / level : 0;
  const steepness = Math.min(1 / level, STEEPEST);
  axes[outer + ANGULAR_B + i] = 1;
  axes[outer + ANGULAR_B + j] = -c * cosine * steepness;
  axes[outer + ANGULAR_B + k] = -c * sine * steepness;
  axes[inner + ANGULAR_B + i] = 0;
  axes[inner + ANGULAR_B + j] = cosine * steepness;
  axes[inner + ANGULAR_B + k] = sine * steepness;
  axes[locked + ANGULAR_B + i] = 0;
  axes[locked + ANGULAR_B + j] = -sine;
  axes[locked + ANGULAR_B + k] = cosine;
}

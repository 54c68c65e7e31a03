// How one body moves when nothing holds it. `at` is the body's offset in the store.
import { tan } from '../math/trigonometry.ts';
import * as Store from './store.ts';

/**
 * A stretch of time, and the gravity that acts in it. Numbers travel through the step in objects like this one, because
 * V8 boxes a fraction that is passed to a call which it does not inline.
 */
export class Span {
  seconds = 0.5;
  readonly gravity = new Float64Array(3);
}

/** Copies the pose and velocities to `place`, which is STEP_START or SUBSTEP_START. */
export function saveState(data: Float64Array, at: number, place: number): void {
  for (let i = 0; i < 7; i++) data[at + place + i] = data[at + Store.POSITION + i];
  for (let i = 0; i < 6; i++) data[at + place + Store.SAVED_VELOCITY + i] = data[at + Store.VELOCITY + i];
}

export function restorePose(data: Float64Array, at: number, place: number): void {
  for (let i = 0; i < 7; i++) data[at + Store.POSITION + i] = data[at + place + i];
  Store.refreshRotation(data, at);
}

export function restoreVelocities(data: Float64Array, at: number, place: number): void {
  for (let i = 0; i < 6; i++) data[at + Store.VELOCITY + i] = data[at + place + Store.SAVED_VELOCITY + i];
}

export function halt(data: Float64Array, at: number): void {
  for (let i = 0; i < 6; i++) data[at + Store.VELOCITY + i] = 0;
}

export function isMoving(data: Float64Array, at: number): boolean {
  for (let i = 0; i < 6; i++) if (data[at + Store.VELOCITY + i] !== 0) return true;
  return false;
}

/** I⁻¹ = R · diag(agility / moments) · Rᵀ, for a dynamic body. */
export function refreshInverseInertia(data: Float64Array, at: number): void {
  const r = at + Store.ROTATION;
  const out = at + Store.INVERSE_INERTIA;
  const agility = data[at + Store.AGILITY];
  const m = at + Store.MOMENTS;
  const r6 = data[r + 6],
    r7 = data[r + 7],
    r8 = data[r + 8];
  if (data[at + Store.TURNING] === Store.PLANAR) {
    data[out + 2] = agility / (data[m] * r6 * r6 + data[m + 1] * r7 * r7 + data[m + 2] * r8 * r8);
    return;
  }
  const x = agility / data[m],
    y = agility / data[m + 1],
    z = agility / data[m + 2];
  const r0 = data[r],
    r1 = data[r + 1],
    r2 = data[r + 2],
    r3 = data[r + 3],
    r4 = data[r + 4],
    r5 = data[r + 5];
  data[out] = x * r0 * r0 + y * r1 * r1 + z * r2 * r2;
  data[out + 1] = x * r3 * r3 + y * r4 * r4 + z * r5 * r5;
  data[out + 2] = x * r6 * r6 + y * r7 * r7 + z * r8 * r8;
  data[out + 3] = x * r0 * r3 + y * r1 * r4 + z * r2 * r5;
  data[out + 4] = x * r0 * r6 + y * r1 * r7 + z * r2 * r8;
  data[out + 5] = x * r3 * r6 + y * r4 * r7 + z * r5 * r8;
}

/**
 * v ← v + t·(g + F/m − damping·v), and likewise for the spin, with t half of the span. Damping is a force like the
 * others, so a joint that holds a damped body still feels all of its weight.
 */
export function halfKick(data: Float64Array, at: number, span: Span, second: boolean): void {
  const t = span.seconds / 2;
  if (data[at + Store.LINEAR_DAMPING] !== 0 || data[at + Store.ANGULAR_DAMPING] !== 0) damp(data, at, span, second);
  const weight = data[at + Store.MASS] * data[at + Store.GRAVITY_SCALE];
  for (let i = 0; i < 3; i++) {
    data[at + Store.VELOCITY + i] +=
      t * (weight * span.gravity[i] + data[at + Store.FORCE + i]) * data[at + Store.INVERSE_MASS + i];
  }
  const x = t * data[at + Store.TORQUE],
    y = t * data[at + Store.TORQUE + 1],
    z = t * data[at + Store.TORQUE + 2];
  if (x === 0 && y === 0 && z === 0) return;
  const i = at + Store.INVERSE_INERTIA;
  const w = at + Store.SPIN;
  data[w] += data[i] * x + data[i + 3] * y + data[i + 4] * z;
  data[w + 1] += data[i + 3] * x + data[i + 1] * y + data[i + 5] * z;
  data[w + 2] += data[i + 4] * x + data[i + 5] * y + data[i + 2] * z;
}

/**
 * v ← v − d·v, with d = damping·t. The second half looks ahead from SUBSTEP_START's v₀, to v + w·(v − v₀), where
 * w ≈ (e^(−2d) − (1 − d)²)/d² makes the two halves together decay by e^(−2d).
 */
function damp(data: Float64Array, at: number, span: Span, second: boolean): void {
  for (let kind = 0; kind < 2; kind++) {
    const d = Math.min(1, (span.seconds / 2) * data[at + Store.LINEAR_DAMPING + kind]);
    const ahead = second ? (1 - d * d * d) / (1 + d * (4 / 3 + d * (10 / 9))) : 0;
    for (let i = 3 * kind; i < 3 * kind + 3; i++) {
      const v = data[at + Store.VELOCITY + i];
      data[at + Store.VELOCITY + i] -=
        d * (v + ahead * (v - data[at + Store.SUBSTEP_START + Store.SAVED_VELOCITY + i]));
    }
  }
}

/** Past this squared turn in one drift, the midpoint iteration may not converge, and the spin is left as it is. */
const LARGEST_TUMBLE = 2;

/**
 * Sets the pose to where the body gets from SUBSTEP_START in the span, and END_SPIN to its spin there.
 *
 * Euler's equations I·ω̇ = Iω × ω are stepped by the implicit midpoint rule, and the body turns by the Cayley transform
 * of the same midpoint spin. Together they keep energy and angular momentum exactly. With tan(θ/2)/|ω| in place of h/2,
 * a steady spin also turns by exactly θ = h·|ω|.
 */
export function drift(data: Float64Array, at: number, span: Span): void {
  const h = span.seconds;
  const start = at + Store.SUBSTEP_START;
  for (let i = 0; i < 3; i++) data[at + Store.POSITION + i] = data[start + i] + h * data[at + Store.VELOCITY + i];

  const wx = data[at + Store.SPIN],
    wy = data[at + Store.SPIN + 1],
    wz = data[at + Store.SPIN + 2];
  const qx = data[start + 3],
    qy = data[start + 4],
    qz = data[start + 5],
    qw = data[start + 6];
  const spinSquared = wx * wx + wy * wy + wz * wz;
  const turnSquared = h * h * spinSquared;
  const k =
    turnSquared < 0.25
      ? (h / 2) * (1 + turnSquared * (1 / 12 + turnSquared * (1 / 120 + turnSquared * (17 / 20160))))
      : tan(Math.min(Math.sqrt(turnSquared) / 2, 1.57)) / Math.sqrt(spinSquared);

  // The spin in the body's axes.
  const tx = 2 * (wy * qz - wz * qy),
    ty = 2 * (wz * qx - wx * qz),
    tz = 2 * (wx * qy - wy * qx);
  const bx = wx + qw * tx + ty * qz - tz * qy,
    by = wy + qw * ty + tz * qx - tx * qz,
    bz = wz + qw * tz + tx * qy - ty * qx;
  let mx = bx,
    my = by,
    mz = bz;
  const tumbles = data[at + Store.TURNING] === Store.TUMBLING && turnSquared < LARGEST_TUMBLE;
  if (tumbles) {
    const ix = data[at + Store.MOMENTS],
      iy = data[at + Store.MOMENTS + 1],
      iz = data[at + Store.MOMENTS + 2];
    const ex = (k * (iy - iz)) / ix,
      ey = (k * (iz - ix)) / iy,
      ez = (k * (ix - iy)) / iz;
    let change = Infinity;
    for (let round = 0; round < 16 && change > 1e-16 * spinSquared; round++) {
      const dx = bx + ex * my * mz - mx;
      mx += dx;
      const dy = by + ey * mz * mx - my;
      my += dy;
      const dz = bz + ez * mx * my - mz;
      mz += dz;
      change = dx * dx + dy * dy + dz * dz;
    }
    // Moments that no real body has can make the iteration diverge.
    if (!(change <= 1e-6 * spinSquared)) {
      mx = bx;
      my = by;
      mz = bz;
    }
  }

  const x = qx + k * (qw * mx + qy * mz - qz * my);
  const y = qy + k * (qw * my + qz * mx - qx * mz);
  const z = qz + k * (qw * mz + qx * my - qy * mx);
  const w = qw - k * (qx * mx + qy * my + qz * mz);
  const shrink = 1 / Math.sqrt(x * x + y * y + z * z + w * w);
  data[at + Store.QUATERNION] = x * shrink;
  data[at + Store.QUATERNION + 1] = y * shrink;
  data[at + Store.QUATERNION + 2] = z * shrink;
  data[at + Store.QUATERNION + 3] = w * shrink;
  Store.refreshRotation(data, at);

  const end = at + Store.END_SPIN;
  if (tumbles) {
    for (let i = 0, r = at + Store.ROTATION; i < 3; i++, r += 3) {
      data[end + i] = data[r] * (2 * mx - bx) + data[r + 1] * (2 * my - by) + data[r + 2] * (2 * mz - bz);
    }
  } else {
    data[end] = wx;
    data[end + 1] = wy;
    data[end + 2] = wz;
  }
}

/** Accepts the last drift. */
export function finishDrift(data: Float64Array, at: number): void {
  for (let i = 0; i < 3; i++) data[at + Store.SPIN + i] = data[at + Store.END_SPIN + i];
  refreshInverseInertia(data, at);
}

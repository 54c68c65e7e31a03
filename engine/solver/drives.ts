// What motors, winches and friction ask for in a substep, whichever solver then grants it.
import type { Span } from '../bodies/motion.ts';
import { START } from '../joints/measuring/axes.ts';
import { DRIVE, LOCK, SERVO, SPRING, STOP, type Law } from '../joints/law.ts';
import { MOBILITY, RATE } from './rows.ts';
import type { Substep } from './substep.ts';

/** A servo plans to brake with this share of its force, or with most of what its load leaves, if that is less. */
const BRAKING_SHARE = 0.5;
const SPARE_SHARE = 0.7;
const LEAST_BRAKING_SHARE = 0.02;
/** It judges its load over about this many seconds. */
const PULL_MEMORY = 0.05;

/** Whether the law's gains or its plan depend on `inertia`. */
export const needsInertia = (law: Law): boolean =>
  law.isSoft || law.kind === SERVO || (law.kind === DRIVE && !law.reel);

/** Sets each law's `wanted` speed and `allowed` force. The rows' RATE must be that at the substep's start. */
export function planDrives(laws: readonly Law[], data: Float64Array, substep: Substep): void {
  for (let i = 0; i < laws.length;) {
    const law = laws[i];
    const count = law.sharing || 1;
    law.approach = data[law.row + RATE];
    if (law.kind !== LOCK && law.kind !== STOP) {
      for (let n = i; n < i + count; n++) planDrive(laws[n], data, substep);
      if (law.kind === SERVO) planServos(laws, i, count, substep);
      if (law.reel) planWinch(law, substep);
      if (count > 1 && law.cap < Infinity) shareCap(laws, i, count, substep);
    }
    i += count;
  }
}

function planDrive(law: Law, data: Float64Array, substep: Substep): void {
  law.approach = data[law.row + RATE];
  law.wanted = law.speed;
  law.allowed = law.cap;
  if (law.cap === Infinity && law.kind !== SPRING)
    law.allowed = law.angular ? substep.strongestTorque : substep.strongestForce;
  if (law.inertia === 0) law.inertia = 1 / Math.max(data[law.row + MOBILITY], 1e-12);
}

/** Servos arrive by the end of the step at the earliest, and go no faster than they can brake from: v² ≤ 2·a·distance. */
function planServos(laws: readonly Law[], first: number, count: number, substep: Substep): void {
  let squares = 0,
    inertia = 0,
    urging = 0;
  for (let i = first; i < first + count; i++) {
    const law = laws[i];
    law.wanted = law.target - (law.reel ? law.reel.length : law.axes[law.axis + START]);
    squares += law.wanted * law.wanted;
    inertia += law.wanted * law.wanted * law.inertia;
    urging += law.wanted * law.pull * law.inertia;
  }
  if (squares === 0) return;
  const distance = Math.sqrt(squares);
  const { allowed } = laws[first];
  const spare = Math.max(LEAST_BRAKING_SHARE * allowed, SPARE_SHARE * (allowed - urging / distance));
  const braking = (Math.min(BRAKING_SHARE * allowed, spare) * squares) / inertia;
  const speed = Math.min(laws[first].speed, distance / substep.remaining, Math.sqrt(2 * braking * distance));
  for (let i = first; i < first + count; i++) laws[i].wanted *= speed / distance;
}

/** After a step: the part of the axis's acceleration that the servo's own force does not explain. */
export function gaugePull(law: Law, step: Span): void {
  if (law.inertia === 0) return;
  law.pullSample = (law.rate - law.earlierRate) / step.seconds - law.meanForce / law.inertia;
  law.pull += (law.pullSample - law.pull) * Math.min(1, step.seconds / PULL_MEMORY);
}

/** A winch stops where its rope's limits are. */
function planWinch(law: Law, substep: Substep): void {
  const { reel } = law;
  if (!reel) return;
  const least = Math.min(0, (reel.shortest - reel.length) / substep.seconds);
  const most = Math.max(0, (reel.longest - reel.length) / substep.seconds);
  law.wanted = Math.max(least, Math.min(most, law.wanted));
  reel.wanted = Infinity;
}

/**
 * Splits one cap among laws that are the parts of a vector, by the direction of the force d that they would apply with
 * no cap. Past the cap each part gets cap·|dᵢ|/|d|; within it, each may use what the others leave.
 */
function shareCap(laws: readonly Law[], first: number, count: number, substep: Substep): void {
  const { cap } = laws[first];
  let squares = 0;
  for (let i = first; i < first + count; i++) {
    const law = laws[i];
    const lag = law.wanted - law.approach;
    law.allowed =
      law.kind === SPRING
        ? (law.stiffness * (law.target - law.axes[law.axis + START]) + law.damping * lag) *
          (law.perInertia ? law.inertia : 1)
        : law.force + (law.inertia * lag) / substep.seconds;
    squares += law.allowed * law.allowed;
  }
  for (let i = first; i < first + count; i++) {
    const part = laws[i].allowed;
    laws[i].allowed =
      squares > cap * cap ? (cap * Math.abs(part)) / Math.sqrt(squares) : Math.sqrt(cap * cap - squares + part * part);
    // The solver starts from `force`. Rows that start just short of their bounds would each cost it a solve.
    if (squares > cap * cap) laws[i].force = part < 0 ? -laws[i].allowed : laws[i].allowed;
  }
}

/** After a substep: each reel is as long as its motors made it, or as its load dragged it against them. */
export function windReels(laws: readonly Law[], substep: Substep): void {
  for (let i = 0; i < laws.length; i++) {
    const law = laws[i];
    if (law.reel && law.kind !== SPRING)
      law.reel.wanted = Math.min(law.reel.wanted, law.reel.length + law.wanted * substep.seconds);
  }
  for (let i = 0; i < laws.length; i++) {
    const law = laws[i];
    if (!law.reel) continue;
    const distance = law.axes[law.axis + START];
    if (law.reel.wanted === Infinity) law.reel.wanted = distance;
    else if (law.kind !== SPRING && -law.force >= 0.999999 * law.allowed)
      law.reel.wanted = Math.max(law.reel.wanted, distance);
    law.reel.length = law.reel.wanted;
  }
}

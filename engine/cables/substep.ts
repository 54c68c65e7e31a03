// One substep of a cable. Verlet's method moves a particle by u = (its last move) + h²·a. Here the forces of segments and
// contacts are taken at the end of that move, and all the moves are solved together:
//   m / h² · (u − u₀) = Σ T·n,   with T = k · (stretch + n·Δu) and n turning by (1 − n·nᵀ)·Δu / length.
// The turning term is a stiffness of T / length across each segment. Without it a light cable under a heavy load would
// shake itself apart; with it, the cost is the same whatever the load.
import { HEADER, MOVE, POSITION, PRESSURE, SLACK, SLIP, STRIDE, TENSION, type CableDefinition } from './definition.ts';
import type { End } from './end.ts';
import { CONTACT_STRIDE, DRIFT, FIRMNESS, GAP, GRIP, NO_CONTACT, type Clock, type Obstacles } from './obstacles.ts';
import { Tridiagonal } from './tridiagonal.ts';

/** A jerk, or a segment that goes slack, changes the equations, so they are solved again, up to this often. */
const MOST_SOLVES = 4;
/** In m/s: a particle that starts inside a body leaves it no faster than this. */
const ESCAPE_SPEED = 2;
/** Friction is a drag of μ·N / slip. Below this slip, in metres a substep, the drag grows no further and the particle sticks. */
const LEAST_SLIP = 2e-7;
/** In m/s²: a segment gives way to a push that would accelerate the whole cable this much. */
const BUCKLING = 10;

/**
 * A taut segment also resists the rate of its stretch, as if this many more substeps of it had passed. That stops a load
 * from ringing, and spreads over a whole step the jolt of putting an end back on its body.
 */
const VISCOSITY = 5;

const force = new Float64Array(3);

export class Substep {
  /** The length of a segment at rest. */
  readonly pitch: number;
  /** For each segment: its direction and its stretch. */
  readonly segments: Float64Array;
  private readonly system: Tridiagonal;
  /** Of each particle that is not pinned. */
  readonly particleMass: number;
  /** In N/m. */
  readonly stiff: number;
  private readonly soft: number;

  constructor(
    private readonly cable: CableDefinition,
    private readonly state: Float64Array,
    private readonly ends: readonly End[],
    private readonly obstacles: Obstacles,
  ) {
    const [[x, y, z], next] = cable.points;
    this.pitch = Math.sqrt(
      (next[0] - x) * (next[0] - x) + (next[1] - y) * (next[1] - y) + (next[2] - z) * (next[2] - z),
    );
    this.segments = new Float64Array(4 * cable.points.length);
    this.system = new Tridiagonal(cable.points.length);
    this.particleMass = cable.mass / (cable.points.length - ends.length);
    // Past this ratio to a particle's inertia, the inertia would be lost in rounding.
    this.stiff = Math.min(cable.stiffness / this.pitch, 1e12 * this.particleMass);
    this.soft = Math.min(this.stiff, (BUCKLING * cable.mass) / this.pitch);
  }

  /** Makes each particle's move the one that it would make if it were free. */
  predict(gravity: Float64Array, clock: Clock): void {
    const { state, ends } = this;
    const square = clock.substep * clock.substep,
      kept = 1 / (1 + this.cable.damping * clock.substep);
    const first = HEADER + (this.cable.a === undefined ? 0 : STRIDE),
      last = state.length - (this.cable.b === undefined ? 0 : STRIDE);
    for (let at = first; at < last; at += STRIDE) {
      for (let j = 0; j < 3; j++) state[at + MOVE + j] = kept * state[at + MOVE + j] + square * gravity[j];
    }
    for (let e = 0; e < ends.length; e++) {
      for (let j = 0; j < 3; j++) state[ends[e].particle + MOVE + j] += square * ends[e].acceleration[j];
    }
  }

  move(data: Float64Array, planar: boolean, clock: Clock): void {
    const { state, system, ends, obstacles } = this;
    const { moves } = system;
    for (let e = 0; e < ends.length; e++) obstacles.touched[(ends[e].particle - HEADER) / STRIDE] = NO_CONTACT;
    for (let solves = 1; ; solves++) {
      this.addInertia(clock);
      this.addSegments();
      this.addContacts(clock);
      system.solve();
      if (!this.readTensions(clock) || solves === MOST_SOLVES) break;
    }
    this.readContacts(data);
    for (let at = HEADER, v = 0; at < state.length; at += STRIDE, v += 3) {
      if (planar) moves[v + 2] = 0;
      for (let j = 0; j < 3; j++) state[at + POSITION + j] += state[at + MOVE + j] = moves[v + j];
    }
  }

  private addInertia(clock: Clock): void {
    const { state, ends } = this;
    const { own, moves } = this.system;
    const scale = 1 / (clock.substep * clock.substep),
      inertia = this.particleMass * scale;
    for (let at = HEADER, m = 0, v = 0; at < state.length; at += STRIDE, m += 6, v += 3) {
      own[m] = own[m + 1] = own[m + 2] = inertia;
      own[m + 3] = own[m + 4] = own[m + 5] = 0;
      for (let j = 0; j < 3; j++) moves[v + j] = inertia * state[at + MOVE + j];
    }
    for (let e = 0; e < ends.length; e++) {
      const { mass, particle } = ends[e];
      const i = (particle - HEADER) / STRIDE;
      const x = scale * state[particle + MOVE],
        y = scale * state[particle + MOVE + 1],
        z = scale * state[particle + MOVE + 2];
      for (let j = 0; j < 6; j++) own[6 * i + j] = scale * mass[j];
      moves[3 * i] = mass[0] * x + mass[3] * y + mass[4] * z;
      moves[3 * i + 1] = mass[3] * x + mass[1] * y + mass[5] * z;
      moves[3 * i + 2] = mass[4] * x + mass[5] * y + mass[2] * z;
    }
  }

  private addSegments(): void {
    const { state, segments, pitch } = this;
    const { links, moves } = this.system;
    for (let at = HEADER, m = 0, v = 0, s = 0; at < state.length - STRIDE; at += STRIDE, m += 6, v += 3, s += 4) {
      let x = state[at + STRIDE] - state[at],
        y = state[at + STRIDE + 1] - state[at + 1],
        z = state[at + STRIDE + 2] - state[at + 2];
      const length = Math.sqrt(x * x + y * y + z * z) + 1e-30,
        inverse = 1 / length;
      segments[s] = x *= inverse;
      segments[s + 1] = y *= inverse;
      segments[s + 2] = z *= inverse;
      segments[s + 3] = length - pitch;
      const along = state[at + SLACK] === 1 ? this.soft : this.stiff;
      const across = Math.abs(state[at + TENSION]) / pitch,
        more = (state[at + SLACK] === 1 ? along : along * (1 + VISCOSITY)) - across,
        pull = along * (length - pitch);
      links[m] = across + more * x * x;
      links[m + 1] = across + more * y * y;
      links[m + 2] = across + more * z * z;
      links[m + 3] = more * x * y;
      links[m + 4] = more * x * z;
      links[m + 5] = more * y * z;
      for (let j = 0; j < 3; j++) {
        moves[v + j] += pull * segments[s + j];
        moves[v + 3 + j] -= pull * segments[s + j];
      }
    }
  }

  /** A contact is a spring along its normal and a drag across it, both on the move relative to the surface. */
  private addContacts(clock: Clock): void {
    const { contacts, touched } = this.obstacles;
    const { own, moves } = this.system;
    for (let i = 0; i < touched.length; i++) {
      if (touched[i] === NO_CONTACT) continue;
      const c = i * CONTACT_STRIDE,
        at = HEADER + i * STRIDE,
        m = 6 * i;
      const x = contacts[c],
        y = contacts[c + 1],
        z = contacts[c + 2];
      const firmness = (contacts[c + FIRMNESS] = Math.min(contacts[c + FIRMNESS], this.stiff));
      const drag = Math.min(
        firmness,
        (contacts[c + GRIP] * this.state[at + PRESSURE]) / Math.max(LEAST_SLIP, this.state[at + SLIP]),
      );
      const more = firmness - drag;
      if (firmness === this.stiff) contacts[c + GAP] = Math.max(contacts[c + GAP], -ESCAPE_SPEED * clock.substep);
      const push =
        more * (x * contacts[c + DRIFT] + y * contacts[c + DRIFT + 1] + z * contacts[c + DRIFT + 2]) -
        firmness * contacts[c + GAP];
      for (let j = 0; j < 3; j++) {
        own[m + j] += drag + more * contacts[c + j] * contacts[c + j];
        moves[3 * i + j] += push * contacts[c + j] + drag * contacts[c + DRIFT + j];
      }
      own[m + 3] += more * x * y;
      own[m + 4] += more * x * z;
      own[m + 5] += more * y * z;
    }
  }

  /** Returns whether they are too far from those that the equations were made with. */
  private readTensions(clock: Clock): boolean {
    const { state, segments } = this;
    const { moves } = this.system;
    // Up to this tension, a particle's own inertia keeps it steady.
    const harmless = (this.particleMass * this.pitch) / (clock.substep * clock.substep),
      mostPush = BUCKLING * this.cable.mass;
    let isOff = false;
    for (let at = HEADER, v = 0, s = 0; at < state.length - STRIDE; at += STRIDE, v += 3, s += 4) {
      let growth = 0;
      for (let j = 0; j < 3; j++) growth += segments[s + j] * (moves[v + 3 + j] - moves[v + j]);
      const wasSlack = state[at + SLACK] === 1;
      const stretch = segments[s + 3] + (wasSlack ? growth : growth * (1 + VISCOSITY));
      const tension = stretch * (wasSlack ? this.soft : this.stiff);
      const isSlack = wasSlack ? stretch < 0 : tension < -mostPush;
      if (isSlack !== wasSlack || Math.abs(tension) > 2 * Math.abs(state[at + TENSION]) + harmless) isOff = true;
      state[at + SLACK] = Number(isSlack);
      state[at + TENSION] = Math.max(tension, -mostPush);
    }
    return isOff;
  }

  private readContacts(data: Float64Array): void {
    const { state, obstacles } = this;
    const { contacts, touched } = obstacles;
    const { moves } = this.system;
    for (let i = 0, at = HEADER, c = 0; i < touched.length; i++, at += STRIDE, c += CONTACT_STRIDE) {
      if (touched[i] === NO_CONTACT) {
        state[at + PRESSURE] = state[at + SLIP] = 0;
        continue;
      }
      let rise = 0,
        slip = 0;
      for (let j = 0; j < 3; j++) rise += contacts[c + j] * (force[j] = moves[3 * i + j] - contacts[c + DRIFT + j]);
      for (let j = 0; j < 3; j++) slip += (force[j] -= rise * contacts[c + j]) * force[j];
      const firmness = contacts[c + FIRMNESS],
        pressure = Math.max(0, -firmness * (contacts[c + GAP] + rise));
      const drag = Math.min(
        firmness,
        (contacts[c + GRIP] * state[at + PRESSURE]) / Math.max(LEAST_SLIP, state[at + SLIP]),
      );
      for (let j = 0; j < 3; j++) force[j] = pressure * contacts[c + j] - drag * force[j];
      obstacles.pushBack(i, force, data);
      state[at + PRESSURE] = pressure;
      state[at + SLIP] = Math.sqrt(slip);
    }
  }
}

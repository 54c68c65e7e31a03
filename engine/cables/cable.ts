// A rope of particles. It takes its step before the bodies take theirs, and acts on them with forces.
import type { Body } from '../bodies/body.ts';
import type { Span } from '../bodies/motion.ts';
import * as Store from '../bodies/store.ts';
import { distance, dot, readVector, type Vec3 } from '../math/vector.ts';
import type { WorldSettings } from '../world/settings.ts';
import * as Cables from './definition.ts';
import { End } from './end.ts';
import { Clock, NO_CONTACT, Obstacles } from './obstacles.ts';
import { Substep } from './substep.ts';

/** It may sleep once no particle has been faster than this, in m/s, for this many seconds. */
const REST_SPEED = 0.01;
const REST_SECONDS = 0.5;

/** What a cable needs of its world. */
interface CableHost {
  readonly store: Store.BodyStore;
  readonly settings: WorldSettings;
  readonly bodies: readonly Body[];
}

export class Cable {
  /** How many particles it has. */
  readonly count: number;
  /** @internal All that changes. */
  readonly state: Float64Array;
  private readonly host: CableHost;
  private readonly ends: readonly End[];
  private readonly obstacles: Obstacles;
  private readonly substep: Substep;
  private readonly clock = new Clock();
  private readonly start: Float64Array;

  /** @internal */
  constructor(host: CableHost, definition: Cables.CableDefinition) {
    const { points, a, b } = definition;
    if (points.length < 3) throw new RangeError(`A cable needs at least 3 particles, and has ${points.length}.`);
    this.host = host;
    this.count = points.length;
    this.state = new Float64Array(Cables.HEADER + Cables.STRIDE * points.length);
    points.forEach((point, i) => this.state.set(point, Cables.HEADER + Cables.STRIDE * i));
    this.start = this.state.slice();
    this.ends = [
      ...(a === undefined ? [] : [new End(a, points[0], Cables.HEADER, Cables.PULLS)]),
      ...(b === undefined ? [] : [new End(b, points.at(-1)!, this.state.length - Cables.STRIDE, Cables.PULLS + 3)]),
    ];
    this.obstacles = new Obstacles(definition, this.state);
    this.substep = new Substep(definition, this.state, this.ends, this.obstacles);
  }

  /** The greatest along it, over the last step. */
  get tension(): number {
    return this.state[Cables.MOST_TENSION];
  }

  get asleep(): boolean {
    return this.state[Cables.ASLEEP] === 1;
  }

  /** As it is now, stretched. */
  get length(): number {
    let sum = 0;
    for (let i = 1; i < this.count; i++) sum += distance(this.point(i - 1), this.point(i));
    return sum;
  }

  point(particle: number): Vec3 {
    return readVector(this.state, Cables.HEADER + Cables.STRIDE * particle);
  }

  /** @internal In joules: ½·m·v² and −m·g·r of the particles that are not pinned, and ½·k·x² of the stretched segments. */
  energy(): { kinetic: number; gravitational: number; elastic: number } {
    const { particleMass, pitch, stiff } = this.substep;
    const { gravity, rate } = this.host.settings;
    const substepRate = this.asleep ? 0 : rate * Cables.SUBSTEPS;
    let [kinetic, gravitational, elastic] = [0, 0, 0];
    for (let i = 0, at = Cables.HEADER; i < this.count; i++, at += Cables.STRIDE) {
      const stretch = i === 0 ? 0 : Math.max(0, distance(this.point(i - 1), this.point(i)) - pitch);
      elastic += (stiff * stretch * stretch) / 2;
      if (this.ends.some(({ particle }) => particle === at)) continue;
      const move = readVector(this.state, at + Cables.MOVE);
      kinetic += (particleMass * dot(move, move) * substepRate * substepRate) / 2;
      gravitational -= particleMass * dot(gravity, this.point(i));
    }
    return { kinetic, gravitational, elastic };
  }

  /** Writes three numbers for each particle, and allocates nothing. */
  writePoints(out: Float32Array | Float64Array, at: number): void {
    for (let i = 0; i < this.count; i++) {
      for (let j = 0; j < 3; j++) out[at + 3 * i + j] = this.state[Cables.HEADER + Cables.STRIDE * i + j];
    }
  }

  /** Takes over the state of its like in another world. */
  continueFrom(old: Cable): void {
    if (old.count === this.count) this.state.set(old.state);
    this.wake();
  }

  wake(): void {
    this.state[Cables.ASLEEP] = this.state[Cables.REST_TIME] = 0;
  }

  /** @internal Pulls as in the last step, so that other cables on the same body know of this one. */
  pullAsBefore(): void {
    for (let e = 0; e < this.ends.length; e++) this.ends[e].exert(this.state, this.host.store.data, 1);
  }

  /** @internal */
  step(span: Span): void {
    const { state, ends, obstacles, substep, clock } = this;
    const { bodies, settings } = this.host;
    const { data } = this.host.store;
    clock.step = span.seconds;
    clock.substep = span.seconds / Cables.SUBSTEPS;
    obstacles.gather(bodies, data, clock);
    const isDisturbed = this.isDisturbed();
    if (this.asleep && !isDisturbed) return;

    for (let e = 0; e < ends.length; e++) {
      ends[e].exert(state, data, -1);
      ends[e].begin(state, data, span.gravity, clock);
    }
    state.fill(0, Cables.ASLEEP, Cables.HEADER);
    for (let n = 0; n < Cables.SUBSTEPS; n++) {
      clock.elapsed = n * clock.substep;
      substep.predict(span.gravity, clock);
      obstacles.detect(bodies, data, settings.ground, clock);
      substep.move(data, settings.planar, clock);
      this.tally();
    }
    this.review(isDisturbed);
    this.pullAsBefore();
  }

  /** Adds a substep's share to the tension and to the pulls. A cable never pushes. */
  private tally(): void {
    const { state, ends } = this;
    let most = 0;
    for (let at = Cables.HEADER; at < state.length; at += Cables.STRIDE)
      most = Math.max(most, state[at + Cables.TENSION]);
    state[Cables.MOST_TENSION] += most / Cables.SUBSTEPS;
    for (let e = 0; e < ends.length; e++) {
      const { particle, pull } = ends[e];
      const next = particle === Cables.HEADER ? particle + Cables.STRIDE : particle - Cables.STRIDE;
      let square = 1e-30;
      for (let j = 0; j < 3; j++)
        square += (state[next + j] - state[particle + j]) * (state[next + j] - state[particle + j]);
      const share =
        Math.max(0, state[Math.min(particle, next) + Cables.TENSION]) / (Math.sqrt(square) * Cables.SUBSTEPS);
      for (let j = 0; j < 3; j++) state[pull + j] += share * (state[next + j] - state[particle + j]);
    }
  }

  /** Whether a body that it is tied to or lies near is awake. */
  private isDisturbed(): boolean {
    const { ends, state } = this;
    const { near } = this.obstacles;
    const { data } = this.host.store;
    for (let e = 0; e < ends.length; e++)
      if ((data[ends[e].at + Store.ASLEEP] === 0 && ends[e].body) || ends[e].hasLeft(state, data)) return true;
    for (let n = 0; n < near.count; n++) if (!this.host.bodies[near.items[n]].asleep) return true;
    return false;
  }

  /** A cable that moves keeps its bodies awake, and one that rests among sleeping bodies sleeps too. */
  private review(isDisturbed: boolean): void {
    const { state, ends, clock } = this;
    const { touched } = this.obstacles;
    let fastest = 0;
    for (let at = Cables.HEADER + Cables.MOVE; at < state.length; at += Cables.STRIDE) {
      fastest = Math.max(fastest, Math.abs(state[at]), Math.abs(state[at + 1]), Math.abs(state[at + 2]));
    }
    // Numbers that are no longer finite must not reach the bodies, so the cable starts afresh.
    if (!(fastest + state[Cables.MOST_TENSION] < Infinity)) state.set(this.start);
    const moves = fastest > REST_SPEED * clock.substep;
    state[Cables.REST_TIME] = moves ? 0 : state[Cables.REST_TIME] + clock.step;
    if (!isDisturbed && this.host.settings.sleep && state[Cables.REST_TIME] > REST_SECONDS) state[Cables.ASLEEP] = 1;
    if (!moves) return;
    for (let e = 0; e < ends.length; e++) this.rouse(ends[e].at);
    for (let i = 0; i < touched.length; i++) if (touched[i] !== NO_CONTACT) this.rouse(touched[i]);
  }

  private rouse(at: number): void {
    if (this.host.store.data[at + Store.MOTION] === Store.DYNAMIC) this.host.bodies[at / Store.BODY_STRIDE - 1].wake();
  }
}

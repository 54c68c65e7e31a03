// Tells a game what each step has brought.
import { Vector3, type Object3D } from 'three';
import type { Body, Touch } from '../../engine/index.ts';
import { toWorldPoint } from '../../engine/math/pose.ts';
import { add, cross, dot, subtract, type Vec3 } from '../../engine/math/vector.ts';
import type { Simulation } from '../../nodes/simulation/simulation.ts';
import type { BodyPair, RigEvents } from './loaded-rig.ts';
import { noSuch } from './refusals.ts';

/** A body that rocks or rolls loses its load for a step now and then, which is no parting. In seconds. */
const LINGER = 0.05;

type Listeners = { readonly [Name in keyof RigEvents]: Set<(event: RigEvents[Name]) => void> };

export class Events {
  private readonly listeners: Listeners = {
    break: new Set(),
    contact: new Set(),
    separate: new Set(),
    step: new Set(),
  };
  /** The pairs that touch, with the time at which each last did. */
  private readonly touching = new Map<string, { readonly pair: BodyPair; readonly last: number }>();
  /** How the loose bodies moved before the step, since a hit has stopped them by its end. */
  private readonly rates = new Map<Body, Pick<Body, 'velocity' | 'spin'>>();

  constructor(
    private readonly simulation: Simulation,
    private readonly space: Object3D,
    private readonly ids: { readonly bodies: readonly string[]; readonly joints: readonly string[] },
  ) {}

  on<Name extends keyof RigEvents>(name: Name, listener: (event: RigEvents[Name]) => void): () => void {
    if (!Object.hasOwn(this.listeners, name))
      throw noSuch('A rig', ['event', 'events'], name, Object.keys(this.listeners));
    if (typeof listener !== 'function') throw new Error(`The listener for "${name}" must be a function.`);
    this.listeners[name].add(listener);
    return () => void this.listeners[name].delete(listener);
  }

  beforeStep(): void {
    this.rates.clear();
    if (this.listeners.contact.size === 0) return;
    for (const body of this.simulation.world.bodies)
      if (body.settings.motion === 'dynamic') this.rates.set(body, { velocity: body.velocity, spin: body.spin });
  }

  /** All is gathered before anyone is told, since a listener may change the run. */
  afterStep(): void {
    const { listeners, simulation } = this;
    const { time } = simulation;
    const breaks = simulation.world.broken.map((joint) => ({
      joint: this.ids.joints[joint.index],
      ...this.pairOf(joint),
      point: this.inScene(joint.b ? toWorldPoint(joint.b, joint.localFrameB.position) : joint.localFrameB.position),
      force: joint.force,
      torque: joint.torque,
    }));
    const isHeard = listeners.contact.size + listeners.separate.size > 0;
    if (!isHeard) this.forget();
    const contacts = isHeard ? this.newContacts(time) : [];
    const partings = [...this.touching].filter(([, { last }]) => Math.abs(time - last) > LINGER - 1e-9);
    for (const [key] of partings) this.touching.delete(key);

    for (const event of breaks) this.tell('break', event);
    for (const event of contacts) this.tell('contact', event);
    for (const [, { pair }] of partings) this.tell('separate', pair);
    this.tell('step', { time });
  }

  forget(): void {
    this.touching.clear();
  }

  release(): void {
    for (const listeners of Object.values(this.listeners)) listeners.clear();
  }

  private tell<Name extends keyof RigEvents>(name: Name, event: RigEvents[Name]): void {
    for (const listener of [...this.listeners[name]]) if (this.listeners[name].has(listener)) listener(event);
  }

  /** One for each pair, however many of their parts met: at the hardest touch, with the impulse of all. */
  private newContacts(time: number): RigEvents['contact'][] {
    const begun = new Map<string, Touch[]>();
    for (const touch of this.simulation.world.contacts()) {
      const key = [touch.a?.index ?? -1, touch.b?.index ?? -1].sort().join();
      const known = this.touching.get(key);
      if (!known) begun.set(key, []);
      begun.get(key)?.push(touch);
      this.touching.set(key, { pair: known?.pair ?? this.pairOf(touch), last: time });
    }
    return [...begun.values()].map((touches) => {
      const hardest = touches.reduce((a, b) => (b.impulse > a.impulse ? b : a));
      return {
        ...this.pairOf(hardest),
        point: this.inScene(hardest.point),
        normal: new Vector3(...hardest.normal).transformDirection(this.space.matrixWorld),
        impulse: touches.reduce((sum, { impulse }) => sum + impulse, 0),
        speed: Math.max(0, ...touches.map((touch) => this.closingSpeed(touch))),
      };
    });
  }

  /** (vA - vB) · n, where each v is that of the body's own point at the touch: v + ω × r. */
  private closingSpeed({ a, b, point, normal }: Touch): number {
    const along = (body: Body | null): number => {
      if (!body) return 0;
      const { velocity, spin } = this.rates.get(body) ?? body;
      return dot(normal, add(velocity, cross(spin, subtract(point, body.centerOfMass))));
    };
    return along(a) - along(b);
  }

  private pairOf({ a, b }: { readonly a: Body | null; readonly b: Body | null }): BodyPair {
    return { a: a && this.ids.bodies[a.index], b: b && this.ids.bodies[b.index] };
  }

  private inScene(point: Vec3): Vector3 {
    return this.space.localToWorld(new Vector3(...point));
  }
}

// A private copy of a run at one moment, to experiment on.
import { velocityAt } from '../../engine/bodies/velocity-at.ts';
import type { Body, Joint, Touch, World } from '../../engine/index.ts';
import { subtract, type Vec3 } from '../../engine/math/vector.ts';
import { mechanismsOf, type Linked } from '../../engine/mobility/tree.ts';
import { analyze } from '../analysis/analyze.ts';
import type { Graph } from '../analysis/graph.ts';
import type { SourcedSettings } from '../catalog/joints/joint-form.ts';
import { makerOf } from '../document/address.ts';
import type { Json, Rig } from '../document/rig.ts';
import type { Scene } from '../scene/scene.ts';
import type { RigSnapshot } from '../simulation/rig-simulation.ts';
import { Simulation } from '../simulation/simulation.ts';
import { setting, type Edit } from './mend.ts';

export type Part = Body | Joint;

export const isJoint = (part: Part): part is Joint => 'freedoms' in part;

/** The engine keeps the settings that it was given, so each still names its node. */
export const settingsOf = (joint: Joint): SourcedSettings => joint.settings as SourcedSettings;

/** Of b's surface against a's. */
export const slipAt = ({ a, b, point }: Touch): Vec3 => subtract(velocityAt(b, point), velocityAt(a, point));

export class Inquiry {
  readonly simulation: Simulation;
  readonly graph: Graph;
  readonly scene: Scene;

  constructor(
    readonly rig: Rig,
    private readonly moment: RigSnapshot,
  ) {
    this.graph = analyze(rig);
    this.simulation = new Simulation(rig);
    this.rewind();
    this.scene = this.simulation.scene();
  }

  static atStart(rig: Rig): Inquiry {
    return new Inquiry(rig, new Simulation(rig).snapshot());
  }

  get world(): World {
    return this.simulation.world;
  }

  rewind(): void {
    this.simulation.restore(this.moment);
  }

  /** Steps from the moment on, with nothing asleep. `overrule` may change what the rig has just set. */
  *trial(seconds: number, overrule?: () => void): Generator<number> {
    this.rewind();
    const { world, simulation } = this;
    world.configure({ sleep: false });
    for (let step = 1; step <= Math.max(2, seconds * simulation.rate); step++) {
      simulation.prepareStep();
      overrule?.();
      world.step();
      yield step / simulation.rate;
    }
  }

  /** Leaves the world as it is after `seconds`. */
  runFor(seconds: number, overrule?: () => void): void {
    Array.from(this.trial(seconds, overrule));
  }

  partOf(id: string): Part | undefined {
    const type = this.graph.nodes.get(id)?.type;
    return type?.joint || type?.type === 'body' ? (this.simulation.subjectOf(id) as Part | undefined) : undefined;
  }

  idOf(part: Part): string {
    return (isJoint(part) ? this.scene.joints : this.scene.bodies)[part.index].node;
  }

  /** As a message calls it. `null` is the ground. */
  name(what: Part | string | null): string {
    if (what === null) return 'the ground';
    const path = (id: string): string => {
      const maker = makerOf(id);
      const own = this.graph.nodes.get(id)?.source.label || id.slice(id.lastIndexOf('/') + 1);
      return maker === undefined ? own : `${path(maker)} › ${own}`;
    };
    return `“${path(typeof what === 'string' ? what : this.idOf(what))}”`;
  }

  mechanismOf(part: Part): Linked | undefined {
    return mechanismsOf(this.world).find(({ bodies, joints }) =>
      isJoint(part) ? joints.includes(part) : bodies.includes(part),
    );
  }

  /** Each once. */
  contactsOf(bodies: readonly Body[]): Touch[] {
    const own = new Set<Body | null>(bodies);
    return this.world.contacts().filter(({ a, b }) => own.has(a) || own.has(b));
  }

  set(node: Part | string, input: string, value: Json): Edit | undefined {
    return setting(this.rig, typeof node === 'string' ? node : this.idOf(node), input, value);
  }
}

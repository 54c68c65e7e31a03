// Which joints act on which bodies, and the mechanisms that they make. Only what a change touches is worked out anew.
import type { Body } from '../bodies/body.ts';
import * as Store from '../bodies/store.ts';
import type { Collisions } from '../collision/collisions.ts';
import { Coupling } from '../joints/kinds/coupling.ts';
import type { Joint } from '../joints/joint.ts';
import { Mechanism } from './mechanism.ts';
import type { Sleep } from './sleep.ts';

interface Link {
  /** The bodies that list the joint. */
  held: Body[];
  /** The pair whose collisions it turns off. */
  ignored?: readonly [number, number];
  readonly couplings: Coupling[];
}

const byIndex = (a: { index: number }, b: { index: number }): number => a.index - b.index;

export class Linkage {
  private readonly links = new Map<Joint, Link>();
  /** Bodies whose mechanisms are out of date. */
  private readonly stale = new Set<Body>();
  private readonly bodies: readonly Body[];
  private readonly collisions: Collisions;
  private readonly sleep: Sleep;

  constructor(bodies: readonly Body[], collisions: Collisions, sleep: Sleep) {
    this.bodies = bodies;
    this.collisions = collisions;
    this.sleep = sleep;
  }

  /** Brings the bodies' lists and the ignored pairs in line with the joint, and wakes what it held and holds. */
  relink(joint: Joint, remeasures: boolean): void {
    const link = this.linkOf(joint);
    const held = joint.active ? [...new Set(joint.ends)].filter((at) => at !== 0).map((at) => this.bodyAt(at)) : [];
    for (const body of [...link.held, ...held]) {
      if (body.motionCode !== Store.DYNAMIC) continue;
      this.sleep.wake(body.slot);
      this.outdate(body, remeasures);
    }
    for (const body of link.held) body.joints.splice(body.joints.indexOf(joint), 1);
    for (const body of held) body.joints.push(joint);
    link.held = held;

    const { a, b } = joint;
    const ignored =
      a && b && a !== b && joint.attached && !joint.settings.collide ? ([a.slot, b.slot] as const) : undefined;
    if (ignored?.join() !== link.ignored?.join()) {
      for (const slot of [...(ignored ?? []), ...(link.ignored ?? [])]) {
        if (this.bodies[slot - 1].motionCode === Store.DYNAMIC) this.sleep.wake(slot);
      }
      if (ignored) this.collisions.ignore(...ignored);
      if (link.ignored) this.collisions.unignore(...link.ignored);
      link.ignored = ignored;
    }
    for (const coupling of link.couplings) {
      coupling.setBodies();
      if (!coupling.active) coupling.rest();
      this.relink(coupling, remeasures);
    }
  }

  /** Marks the body's mechanism to be put together anew; with `remeasures`, its laws' inertias are measured anew too. */
  outdate(body: Body, remeasures: boolean): void {
    this.stale.add(body);
    if (remeasures) for (const law of body.mechanism?.laws ?? []) law.inertia = 0;
  }

  /** The body now moves in another way, so it joins or leaves the mechanisms around it. */
  remake(body: Body): void {
    this.outdate(body, true);
    for (const joint of body.joints) {
      for (const neighbour of this.linkOf(joint).held) this.outdate(neighbour, true);
      joint.rest();
    }
  }

  refresh(): void {
    if (this.stale.size === 0) return;
    const loose = [...this.stale];
    this.stale.clear();
    for (const mechanism of new Set(loose.map((body) => body.mechanism))) {
      for (const body of mechanism?.bodies ?? []) {
        body.mechanism = undefined;
        loose.push(body);
      }
    }
    for (const body of loose) if (!body.mechanism && body.motionCode === Store.DYNAMIC) this.assemble(body);
  }

  private assemble(first: Body): void {
    const members = new Set([first]);
    const joints = new Set<Joint>();
    const carriers = new Set<number>();
    for (const member of members) {
      for (const joint of member.joints) {
        joints.add(joint);
        for (const body of this.linkOf(joint).held) {
          if (body.motionCode === Store.DYNAMIC) members.add(body);
          else if (body.motionCode === Store.KINEMATIC) carriers.add(body.at);
        }
      }
    }
    const mechanism = new Mechanism([...members].sort(byIndex), [...joints].sort(byIndex), [...carriers]);
    for (const member of members) member.mechanism = mechanism;
  }

  private bodyAt(at: number): Body {
    return this.bodies[at / Store.BODY_STRIDE - 1];
  }

  private linkOf(joint: Joint): Link {
    let link = this.links.get(joint);
    if (!link) {
      this.links.set(joint, (link = { held: [], couplings: [] }));
      if (joint instanceof Coupling)
        for (const coupled of [joint.jointA, joint.jointB]) this.linkOf(coupled).couplings.push(joint);
    }
    return link;
  }
}

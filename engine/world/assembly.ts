// Everything that a world is made of, and how a change to one part reaches the others.
import type { Body, BodyHost } from '../bodies/body.ts';
import { BODY_STRIDE, BodyStore, DYNAMIC, MOTION } from '../bodies/store.ts';
import type { Cable } from '../cables/cable.ts';
import { Collisions } from '../collision/collisions.ts';
import { Linkage } from '../islands/linkage.ts';
import { Sleep } from '../islands/sleep.ts';
import { Coupling } from '../joints/kinds/coupling.ts';
import { Grab } from '../joints/kinds/grab.ts';
import type { Joint, JointHost } from '../joints/joint.ts';
import { DEFAULT_WORLD_SETTINGS, type WorldSettings } from './settings.ts';

export class Assembly implements BodyHost, JointHost {
  settings: WorldSettings = DEFAULT_WORLD_SETTINGS;
  /** The time at which the rate last changed, and the steps since. */
  epoch = 0;
  steps = 0;
  readonly bodies: Body[] = [];
  readonly joints: Joint[] = [];
  readonly cables: Cable[] = [];
  /** The joints that broke in the last step. */
  readonly broken: Joint[] = [];
  readonly frozen: Body[] = [];
  /** The joints that are attached but switched off. They are in no island, and still count their turns. */
  readonly idle: Joint[] = [];

  readonly store = new BodyStore();
  readonly collisions = new Collisions(this.store);
  readonly sleep = new Sleep(this.store, this.bodies, this.collisions);
  readonly linkage = new Linkage(this.bodies, this.collisions, this.sleep);
  readonly grab = new Grab(this);

  get time(): number {
    return this.epoch + this.steps / this.settings.rate;
  }

  /** `null` for the world's slot. */
  bodyIn(slot: number): Body | null {
    return slot === 0 ? null : this.bodies[slot - 1];
  }

  wake(body: Body): void {
    this.sleep.wake(body.slot);
  }

  reconfigure(body: Body, remade: boolean): void {
    this.sleep.wake(body.slot);
    this.collisions.configure(body.slot, body.settings);
    if (this.time > 0) this.wakeOverlapped(body);
    if (!remade) return;
    this.linkage.remake(body);
    if (body.frozen !== this.frozen.includes(body))
      this.frozen.splice(0, Infinity, ...this.bodies.filter(({ frozen }) => frozen));
  }

  relocate(body: Body): void {
    this.collisions.moved(body.slot);
    for (const joint of body.joints) {
      joint.observe(this.store.data, true);
      joint.commit();
    }
    this.wakeOverlapped(body);
  }

  /** Nothing looks for the contacts of a body that does not move, so whatever it now overlaps has to look for itself. */
  private wakeOverlapped(body: Body): void {
    if (body.motionCode === DYNAMIC) return;
    for (const cable of this.cables) cable.wake();
    const { position } = body.storedPose;
    for (const slot of this.collisions.overlapping({ shape: { type: 'sphere', radius: body.radius }, position })) {
      if (slot !== 0) this.sleep.wake(slot);
    }
  }

  relink(joint: Joint): void {
    // A joint that has just broken shows the load that broke it for one step.
    if (!joint.active && !joint.broken) joint.rest();
    this.linkage.relink(joint, joint !== this.grab);
    const place = this.idle.indexOf(joint);
    if (place >= 0) this.idle.splice(place, 1);
    if (joint.attached && !joint.settings.enabled) this.idle.push(joint);
  }

  remesh(joint: Joint): void {
    for (const other of this.joints)
      if (other instanceof Coupling && (other.jointA === joint || other.jointB === joint)) other.mesh();
  }

  disturb(joint: Joint, reshaped: boolean): void {
    for (const at of joint.active ? joint.ends : []) {
      if (this.store.data[at + MOTION] !== DYNAMIC) continue;
      this.sleep.wake(at / BODY_STRIDE);
      if (reshaped) this.linkage.outdate(this.bodies[at / BODY_STRIDE - 1], false);
    }
  }
}

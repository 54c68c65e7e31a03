import { Assembly } from './assembly.ts';
import { Body } from '../bodies/body.ts';
import type { BodyDefinition } from '../bodies/definition.ts';
import { DYNAMIC } from '../bodies/store.ts';
import { Cable } from '../cables/cable.ts';
import type { CableDefinition } from '../cables/definition.ts';
import { createJoint, type JointDefinition } from '../joints/create.ts';
import type { Joint } from '../joints/joint.ts';
import type { Vec3 } from '../math/vector.ts';
import { withChanges, type WorldSettings } from './settings.ts';
import type { Part } from '../shapes/shape.ts';
import { carryOver, restoreSnapshot, takeSnapshot, type WorldSnapshot } from './snapshot.ts';
import { Stepper } from './step.ts';
import { listOverlaps, listTouches, type Overlap, type Touch } from './touches.ts';

export interface Hit {
  /** `null` is the ground. */
  readonly body: Body | null;
  readonly point: Vec3;
  readonly normal: Vec3;
  readonly distance: number;
}

type Accept = (body: Body | null) => boolean;

/** Bodies and joints that move in fixed steps. The same calls in the same order give the same bits everywhere. */
export class World {
  private readonly parts = new Assembly();
  private readonly stepper = new Stepper(this.parts);

  constructor(settings: Partial<WorldSettings> = {}) {
    this.configure(settings);
  }

  get settings(): WorldSettings {
    return this.parts.settings;
  }

  get bodies(): readonly Body[] {
    return this.parts.bodies;
  }

  get joints(): readonly Joint[] {
    return this.parts.joints;
  }

  get cables(): readonly Cable[] {
    return this.parts.cables;
  }

  get time(): number {
    return this.parts.time;
  }

  /** The joints that broke in the last step. Until the next, they show the load that broke them. */
  get broken(): readonly Joint[] {
    return this.parts.broken;
  }

  /** Bodies that were put back and are held still, because their numbers stopped being finite. */
  get frozen(): readonly Body[] {
    return this.parts.frozen;
  }

  configure(changes: Partial<WorldSettings>): void {
    const { parts } = this;
    const settings = withChanges(parts.settings, changes);
    if (!(settings.rate > 0 && settings.rate < Infinity))
      throw new RangeError(`The rate must be above zero, and is ${settings.rate}.`);
    if (settings.rate !== parts.settings.rate) [parts.epoch, parts.steps] = [parts.time, 0];
    parts.settings = settings;
    for (const body of parts.bodies) {
      body.applySettings();
      body.wake();
    }
    for (const cable of parts.cables) cable.wake();
    parts.collisions.setGround(settings.ground);
  }

  addBody(definition: BodyDefinition): Body {
    const { parts } = this;
    const body = new Body(parts, definition);
    parts.bodies.push(body);
    parts.collisions.addBody(body.slot, body.parts);
    parts.reconfigure(body, true);
    return body;
  }

  addJoint(definition: JointDefinition): Joint {
    const joint = createJoint(this.parts, definition, this.parts.joints.length);
    this.parts.joints.push(joint);
    return joint;
  }

  addCable(definition: CableDefinition): Cable {
    const cable = new Cable(this.parts, definition);
    this.parts.cables.push(cable);
    return cable;
  }

  /** Moves everything on by 1 / rate seconds. */
  step(): void {
    this.stepper.step();
  }

  /** Takes hold of a dynamic body at a point, with a soft spring whose force is capped by the weight that it pulls. */
  grab(body: Body, point: Vec3): void {
    if (body.motionCode === DYNAMIC) this.parts.grab.take(body, point);
    else this.releaseGrab();
  }

  moveGrab(target: Vec3): void {
    if (this.parts.grab.attached) this.parts.grab.moveTo(target);
  }

  releaseGrab(): void {
    this.parts.grab.release();
  }

  get grabbed(): { readonly body: Body; readonly point: Vec3; readonly target: Vec3 } | null {
    const { grab } = this.parts;
    return grab.attached && grab.b ? { body: grab.b, point: grab.point, target: grab.target } : null;
  }

  /** The first thing that a ray meets. */
  castRay(origin: Vec3, direction: Vec3, maxDistance: number, accept?: Accept): Hit | null {
    return this.castShape({ shape: { type: 'sphere', radius: 0 }, position: origin }, direction, maxDistance, accept);
  }

  /** The first thing that a shape meets when it is moved from its pose, which is in world space. */
  castShape(part: Part, direction: Vec3, maxDistance: number, accept?: Accept): Hit | null {
    const { parts } = this;
    const hit = parts.collisions.castShape(
      part,
      direction,
      maxDistance,
      accept && ((slot) => accept(parts.bodyIn(slot))),
    );
    return hit && { body: parts.bodyIn(hit.slot), point: hit.point, normal: hit.normal, distance: hit.distance };
  }

  overlapping(part: Part): Body[] {
    return this.parts.collisions.overlapping(part).flatMap((slot) => this.parts.bodyIn(slot) ?? []);
  }

  /** What pressed on what in the last step: all of it, or what one body was part of. A sleeper keeps its last. */
  contacts(body?: Body): Touch[] {
    return listTouches(this.parts, body);
  }

  /** @internal The pairs that were sunk into each other when the last step began. */
  overlaps(): Overlap[] {
    return listOverlaps(this.parts);
  }

  /** @internal Every body's numbers; see bodies/store.ts. */
  get store(): Float64Array {
    return this.parts.store.data;
  }

  snapshot(): WorldSnapshot {
    return takeSnapshot(this.parts);
  }

  restore(snapshot: WorldSnapshot): void {
    restoreSnapshot(this.parts, snapshot);
  }

  /** Takes over the time from `old`, and the state of its bodies and joints that are keys of the two maps. */
  continueFrom(old: World, bodies: ReadonlyMap<Body, Body>, joints: ReadonlyMap<Joint, Joint>): void {
    carryOver(this.parts, old.parts, bodies, joints);
  }
}

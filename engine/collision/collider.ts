import { DEFAULT_BODY_SETTINGS, type BodySettings } from '../bodies/definition.ts';
import { BODY_STRIDE, POSITION, ROTATION, SPIN, VELOCITY } from '../bodies/store.ts';
import { IndexList } from '../memory/index-list.ts';
import { IDENTITY, rotate } from '../math/quaternion.ts';
import { add, X_AXIS, Y_AXIS, Z_AXIS, ZERO } from '../math/vector.ts';
import type { Part } from '../shapes/shape.ts';
import { NO_NODE } from './broad/aabb-tree.ts';
import { Frame } from './geometry/frame.ts';
import { MovingSolid } from './geometry/moving-solid.ts';
import { CYLINDER, SPHERE, type Solid } from './geometry/solid.ts';
import { Vector } from './geometry/vector.ts';
import { HEADROOM } from './narrow/encounter.ts';

export type CollisionSettings = Pick<BodySettings, 'collide' | 'groups' | 'mask' | 'friction' | 'restitution'>;

/** The lengths that turn a body's velocities into this step's motion. Both are zero for a body at rest. */
export class Pace {
  dt = 0;
  /** How far gravity can move a body in the step. */
  fall = 0;
}

/** Half the distance within which a pair at rest has points. Small solids get less. */
const MAX_PADDING = 0.01;

/** What collision knows of a body. */
export class CollidingBody implements CollisionSettings {
  readonly slot: number;
  readonly colliders: Collider[] = [];
  collide = DEFAULT_BODY_SETTINGS.collide;
  groups = DEFAULT_BODY_SETTINGS.groups;
  mask = DEFAULT_BODY_SETTINGS.mask;
  friction = DEFAULT_BODY_SETTINGS.friction;
  restitution = DEFAULT_BODY_SETTINGS.restitution;
  isDynamic = false;
  /** Slots that it passes through, each as often as it was asked to. */
  ignored: number[] = [];

  constructor(slot: number) {
    this.slot = slot;
  }
}

const bodyFrame = new Frame();
const lever = new Vector();

/** One part of a body. */
export class Collider extends MovingSolid {
  /** Colliders are numbered in the order of their making. */
  readonly id: number;
  readonly body: CollidingBody;
  /** Around all that it may touch in this step. */
  readonly box = new Float64Array(6);
  /** The looser box under which the broad phase files it, and its leaf there. */
  readonly filedBox = new Float64Array(6);
  leaf = NO_NODE;
  /** The colliders that it is paired with, in rising order, and those pairs. */
  readonly partners = new IndexList();
  readonly pairs = new IndexList();
  /** Its centre and axes in the body's frame; null when they are the body's own. */
  private readonly local: Float64Array | null;

  constructor(id: number, body: CollidingBody, solid: Solid, part: Omit<Part, 'shape'>) {
    super();
    this.id = id;
    this.body = body;
    this.solid = solid;
    const { position = ZERO, quaternion = IDENTITY } = part;
    const centre = add(position, rotate(quaternion, solid.centre));
    const isOwnFrame = [...centre, ...quaternion.slice(0, 3)].every((value) => value === 0);
    const axes = [X_AXIS, Y_AXIS, Z_AXIS].flatMap((axis) => rotate(quaternion, axis));
    this.local = isOwnFrame ? null : new Float64Array([...centre, ...axes]);
  }

  /** Reads the body's pose and velocities from the store's `data`. */
  place(data: Float64Array, pace: Pace): void {
    const { local, travel, turn } = this;
    const at = this.body.slot * BODY_STRIDE;
    this.origin.read(data, at + POSITION);
    readFrame(data, at, local === null ? this : bodyFrame);
    if (local !== null) {
      lever.read(local, 0);
      bodyFrame.pointToWorld(lever, this.centre);
      for (let i = 1; i <= 3; i++) {
        lever.read(local, 3 * i);
        bodyFrame.directionToWorld(lever, i === 1 ? this.x : i === 2 ? this.y : this.z);
      }
    }
    travel.x = pace.dt * data[at + VELOCITY];
    travel.y = pace.dt * data[at + VELOCITY + 1];
    travel.z = pace.dt * data[at + VELOCITY + 2];
    turn.x = pace.dt * data[at + SPIN];
    turn.y = pace.dt * data[at + SPIN + 1];
    turn.z = pace.dt * data[at + SPIN + 2];
    this.padding = Math.min(MAX_PADDING, 0.5 * this.solid.radius) + pace.fall;
    this.shove.clear();
    this.shoveLength = 0;
    this.findSwing();
    this.bound();
  }

  /** Brings `box` in line with its pose, motion and shove. */
  bound(): void {
    const { box, centre, travel, x, y, z } = this;
    const { half, rounding, kind } = this.solid;
    const speed = Math.sqrt(travel.x * travel.x + travel.y * travel.y + travel.z * travel.z);
    const margin = rounding + this.padding + HEADROOM * speed + (1 + HEADROOM) * (this.swing + this.shoveLength);
    if (kind === CYLINDER) {
      lever.x = half.y * Math.abs(y.x) + half.x * Math.sqrt(x.x * x.x + z.x * z.x);
      lever.y = half.y * Math.abs(y.y) + half.x * Math.sqrt(x.y * x.y + z.y * z.y);
      lever.z = half.y * Math.abs(y.z) + half.x * Math.sqrt(x.z * x.z + z.z * z.z);
    } else {
      lever.x = half.x * Math.abs(x.x) + half.y * Math.abs(y.x) + half.z * Math.abs(z.x);
      lever.y = half.x * Math.abs(x.y) + half.y * Math.abs(y.y) + half.z * Math.abs(z.y);
      lever.z = half.x * Math.abs(x.z) + half.y * Math.abs(y.z) + half.z * Math.abs(z.z);
    }
    box[0] = centre.x - lever.x - margin + Math.min(0, travel.x);
    box[1] = centre.y - lever.y - margin + Math.min(0, travel.y);
    box[2] = centre.z - lever.z - margin + Math.min(0, travel.z);
    box[3] = centre.x + lever.x + margin + Math.max(0, travel.x);
    box[4] = centre.y + lever.y + margin + Math.max(0, travel.y);
    box[5] = centre.z + lever.z + margin + Math.max(0, travel.z);
  }

  private findSwing(): void {
    const { turn } = this;
    const { kind, radius, rounding } = this.solid;
    if (kind >= CYLINDER) lever.cross(turn, this.y);
    else lever.copy(turn);
    const angle = kind === SPHERE ? 0 : Math.sqrt(lever.x * lever.x + lever.y * lever.y + lever.z * lever.z);
    this.swing = angle * (radius - rounding);
    if (this.local === null) return;
    lever.difference(this.centre, this.origin);
    lever.cross(turn, lever);
    this.swing += Math.sqrt(lever.x * lever.x + lever.y * lever.y + lever.z * lever.z);
  }
}

function readFrame(data: Float64Array, at: number, out: Frame): void {
  out.centre.read(data, at + POSITION);
  for (let i = 0; i < 3; i++) {
    const axis = i === 0 ? out.x : i === 1 ? out.y : out.z;
    axis.x = data[at + ROTATION + i];
    axis.y = data[at + ROTATION + i + 3];
    axis.z = data[at + ROTATION + i + 6];
  }
}

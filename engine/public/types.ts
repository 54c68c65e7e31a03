// The engine as its users see it. Nothing here comes from inside the engine, so no change there can reach them.
// Units are metres, kilograms, seconds, newtons and radians. Y is up, and axes are right-handed.
import type { PLAIN_JOINTS } from './plain-joints.ts';

/** A point or a direction. */
export type Vec3 = readonly [x: number, y: number, z: number];
/** A rotation, as a quaternion of length 1. */
export type Quat = readonly [x: number, y: number, z: number, w: number];

/** Capsules and cylinders lie along their own y. */
export type Shape =
  /** `size` is its full edges. */
  | { readonly type: 'box'; readonly size: Vec3 }
  | { readonly type: 'sphere'; readonly radius: number }
  /** A capsule's `length` leaves out its caps. */
  | { readonly type: 'capsule' | 'cylinder'; readonly radius: number; readonly length: number }
  /** The smallest convex solid around `points`. */
  | { readonly type: 'hull'; readonly points: readonly Vec3[] }
  /** A surface with no mass, for bodies that are not dynamic. Each triangle is three indices into `points`. */
  | { readonly type: 'mesh'; readonly points: readonly Vec3[]; readonly triangles: readonly Vec3[] };

/** A shape and its place: in a body's own frame, or for a query in the world. */
export interface Part {
  readonly shape: Shape;
  readonly position?: Vec3;
  readonly quaternion?: Quat;
}

/** What can change in a world at any time. */
export interface WorldSettings {
  /** Default: [0, -9.81, 0]. */
  readonly gravity?: Vec3;
  /** An endless floor at y = 0. Default: false. */
  readonly ground?: boolean;
  /** Steps a second. Default: 60. */
  readonly rate?: number;
  /** Lets bodies that have come to rest cost nothing. Default: true. */
  readonly sleep?: boolean;
  /** Keeps all motion parallel to the xy plane. Default: false. */
  readonly planar?: boolean;
}

/** What can change in a body at any time. */
export interface BodySettings {
  /** Forces move a dynamic body, which is the default. A kinematic one moves as it is told. A static one stays. */
  readonly motion?: 'dynamic' | 'kinematic' | 'static';
  /** A pair uses the geometric mean of theirs. Default: 0.6. */
  readonly friction?: number;
  /** The share of speed kept in a bounce. A pair uses the larger of theirs. Default: 0. */
  readonly restitution?: number;
  /** The force that keeps it rolling, as a share of its load. Default: 0. */
  readonly rollingResistance?: number;
  /** Per second. Default: 0. */
  readonly linearDamping?: number;
  /** Per second. Default: 0. */
  readonly angularDamping?: number;
  /** Default: 1. */
  readonly gravityScale?: number;
  /** False: it touches nothing, not even the ground. */
  readonly collide?: boolean;
  /** The collision groups that it is in, from 1 to 32. Default: [1]. */
  readonly groups?: readonly number[];
  /** It passes through bodies that are only in these groups. */
  readonly ignores?: readonly number[];
}

/** A body needs a `shape`, or `parts`, or both. */
export interface BodyOptions extends BodySettings {
  /** Centred on its origin. */
  readonly shape?: Shape;
  readonly parts?: readonly Part[];
  /** Of its origin. */
  readonly position?: Vec3;
  readonly quaternion?: Quat;
  /** Default: 1. */
  readonly mass?: number;
  /** In kg/m³. Gives the mass from the volume instead. */
  readonly density?: number;
  /** In its own frame. Default: that of its shapes. */
  readonly centerOfMass?: Vec3;
  /** In its own axes, about the centre of mass. Default: that of its shapes. */
  readonly inertia?: readonly [xx: number, yy: number, zz: number, xy: number, xz: number, yz: number];
  readonly velocity?: Vec3;
  readonly spin?: Vec3;
}

/** A rigid body. Points and vectors are in world space, and each reading is a copy. */
export interface Body {
  /** Of its origin. */
  readonly position: Vec3;
  readonly quaternion: Quat;
  readonly centerOfMass: Vec3;
  /** Of its centre of mass. */
  readonly velocity: Vec3;
  /** In radians a second. */
  readonly spin: Vec3;
  readonly mass: number;
  readonly kineticEnergy: number;
  readonly asleep: boolean;
  /** Its motion grew too large to compute, so it is held where it last was. Setting its `motion` frees it. */
  readonly frozen: boolean;
  /** Changes the settings that are given, and leaves the others. */
  configure(changes: BodySettings): void;
  /** A kinematic body travels there during the next step, pushing what is in its way. Any other jumps there. */
  moveTo(position: Vec3, quaternion?: Quat): void;
  setVelocity(velocity: Vec3): void;
  setSpin(spin: Vec3): void;
  /** Acts throughout the next step, at `point` or else at the centre of mass. */
  applyForce(force: Vec3, point?: Vec3): void;
  /** Acts throughout the next step. */
  applyTorque(torque: Vec3): void;
  /** Acts at once, at `point` or else at the centre of mass. */
  applyImpulse(impulse: Vec3, point?: Vec3): void;
}

/** A slide along, or a turn about, an axis of a joint: x is its `axis`, and y its `normal`. A distance is `x`. */
export type Freedom = 'x' | 'y' | 'z' | 'rx' | 'ry' | 'rz';

/** Give `stiffness` and `damping`, or `frequency` and `dampingRatio`. */
export interface Spring {
  /** In N/m or N·m/rad. */
  readonly stiffness?: number;
  readonly damping?: number;
  /** In hertz. Above 0, the spring rings at this rate whatever the mass. */
  readonly frequency?: number;
  /** 0 rings on, and 1 settles without overshoot. Default: 1, but 0 for a spring joint. */
  readonly dampingRatio?: number;
}

/** Stops on one freedom. They are hard unless they have a stiffness or a frequency. */
export interface Limit extends Spring {
  /** Default: the joint's main one. */
  readonly freedom?: Freedom;
  readonly min?: number;
  readonly max?: number;
  /** The share of its speed with which the joint leaves a hard stop. */
  readonly restitution?: number;
}

/** Keeps the axis of a ball joint within a cone. Bound its twist with a limit on `rx`. */
export interface ConeLimit extends Spring {
  /** The half-angle, up to π. */
  readonly swing: number;
  /** Makes the cone elliptical: `swing` then bounds only turns about the joint's y. */
  readonly swingZ?: number;
  readonly restitution?: number;
}

/** Drives one freedom of a joint. Several on the same freedom add their forces. */
export interface Motor extends Spring {
  /**
   * `speed`, the default, holds `speed`. `servo` goes to `target` no faster than `speed`. `spring` applies
   * stiffness × (target − position) + damping × (speed − the joint's speed).
   */
  readonly mode?: 'speed' | 'servo' | 'spring';
  /** Default: the joint's main one. */
  readonly freedom?: Freedom;
  /** Default: 0, but for a servo π/2 rad/s or 1 m/s. A negative one hauls a rope in. */
  readonly speed?: number;
  readonly target?: number;
  /** In the place of `target`, for all three turns of a ball joint: the frame of b, seen from that of a. */
  readonly orientation?: Quat;
  /** In N or N·m. Default: no cap. */
  readonly maxForce?: number;
}

/** A joint breaks when its load, averaged over `window` seconds, passes a threshold. */
export interface Breakage {
  readonly force?: number;
  readonly torque?: number;
  /** Default: 1/60. */
  readonly window?: number;
}

/** What can change in a joint at any time. `null` removes a limit, a motor or a breakage. */
export interface JointSettings {
  readonly limit?: Limit | readonly Limit[] | null;
  readonly coneLimit?: ConeLimit | null;
  readonly motor?: Motor | readonly Motor[] | null;
  readonly breakage?: Breakage | null;
  /** Of a spring joint, where the default is 100 N/m, or of a wheel's suspension, where it is 10,000 N/m. */
  readonly spring?: Spring;
  /** Of a rod, a rope or a spring. Default: the distance at the start. */
  readonly length?: number;
  /** Of a gear or a rack: how far b moves for each unit of a. Of a pulley: how far a moves for each metre of b. Default: 1. */
  readonly ratio?: number;
  /** Viscous resistance to each free motion. */
  readonly damping?: number;
  /** Dry resistance to each free motion, in N or N·m. */
  readonly friction?: number;
  /** Lets a and b touch each other. Default: false. */
  readonly collide?: boolean;
  /** False: it has no effect. */
  readonly enabled?: boolean;
}

/** What a joint holds. Its points and directions are in world space, with the bodies where they are now. */
export interface Ends extends JointSettings {
  /** Left out or `null`, it is the world. */
  readonly a?: Body | null;
  readonly b?: Body | null;
}

export interface FrameEnds extends Ends {
  /** Default: the origin of b, or of a when b is the world. */
  readonly anchor?: Vec3;
  /** Default: +z. */
  readonly axis?: Vec3;
  /** Default: +y made square to the axis, or +x if they are parallel. */
  readonly normal?: Vec3;
}

export interface PointEnds extends Ends {
  /** Default: the origin of a. */
  readonly anchorA?: Vec3;
  /** Default: the origin of b. */
  readonly anchorB?: Vec3;
}

/** The types are those of the editor's nodes, with the same freedoms. */
export type JointOptions =
  | (FrameEnds & { readonly type: keyof typeof PLAIN_JOINTS })
  /** `free` lists the motions that are not locked, the main one first. */
  | (FrameEnds & { readonly type: 'sixDof'; readonly free: readonly Freedom[] })
  /** It rolls about `axis` and is sprung along `normal`, about which it turns too if it `steers`. */
  | (FrameEnds & { readonly type: 'wheel'; readonly steers?: boolean })
  /** A rod with a limit or a motor telescopes, and a rope's motor winches it. */
  | (PointEnds & { readonly type: 'rod' | 'rope' | 'spring' })
  /** A rope over two fixed points. */
  | (PointEnds & { readonly type: 'pulley'; readonly pulleyA: Vec3; readonly pulleyB: Vec3 })
  /** Runs `anchor` along a smooth curve through `points`, which is fixed in a. By default b turns freely. */
  | (Ends & {
      readonly type: 'path';
      readonly points: readonly Vec3[];
      readonly anchor?: Vec3;
      readonly closed?: boolean;
      readonly orientation?: 'free' | 'tangent' | 'fixed';
    })
  /** Couples the main freedoms of two joints. A rack joins a hinge to a slider, and its `ratio` is the pinion's radius. */
  | (JointSettings & { readonly type: 'gear' | 'rack'; readonly a: Joint; readonly b: Joint });

/** Its readings are of the last step. Where a freedom is left out, it is the main one. */
export interface Joint {
  readonly type: JointOptions['type'];
  /** `null` is the world. */
  readonly a: Body | null;
  readonly b: Body | null;
  /** The main one first. A weld, a gear and a rack have none. */
  readonly freedoms: readonly Freedom[];
  /** What it applied to b, as a mean over the step. */
  readonly force: Vec3;
  /** The same, about its anchor. */
  readonly torque: Vec3;
  /** How far it is from holding, in metres. */
  readonly gap: number;
  /** False once it has broken or been released. */
  readonly attached: boolean;
  readonly broken: boolean;
  /** A motor pushes as hard as it may, and gets nowhere. */
  readonly stalled: boolean;
  readonly atStop: boolean;
  /** From where it started, counting whole turns. For a rod, a rope or a spring it is the distance. */
  position(freedom?: Freedom): number;
  speed(freedom?: Freedom): number;
  /** The force or the torque of its motors. */
  effort(freedom?: Freedom): number;
  /** Replaces the settings that are given, each as a whole, and leaves the others. */
  configure(changes: JointSettings): void;
  /** Lets go. */
  release(): void;
  /** Takes hold again with the bodies where they are now, and mends a broken joint. */
  attach(): void;
}

/** Where two things pressed on each other in the last step. */
export interface Contact {
  /** `null` is the ground. */
  readonly a: Body | null;
  readonly b: Body | null;
  readonly point: Vec3;
  /** From a towards b. */
  readonly normal: Vec3;
  /** Along the normal, in N·s. */
  readonly impulse: number;
}

/** Where a ray first meets a surface. The normal points out of it. */
export interface RayHit {
  /** `null` is the ground. */
  readonly body: Body | null;
  readonly point: Vec3;
  readonly normal: Vec3;
  readonly distance: number;
}

declare const OPAQUE: unique symbol;

/** A world's whole state. It survives `structuredClone`, and is good within one release. */
export interface WorldSnapshot {
  readonly time: number;
  readonly [OPAQUE]?: never;
}

/** Bodies and joints that move in fixed steps. The same calls in the same order give the same bits everywhere. */
export interface World {
  /** In seconds. */
  readonly time: number;
  /** Steps a second. */
  readonly rate: number;
  /** In the order in which they were added. */
  readonly bodies: readonly Body[];
  readonly joints: readonly Joint[];
  /** The joints that broke in the last step. Until the next, they show the load that broke them. */
  readonly broken: readonly Joint[];
  /** Changes the settings that are given, and leaves the others. */
  configure(changes: WorldSettings): void;
  addBody(options: BodyOptions): Body;
  addJoint(options: JointOptions): Joint;
  /** Advances by 1 / `rate` seconds. */
  step(): void;
  /** All of them, or those of one body. A sleeping body keeps its last. */
  contacts(body?: Body): Contact[];
  /** The first thing that a ray meets within `maxDistance`, of those that `accept` lets count. */
  castRay(origin: Vec3, direction: Vec3, maxDistance: number, accept?: (body: Body | null) => boolean): RayHit | null;
  /** The bodies that overlap a convex shape. */
  overlapping(part: Part): Body[];
  snapshot(): WorldSnapshot;
  /** Goes back to a snapshot of a world with the same bodies and joints, and on from there with the same bits as before. */
  restore(snapshot: WorldSnapshot): void;
}

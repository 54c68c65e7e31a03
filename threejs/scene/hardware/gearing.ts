// Works out, from the start poses, the teeth that gears and racks are drawn with, so that they mesh and stay meshed.
import { isTurn } from '../../../engine/joints/definition.ts';
import { toLocalPose, toWorldPoint, toWorldPose, type Pose } from '../../../engine/math/pose.ts';
import { fromAxisAndNormal, IDENTITY, multiply, rotate } from '../../../engine/math/quaternion.ts';
import { TAU } from '../../../engine/math/trigonometry.ts';
import {
  cross,
  distance,
  dot,
  length,
  normalize,
  scale,
  subtract,
  Y_AXIS,
  ZERO,
  type Vec3,
} from '../../../engine/math/vector.ts';
import type { Part } from '../../../engine/shapes/shape.ts';
import { startPose } from '../../../nodes/scene/moment.ts';
import { WORLD, type Scene, type SceneJoint } from '../../../nodes/scene/scene.ts';
import { boundsOf } from '../bodies/bounds.ts';
import { along, dialAbout, onDial } from '../figures.ts';
import { axisIn } from '../freedom-axes.ts';

/** A ring or a row of teeth, fixed in a body. */
export interface Teeth {
  readonly body: number;
  /** In the body's frame. x runs across the teeth. A wheel is centred here, and its first tooth lies along y. */
  readonly frame: Pose;
  readonly count: number;
  /** From one tooth to the next. */
  readonly pitch: number;
  readonly width: number;
  /** Of the pitch circle. A rack has none: its teeth point along y, and follow each other along z. */
  readonly radius?: number;
  /** The cylinder that a wheel is cut from, if the body has one. */
  readonly blank?: Part;
}

export interface Gearing {
  readonly teeth: Teeth[];
  /** By the index of the coupling. */
  readonly belts: Map<number, readonly [Teeth, Teeth]>;
}

export const toothHeight = ({ pitch }: Teeth): number => 0.62 * pitch;

/** A place on a turning body where a wheel could be, in rig space. */
interface Hub {
  readonly body: number;
  readonly center: Vec3;
  readonly axis: Vec3;
  readonly radius: number;
  readonly width: number;
  readonly blank?: Part;
}

const squareTo = (vector: Vec3, axis: Vec3): Vec3 => along(vector, axis, -dot(vector, axis));
const areParallel = (a: Vec3, b: Vec3): boolean => length(cross(a, b)) < 0.05;

function axleOf(scene: Scene, joint: SceneJoint) {
  const frame = toWorldPose(startPose(scene, joint.b), joint.localFrameB);
  return { center: frame.position, axis: axisIn(frame, joint.freedoms[0]) };
}

/** The cylinders of b that are on the joint's axis, or else a thin wheel at its anchor. */
function hubsOf(scene: Scene, joint: SceneJoint): Hub[] {
  const { center, axis } = axleOf(scene, joint);
  const { parts, start } = scene.bodies[joint.b];
  const hubs = parts.flatMap((blank): Hub[] => {
    const { shape, position = ZERO, quaternion = IDENTITY } = blank;
    const middle = toWorldPoint(start, position);
    if (shape.type !== 'cylinder' || !areParallel(axis, rotate(multiply(start.quaternion, quaternion), Y_AXIS)))
      return [];
    if (length(squareTo(subtract(middle, center), axis)) > 0.05 * shape.radius || shape.length > 4 * shape.radius)
      return [];
    return [{ body: joint.b, center: middle, axis, radius: shape.radius, width: shape.length, blank }];
  });
  const radius = 0.4 * boundsOf(parts).radius;
  return hubs.length > 0 ? hubs : [{ body: joint.b, center, axis, radius, width: 0.25 * radius }];
}

const least = <T>(items: readonly T[], cost: (item: T) => number): T =>
  items.reduce((best, item) => (cost(item) < cost(best) - 1e-9 ? item : best));

class GearCutter implements Gearing {
  readonly teeth: Teeth[] = [];
  readonly belts = new Map<number, readonly [Teeth, Teeth]>();
  private readonly wheels = new Map<Part | number, Teeth>();

  constructor(private readonly scene: Scene) {}

  gear(index: number, first: SceneJoint, second: SceneJoint, ratio: number): void {
    const pairs = hubsOf(this.scene, first).flatMap((a) => hubsOf(this.scene, second).map((b) => [a, b]));
    let [a, b] = least(
      pairs,
      ([a, b]) =>
        Math.abs(Math.log(a.radius / b.radius / Math.abs(ratio))) + Math.abs(dot(subtract(a.center, b.center), a.axis)),
    );
    const apart = length(squareTo(subtract(b.center, a.center), a.axis));
    const isSpur = areParallel(a.axis, b.axis) && apart > 1e-3;
    const opposed = ratio * dot(a.axis, b.axis) < 0;
    if (isSpur && opposed) {
      // Teeth can only mesh on the two circles that roll on each other.
      const radius = apart / (1 + Math.abs(ratio));
      [a, b] = [
        { ...a, radius: apart - radius },
        { ...b, radius },
      ];
    }
    if (this.known(b) && !this.known(a)) [a, b] = [b, a];

    const towards = subtract(b.center, a.center);
    const leader = this.wheel(a, towards, 0, this.countFor(a.radius, b.radius));
    const count = Math.max(5, Math.round((leader.count * b.radius) / a.radius));
    // At the point of contact a tooth of one must face a gap of the other.
    const phase = 0.5 - this.phaseOf(leader, a.axis, towards);
    const follower = this.wheel({ ...b, axis: isSpur ? a.axis : b.axis }, scale(towards, -1), phase, count);
    if (isSpur && !opposed && apart > a.radius + b.radius) this.belts.set(index, [leader, follower]);
  }

  rack(hinge: SceneJoint, slider: SceneJoint, ratio: number): void {
    const radius = Math.abs(ratio);
    const hub = { ...least(hubsOf(this.scene, hinge), (each) => Math.abs(each.radius - radius)), radius };
    const travel = axleOf(this.scene, slider).axis;
    if (areParallel(hub.axis, travel)) return;
    // The side of the pinion that moves as the rack does.
    const towards = normalize(scale(cross(travel, hub.axis), ratio));
    const pinion = this.wheel(hub, towards, 0, 14);
    const { pitch, width } = pinion;

    const { parts, start } = this.scene.bodies[slider.b];
    const row = normalize(cross(towards, hub.axis));
    const contact = along(hub.center, towards, radius);
    const { min, max } = boundsOf(parts).box;
    const ends = [min, max].map((corner) => dot(subtract(toWorldPoint(start, corner.toArray()), contact), row) / pitch);
    const phase = 0.5 + this.phaseOf(pinion, hub.axis, towards);
    const first = Math.ceil(Math.min(...ends) + 0.3 - phase) + phase;
    const frame = {
      position: along(contact, row, first * pitch),
      quaternion: fromAxisAndNormal(hub.axis, scale(towards, -1)),
    };
    const count = Math.min(400, Math.floor(Math.max(...ends) - 0.3 - first) + 1);
    this.teeth.push({ body: slider.b, frame: toLocalPose(start, frame), count, pitch, width });
  }

  private known = (hub: Hub) => this.wheels.get(hub.blank ?? hub.body);

  /** A count for the first wheel that leaves the second as near to a whole number of teeth as may be. */
  private countFor(radius: number, other: number): number {
    const fewest = Math.min(120, Math.ceil(12 * Math.max(1, radius / other)));
    const counts = Array.from({ length: 10 }, (_, i) => fewest + i);
    return least(counts, (count) => Math.abs((((count * other) / radius + 0.5) % 1) - 0.5));
  }

  /** How many teeth past a tooth the direction `towards` lies, about `axis`. */
  private phaseOf(wheel: Teeth, axis: Vec3, towards: Vec3): number {
    const tooth = axisIn(toWorldPose(startPose(this.scene, wheel.body), wheel.frame), 'y');
    return (Math.atan2(dot(cross(tooth, towards), axis), dot(tooth, towards)) * wheel.count) / TAU;
  }

  private wheel(hub: Hub, towards: Vec3, phase: number, wanted: number): Teeth {
    const known = this.known(hub);
    if (known) return known;
    const { body, center, axis, radius, width, blank } = hub;
    const count = Math.min(240, wanted);
    const facing = distance(squareTo(towards, axis), ZERO) > 1e-6 ? towards : undefined;
    const tooth = onDial(dialAbout(ZERO, axis, facing), (-phase * TAU) / count, 1);
    const frame = toLocalPose(startPose(this.scene, body), {
      position: center,
      quaternion: fromAxisAndNormal(axis, tooth),
    });
    const wheel = { body, frame, count, pitch: (TAU * radius) / count, width, radius, blank };
    this.wheels.set(blank ?? body, wheel);
    this.teeth.push(wheel);
    return wheel;
  }
}

export function planGearing(scene: Scene): Gearing {
  const cutter = new GearCutter(scene);
  scene.joints.forEach(({ coupled, ratio }, index) => {
    const [first, second] = coupled?.map((joint) => scene.joints[joint]) ?? [];
    const isSimple = (joint?: SceneJoint) => joint?.kind === 'frame' && joint.b !== WORLD;
    if (!isSimple(first) || !isSimple(second) || Math.abs(ratio) < 1e-6 || !isTurn(first.freedoms[0])) return;
    if (isTurn(second.freedoms[0])) cutter.gear(index, first, second, ratio);
    else cutter.rack(first, second, ratio);
  });
  return cutter;
}

// Plays a gait on one figure's legs.
import { conjugate, fromAxisAngle, fromBasis, multiply, rotate, type Quat } from '../../../engine/math/quaternion.ts';
import { acos } from '../../../engine/math/trigonometry.ts';
import {
  add,
  cross,
  distance,
  normalize,
  scale,
  subtract,
  X_AXIS,
  Y_AXIS,
  Z_AXIS,
  type Vec3,
} from '../../../engine/math/vector.ts';
import { DEGREE } from '../../catalog/quantities.ts';
import { ARMS, CHEST, HEAD, LEGS, PELVIS, SEGMENTS } from '../anatomy.ts';
import type { Skeleton } from '../posture.ts';
import type { Clip } from './clip.ts';
import type { Gait } from './gaits.ts';

/** In leg lengths: the ends of the sole from the ankle, and the ankle's height where there is no foot to tell it. */
const [HEEL, TOE, ANKLE] = [-0.068, 0.189, 0.075];
const ADULT_LEG = 0.93;

const about = (axis: Vec3, degrees: number): Quat => fromAxisAngle(axis, degrees * DEGREE);
const attitude = (pitch: number, yaw: number, roll = 0): Quat =>
  multiply(multiply(about(Y_AXIS, yaw), about(X_AXIS, pitch)), about(Z_AXIS, roll));
const relative = (parent: Quat, child: Quat): Quat => multiply(conjugate(parent), child);
/** The angle between the sides `a` and `b` of a triangle. */
const corner = (a: number, b: number, opposite: number): number =>
  acos(Math.max(-1, Math.min(1, (a * a + b * b - opposite * opposite) / (2 * a * b))));

function measureLeg(skeleton: Skeleton, first: number, legLength: number) {
  const [hip, knee, ankle] = [skeleton[first]!, skeleton[first + 1]!, skeleton[first + 2]];
  const socket = subtract(hip.inParent, skeleton[PELVIS]!.inSelf);
  const thigh = distance(hip.inSelf, knee.inParent);
  const belowKnee = legLength + socket[1] - thigh;
  const shin = ankle ? distance(knee.inSelf, ankle.inParent) : belowKnee - ANKLE * legLength;
  return { socket, thigh, shin, ankleHeight: belowKnee - shin };
}

/** The thigh's orientation and the knee's angle that put the ankle at `ankle`, with the knee towards `facing`. */
function reach(hip: Vec3, ankle: Vec3, facing: Vec3, thigh: number, shin: number): [Quat, number] {
  // A knee snaps straight at full reach, so the last 2 mm or so are approached and never met.
  const [wanted, give] = [distance(hip, ankle), (thigh + shin) / 400];
  const over = wanted - (thigh + shin - give);
  const span = over > 0 ? wanted - over + (give * over) / (give + over) : wanted;
  const up = normalize(subtract(hip, ankle), Y_AXIS);
  const leg = fromBasis(normalize(cross(up, facing)), up);
  return [multiply(leg, fromAxisAngle(X_AXIS, -corner(thigh, span, shin))), Math.PI - corner(thigh, shin, span)];
}

export function gaitClip(gait: Gait, skeleton: Skeleton, legLength: number): Clip {
  // A leg swings like a pendulum, so a child's steps are quicker.
  const duration = gait.seconds * Math.sqrt(legLength / ADULT_LEG);
  const stride = gait.stride * legLength;
  const legs = LEGS.map((first) => measureLeg(skeleton, first, legLength));

  function at(time: number) {
    const cycles = time / duration;
    const phase = cycles - Math.floor(cycles);
    const { pelvis, chest, head, foot, arm } = gait;
    const position: Vec3 = [pelvis.sway(phase) * legLength, pelvis.height(phase) * legLength, cycles * stride];
    const hips = attitude(pelvis.pitch(phase), pelvis.yaw(phase), pelvis.roll(phase));
    const shoulders = attitude(chest.pitch(phase), chest.yaw(phase), chest.roll(phase));
    const turns = new Array<Quat>(SEGMENTS.length);
    turns[PELVIS] = hips;
    turns[CHEST] = relative(hips, shoulders);
    turns[HEAD] = relative(shoulders, attitude(head.pitch(phase), head.yaw(phase)));

    [1, -1].forEach((side, n) => {
      const delay = gait.alternates ? n / 2 : 0;
      const laps = Math.floor(cycles - delay);
      const own = cycles - delay - laps;

      const swing = multiply(about(X_AXIS, -arm.forward(own)), about(Z_AXIS, side * arm.out(own)));
      turns[ARMS[n]] = multiply(swing, about(Y_AXIS, -side * arm.inward(own)));
      turns[ARMS[n] + 1] = about(X_AXIS, -arm.elbow(own));
      turns[ARMS[n] + 2] = about(Z_AXIS, -side * 8);

      const { socket, thigh, shin, ankleHeight } = legs[n];
      const pitch = foot.pitch(own);
      const heading = about(Y_AXIS, side * foot.toeOut);
      const sole = multiply(heading, about(X_AXIS, pitch));
      // The foot rocks on its heel or on its toe.
      const rocker = (pitch > 0 ? TOE : HEEL) * legLength;
      const flat: Vec3 = [
        socket[0] * foot.apart,
        foot.lift(own) * legLength,
        foot.ahead(own) * legLength + (laps + delay) * stride,
      ];
      const ankle = add(add(flat, rotate(heading, scale(Z_AXIS, rocker))), rotate(sole, [0, ankleHeight, -rocker]));
      const [upper, knee] = reach(add(position, rotate(hips, socket)), ankle, rotate(heading, Z_AXIS), thigh, shin);
      turns[LEGS[n]] = relative(hips, upper);
      turns[LEGS[n] + 1] = fromAxisAngle(X_AXIS, knee);
      turns[LEGS[n] + 2] = relative(multiply(upper, turns[LEGS[n] + 1]), sole);
    });
    return { position, turns };
  }

  return { duration, velocity: [0, 0, stride / duration], at };
}

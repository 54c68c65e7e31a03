// Plays a clip on a ragdoll. Before each step it decides, for every segment, whether the clip carries it (kinematic),
// muscles pull it (dynamic, with motors) or it is limp. A kinematic body has the velocities of its last move and keeps
// them on turning dynamic, so the hand-over needs nothing more than the switch.
import type { Body } from '../../../engine/index.ts';
import type { Pose } from '../../../engine/math/pose.ts';
import { fromAxisAngle, multiply, rotate } from '../../../engine/math/quaternion.ts';
import { add, scale, subtract, Y_AXIS, ZERO, type Vec3 } from '../../../engine/math/vector.ts';
import { poseOf } from '../../catalog/bodies/shape-inputs.ts';
import type { Actor, Stage } from '../../catalog/declaration.ts';
import { DEGREE } from '../../catalog/quantities.ts';
import { chosenClip, jointsOf, type AnimatorValues } from '../../catalog/ragdoll/animation-inputs.ts';
import { asName, PELVIS, SEGMENTS, TORQUE_SHARES } from '../anatomy.ts';
import type { Clip } from '../clips/clip.ts';
import { gaitClip } from '../clips/gait-clip.ts';
import { SQUAT } from '../clips/gaits.ts';
import { ease, mixTurns, posesOf, standAt, type Posture } from '../posture.ts';
import { foreseeBlow } from './blows.ts';
import { LAG, relax, tense } from './muscles.ts';
import { has, presentPosture, puppetOf, WHOLE, withAllBelow, type Puppet, type SegmentSet } from './puppet.ts';
import { rise, standingPlace, uprightness } from './rising.ts';
import { isAlmostStill, settle } from './settling.ts';

const CROSSFADE_SECONDS = 0.3;
/** The hips' strength unless it is set, in N·m for each kilogram of the figure and metre of its legs. */
const STRENGTH = 3;

/** Some segments on their way from a posture into the clip. */
interface Blend {
  readonly from: Posture;
  readonly segments: SegmentSet;
  readonly seconds: number;
  /** From 0 to 1. */
  readonly share: number;
  readonly rising: boolean;
}

/** Plain data that is never changed in place, so that snapshots can share it. */
interface State {
  /** The name of the clip, and the share of it that has been played, counting on past 1. */
  readonly clip?: string;
  readonly progress: number;
  /** On the ground under the hips, facing ahead; and how fast that point moves, in its own axes. */
  readonly place: Pose;
  readonly travel: Vec3;
  /** Given from outside, in the place of a clip. */
  readonly lead?: Posture;
  /** What the last step aimed for. */
  readonly target?: Posture;
  readonly blends: readonly Blend[];
  readonly limp: SegmentSet;
  readonly limpSeconds: number;
  readonly stillSeconds: number;
  readonly wasHit: boolean;
}

function firstState(values: AnimatorValues): State {
  const isLimp = values.mode === 'limp';
  const [limp, limpSeconds] = isLimp ? [WHOLE, Infinity] : [0, 0];
  return {
    progress: values.phase,
    place: poseOf(values),
    travel: ZERO,
    blends: [],
    limp,
    limpSeconds,
    stillSeconds: 0,
    wasHit: false,
  };
}

export class Animator implements Actor<AnimatorValues, State> {
  state: State;
  private knownPuppet?: Puppet;
  private known?: {
    readonly clip: AnimatorValues['clip'];
    readonly clips: AnimatorValues['clips'];
    readonly chosen: ReturnType<typeof chosenClip>;
  };

  constructor(
    private readonly start: AnimatorValues,
    private readonly stage: Stage,
  ) {
    this.state = firstState(start);
  }

  /** Its parts are built after it, so it finds them when first asked. */
  get puppet(): Puppet {
    return (this.knownPuppet ??= puppetOf(jointsOf(this.start), this.stage));
  }

  /** From the next step on it follows `posture`, which is in rig space. */
  follow(posture: Posture): void {
    // The first is where the figure is, and no move.
    if (!this.state.lead && this.state.limp === 0) {
      posesOf(this.puppet, posture).forEach((pose, i) => this.puppet[i]?.body.teleport(pose));
    }
    this.change({ lead: posture });
  }

  /** How far a segment has left the animation: 1 when it is limp, falling to 0 as it recovers. */
  slackOf(segment: number): number {
    const { limp, blends } = this.state;
    const shares = blends.map(({ segments, share }) => (has(segments, segment) ? 1 - ease(share) : 0));
    return has(limp, segment) ? 1 : Math.max(0, ...shares);
  }

  goLimp(segments: SegmentSet): void {
    const { limp, blends } = this.state;
    if ((limp | segments) === limp) return;
    this.change({ limp: limp | segments, limpSeconds: 0, blends: segments === WHOLE ? [] : blends });
  }

  recover({ blendTime, legLength }: AnimatorValues): void {
    const { limp, blends, place, target } = this.state;
    if (limp === 0) return;
    const from = presentPosture(this.puppet);
    const rising = limp === WHOLE;
    this.change({
      limp: 0,
      blends: [...blends, { from, segments: limp, seconds: blendTime, share: 0, rising }],
      target: target && { ...target, turns: target.turns.map((turn, i) => (has(limp, i) ? from.turns[i] : turn)) },
      place: rising ? standingPlace(this.stage.world, this.puppet, from, 2 * legLength) : place,
      ...(rising && { travel: ZERO }),
    });
  }

  reset(bodies: readonly Body[], values: AnimatorValues): void {
    if (bodies.includes(this.puppet[PELVIS]!.body)) this.state = firstState(values);
  }

  /** Pulling at a part that the clip carries is a blow to it. */
  touch(body: Body, values: AnimatorValues): void {
    const segment = this.puppet.findIndex((member) => member !== undefined && member.body === body);
    const segments = limpParts(values);
    if (segment < 0 || !has(segments, segment) || this.puppet[segment]!.body.settings.motion === 'dynamic') return;
    this.goLimp(segments);
    this.puppet[segment]!.body.configure({ motion: 'dynamic' });
  }

  act(values: AnimatorValues): void {
    // A figure that is not present, or was made static, is left alone.
    if (this.puppet[PELVIS]!.body.settings.motion === 'static') return;
    const seconds = 1 / this.stage.world.settings.rate;
    this.react(values, seconds);
    const { limp, limpSeconds, target: before } = this.state;
    // A figure that is knocked down keeps up its stride for a moment, with failing strength.
    const tone = limp === WHOLE && limpSeconds < values.stumble ? 1 - ease(limpSeconds / values.stumble) : 0;
    if (limp !== WHOLE || tone > 0) this.advance(values, seconds);
    else if (
      this.puppet.every((member) => !member || (member.body.asleep && member.body.settings.motion === 'dynamic'))
    )
      return;

    const { puppet } = this;
    const { target, blends } = this.state;
    const severed = withAllBelow((index) => puppet[index]?.joint?.active === false);
    const isPowered = values.mode === 'powered' && !blends.some(({ rising }) => rising);
    const poses = limp === WHOLE ? [] : posesOf(puppet, target!);
    const mass = puppet.reduce((sum, member) => sum + (member?.body.mass ?? 0), 0);
    const strength = values.strength ?? STRENGTH * mass * values.legLength;
    const stillSeconds = limp === WHOLE && isAlmostStill(puppet) ? this.state.stillSeconds + seconds : 0;
    this.change({ stillSeconds });
    settle(puppet, stillSeconds, mass * values.legLength);
    puppet.forEach((member, index) => {
      if (!member || member.body.settings.motion === 'static') return;
      const { body, joint } = member;
      const isCarried = !has(limp | severed, index) && (!isPowered || index === PELVIS);
      const motion = isCarried ? 'kinematic' : 'dynamic';
      if (body.settings.motion !== motion) body.configure({ motion });
      if (isCarried) body.moveTo(poses[index]);
      if (!joint) return;
      const effort = isCarried || has(severed, index) ? 0 : has(limp, index) ? tone : 1;
      if (effort * strength === 0) return relax(joint);
      const aim = mixTurns((before ?? target!).turns[index], target!.turns[index], 1 + LAG / seconds);
      tense(joint, aim, effort * strength * TORQUE_SHARES[SEGMENTS[index].joint!.kind]);
    });
  }

  private change(changes: Partial<State>): void {
    this.state = { ...this.state, ...changes };
  }

  private react(values: AnimatorValues, seconds: number): void {
    const { limpOnHit, recoverAfter, legLength, mode } = values;
    const { limp, limpSeconds } = this.state;
    const segments = limpParts(values);
    const exposed = segments & ~limp;
    const wasHit =
      limpOnHit > 0 && exposed !== 0 && foreseeBlow(this.stage.world, this.puppet, exposed, limpOnHit, 1.5 * legLength);
    this.change({ wasHit, limpSeconds: limpSeconds + seconds });
    if (wasHit) this.goLimp(segments);
    else if (mode !== 'limp' && recoverAfter !== null && limpSeconds >= recoverAfter) this.recover(values);
  }

  private clipFor(values: AnimatorValues): { name: string; clip: Clip } {
    const { clip, clips } = values;
    if (this.known?.clip !== clip || this.known.clips !== clips) {
      this.known = { clip, clips, chosen: chosenClip(values, this.puppet, values.legLength) };
    }
    return this.known.chosen;
  }

  /** Moves the clip and the blends on by a step, and sets the target. */
  private advance(values: AnimatorValues, seconds: number): void {
    const { name, clip } = this.clipFor(values);
    let { progress, blends } = this.state;
    const { lead, target: before } = this.state;
    if (!lead && before && name !== this.state.clip) {
      blends = [...blends, { from: before, segments: WHOLE, seconds: CROSSFADE_SECONDS, share: 0, rising: false }];
      // Gaits keep in step with each other. Any other clip begins at its start.
      progress = name === values.clip ? progress % 1 : 0;
    }
    blends = blends.map((blend) => ({ ...blend, share: Math.min(1, blend.share + seconds / blend.seconds) }));

    const earlier = clip.at(progress * clip.duration);
    progress += (values.pace * seconds) / clip.duration;
    const later = clip.at(progress * clip.duration);
    const [x, , z] = scale(subtract(later.position, earlier.position), 1 / seconds);
    let travel: Vec3 = subtract([x, 0, z], values.travels ? ZERO : scale(clip.velocity, values.pace));
    const whole = blends.findLast(({ segments }) => segments === WHOLE);
    if (whole) {
      const former = whole.rising ? ZERO : this.state.travel;
      const weight = whole.rising
        ? uprightness(whole.share)
        : Math.min(1, seconds / (whole.seconds * (1 - whole.share) + seconds));
      travel = add(former, scale(subtract(travel, former), weight));
    }
    const quaternion = multiply(fromAxisAngle(Y_AXIS, values.steer * DEGREE * seconds), this.state.place.quaternion);
    const place = { position: add(this.state.place.position, rotate(quaternion, scale(travel, seconds))), quaternion };

    const target = blends.reduceRight(
      (posture, blend) => this.blend(posture, blend, place),
      lead ?? standAt(place, later),
    );
    this.change({ clip: name, progress, place, travel, target, blends: blends.filter(({ share }) => share < 1) });
  }

  private blend(posture: Posture, { from, segments, share, rising }: Blend, place: Pose): Posture {
    if (rising) {
      const squat = standAt(place, gaitClip(SQUAT, this.puppet, this.start.legLength).at(0));
      return rise(this.puppet, [from, squat, posture], place.position[1], share);
    }
    const weight = ease(share);
    const lower = has(segments, PELVIS) ? (1 - weight) * (from.position[1] - posture.position[1]) : 0;
    return {
      position: add(posture.position, [0, lower, 0]),
      turns: posture.turns.map((turn, i) => (has(segments, i) ? mixTurns(from.turns[i], turn, weight) : turn)),
    };
  }
}

/** The segments that a trigger or a blow makes limp. */
export const limpParts = ({ limpParts: parts }: AnimatorValues): SegmentSet =>
  parts.length === 0 ? WHOLE : withAllBelow((index) => parts.includes(asName(SEGMENTS[index].id)));

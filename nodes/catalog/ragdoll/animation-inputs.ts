// The inputs of an animator. A ragdoll has most of them too, and passes them on to its own.
import { scale, type Vec3 } from '../../../engine/math/vector.ts';
import { asName, inWords, SEGMENTS } from '../../ragdoll/anatomy.ts';
import { keyframedClip, type Clip } from '../../ragdoll/clips/clip.ts';
import { gaitClip } from '../../ragdoll/clips/gait-clip.ts';
import { GAITS } from '../../ragdoll/clips/gaits.ts';
import type { Skeleton } from '../../ragdoll/posture.ts';
import type { Input, JointLink, Values, ValuesOf } from '../declaration.ts';
import { choice, flag, group, link, links, number, vector } from '../inputs.ts';
import { TRACKS, type ClipLink } from './clip.ts';

const plays = (values: Values): boolean => values.mode !== 'limp';
const hasNoClipWired = (values: Values): boolean => !(values.clips as ClipLink[]).some((clip) => clip.enabled);

const limpParts: Input<readonly string[]> = {
  kind: 'choices',
  label: 'Limp parts',
  help: 'The parts that go limp, each with all that hangs from it. With none chosen, the whole figure does.',
  default: [],
  timing: 'fixed',
  choices: SEGMENTS.slice(1).map(({ id }) => ({ value: asName(id), label: inWords(id) })),
};

export const animationInputs = {
  clips: links<ClipLink>('clip', 'Clips', 'Clips of your own. The first that is switched on plays instead of Clip.'),
  ...group(
    { section: 'Animation' },
    {
      mode: choice(
        'Mode',
        'Animated, it follows the clip whatever it meets. Powered, only its pelvis does, and motors pull the rest along.',
        { animated: 'Animated', powered: 'Powered', limp: 'Limp' },
      ),
      clip: choice(
        'Clip',
        'What it plays. A limp ragdoll starts in the pose of this clip.',
        { idle: 'Idle', walk: 'Walk', run: 'Run', stand: 'Stand still' },
        { applies: hasNoClipWired },
      ),
      phase: number('Phase', 'The share of the clip at which it starts.', 0, {
        timing: 'start',
        min: 0,
        max: 1,
        slider: [0, 1],
      }),
      pace: number('Pace', 'How fast the clip plays.', 1, { min: 0, max: 100, slider: [0, 2], applies: plays }),
      travels: flag('Travels', 'Switched off, it walks or runs on the spot.', true, { applies: plays }),
      steer: number('Steer', 'Turns it to its left as it goes.', 0, {
        quantity: 'angularSpeed',
        slider: [-180, 180],
        applies: plays,
      }),
      strength: number(
        'Strength',
        'The most torque of a hip, when powered or stumbling. Other joints have their share.',
        null,
        {
          quantity: 'torque',
          none: 'By its size',
          min: 0,
          slider: [0, 600],
          applies: plays,
        },
      ),
    },
  ),
  ...group(
    { section: 'Going limp', applies: plays },
    {
      goLimp: flag('Go limp', 'Goes limp when this turns true, at the speed that it had.', false, { trigger: true }),
      recover: flag('Recover', 'Blends from where it lies back into the clip when this turns true.', false, {
        trigger: true,
      }),
      limpOnHit: number(
        'Limp on a hit of',
        'Goes limp as a body meets it with more than this momentum, seen from the part that is hit. 0: never.',
        30,
        {
          quantity: 'impulse',
          min: 0,
          slider: [0, 200],
        },
      ),
      stumble: number('Stumble', 'How long its strength takes to fail when the whole figure goes limp.', 0.5, {
        quantity: 'time',
        min: 0,
        slider: [0, 2],
      }),
      recoverAfter: number('Recover after', 'Recovers by itself when it has been limp this long.', null, {
        quantity: 'time',
        none: 'Never',
        min: 0,
        slider: [0, 10],
      }),
      blendTime: number('Blend time', 'How long it takes to recover.', 1.5, {
        quantity: 'time',
        min: 0.01,
        slider: [0.1, 4],
      }),
      limpParts,
    },
  ),
  ...group(
    { section: 'Pose', timing: 'start' },
    {
      position: vector('Position', 'Of the ground under its hips, at the start.', [0, 0, 0], {
        quantity: 'length',
        space: 'point',
        timing: 'start',
      }),
      rotation: vector('Rotation', 'Euler angles in the order XYZ. Unturned, it faces +z.', [0, 0, 0], {
        quantity: 'angle',
        space: 'rotation',
        timing: 'start',
      }),
    },
  ),
};

export const JOINT_NAMES = SEGMENTS.map(({ joint }) => joint && asName(joint.id));

const jointInputs: Record<string, Input> = Object.fromEntries(
  SEGMENTS.flatMap(({ index, id, parent, joint }) => {
    if (!joint) return [];
    const [a, b] = [SEGMENTS[parent].id, id].map((each) => inWords(each).toLowerCase());
    const input = link<JointLink>('joint', inWords(joint.id), `The joint whose A is the ${a} and B the ${b}.`, {
      timing: 'start',
    });
    return [[JOINT_NAMES[index], input]];
  }),
);

const legLength = number('Leg length', 'From the ground to the hips, standing straight.', 0.93, {
  quantity: 'length',
  timing: 'start',
  min: 0.01,
  section: 'Pose',
});

export const animatorInputs = { ...jointInputs, ...animationInputs, legLength };

type AnimationValues = ValuesOf<typeof animationInputs>;
export type AnimatorValues = AnimationValues & { readonly legLength: number };

/** The id of the joint that each segment hangs by. */
export const jointsOf = (values: Values): (string | undefined)[] =>
  JOINT_NAMES.map((name) => name && (values[name] as JointLink | undefined)?.node);

/** `name` tells one clip from another. */
export function chosenClip(
  values: AnimationValues,
  skeleton: Skeleton,
  legLength: number,
): { name: string; clip: Clip } {
  const wired = values.clips.find((clip) => clip.enabled);
  if (!wired) return { name: values.clip, clip: gaitClip(GAITS[values.clip], skeleton, legLength) };
  const path = wired.path.map((key) => scale(key, legLength));
  const tracks = TRACKS.map((name) => (wired as Values)[name] as readonly Vec3[]);
  return { name: `${wired.node}.clip`, clip: keyframedClip({ ...wired, path, tracks }) };
}

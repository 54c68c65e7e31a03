// Joints that are two frames, locked but for some slides and turns.
import type { Freedom } from '../../../engine/joints/definition.ts';
import { fromAxisAndNormal, rotate } from '../../../engine/math/quaternion.ts';
import { Y_AXIS, type Vec3 } from '../../../engine/math/vector.ts';
import type { Inputs, NodeType, Start, Values, ValuesOf } from '../declaration.ts';
import { group, vector } from '../inputs.ts';
import { measureOf } from '../quantities.ts';
import { defineJoint, type JointHeading } from './define-joint.ts';
import type { Frames, SourcedSettings } from './joint-form.ts';
import { bodyEnds, commonInputs, type JointValues } from './joint-inputs.ts';
import { freedomOutputs, type JointOutputs, type MainLabels } from './joint-outputs.ts';
import { commonSettings } from './joint-settings.ts';
import { reversedInput, withReversals } from './reversal.ts';

export function defaultAnchor(values: Values, start: Start): Vec3 {
  const { a, b } = values as JointValues;
  return start.pose(b ?? a).position;
}

export const anchorInput = vector(
  'Anchor',
  'Where the bodies are joined. Unless set: the origin of B, or of A when B is the world.',
  null,
  {
    quantity: 'length',
    timing: 'attach',
    space: 'point',
    section: 'Frame',
    none: 'At the body',
    automatic: (values, _, start) => defaultAnchor(values, start),
  },
);

const DIRECTION = { direction: true, timing: 'attach', space: 'direction' } as const;

const frameInputs = (axis: string, normal: string) => ({
  anchor: anchorInput,
  ...group(
    { section: 'Frame' },
    {
      axis: vector('Axis', axis, [0, 0, 1], DIRECTION),
      normal: vector('Normal', `${normal} Unless set: +y made square to the axis, or +x if they are parallel.`, null, {
        ...DIRECTION,
        none: 'Automatic',
        automatic: (values) => rotate(fromAxisAndNormal(values.axis as Vec3), Y_AXIS),
      }),
    },
  ),
  ...group(
    { section: 'Frame of B', none: 'Same as A' },
    {
      anchorB: vector('Anchor of B', 'Gives B its own anchor. The freedoms are zero where the two frames meet.', null, {
        quantity: 'length',
        timing: 'attach',
        space: 'point',
      }),
      axisB: vector('Axis of B', 'Gives B its own axis.', null, DIRECTION),
      normalB: vector('Normal of B', 'Gives B its own normal, as for a door that starts ajar.', null, DIRECTION),
    },
  ),
});

type FrameValues = JointValues & ValuesOf<ReturnType<typeof frameInputs>>;

function framesOf(values: FrameValues, start: Start): Frames {
  const { anchor, axis, normal, anchorB, axisB, normalB } = values;
  const frameA = {
    position: anchor ?? defaultAnchor(values, start),
    quaternion: fromAxisAndNormal(axis, normal ?? undefined),
  };
  if (!anchorB && !axisB && !normalB) return { frameA, frameB: frameA };
  const quaternion = fromAxisAndNormal(axisB ?? axis, normalB ?? normal ?? undefined);
  return { frameA, frameB: { position: anchorB ?? frameA.position, quaternion } };
}

interface FrameJoint<I extends Inputs> extends JointHeading {
  /** The main one first. */
  readonly free: readonly Freedom[] | ((values: ValuesOf<I>) => readonly Freedom[]);
  /** With a function for `free`: all that it may list. */
  readonly possible?: readonly Freedom[];
  /** What the axis and the normal mean in this joint. */
  readonly axis?: string;
  readonly normal?: string;
  readonly inputs?: I;
  readonly card?: NodeType['card'];
  readonly mainLabels?: MainLabels;
  readonly positions?: JointOutputs;
  readonly pinInA?: Freedom;
  /** Freedoms that only a spring holds, and that nothing else can act on. */
  readonly flexes?: (values: ValuesOf<I>) => readonly Freedom[];
  readonly settings?: (values: ValuesOf<I>) => Partial<SourcedSettings>;
}

export function defineFrameJoint<I extends Inputs = Record<never, never>>(joint: FrameJoint<I>): NodeType {
  const { type, title, help, aliases, mainLabels, positions, free, flexes, pinInA, settings } = joint;
  const { axis = 'The x of the joint.', normal = 'The y of the joint.' } = joint;
  const freedoms = typeof free === 'function' ? free : () => free;
  const possible = typeof free === 'function' ? (joint.possible ?? []) : free;
  const { limit, motor, breakage, ...rest } = commonInputs((values) => freedoms(values as ValuesOf<I>).length > 0);
  return defineJoint<FrameValues & ValuesOf<I>>({
    ...{ type, title, help, aliases, mainLabels, positions },
    // The joint's own inputs come before the common ones, and replace those of the same name.
    inputs: {
      ...bodyEnds,
      limit,
      motor,
      breakage,
      ...frameInputs(axis, normal),
      ...(possible.length > 1 && { reversed: reversedInput(possible) }),
      ...joint.inputs,
      ...rest,
      ...joint.inputs,
    },
    outputs: (form) => (possible.length > 1 ? freedomOutputs(possible, form) : {}),
    card: joint.card ?? {
      values: ['axis', 'damping', 'friction'],
      onceSet: ['damping', 'friction'],
      reading: 'position',
    },
    form: {
      kind: 'frame',
      freedoms,
      measure: (values) => measureOf(freedoms(values)[0] ?? 'x'),
      plan(values, start) {
        const all = [...freedoms(values), ...(flexes?.(values) ?? [])];
        return {
          kind: 'frame',
          free: all,
          pinInA: all.find((freedom) => freedom === pinInA),
          ...framesOf(values, start),
        };
      },
      settings: (values) => ({
        ...withReversals(commonSettings(values, freedoms(values)), values),
        ...settings?.(values),
      }),
    },
  });
}

// Joints between two points, whose one freedom is a distance.
import type { Freedom } from '../../../engine/joints/definition.ts';
import { IDENTITY } from '../../../engine/math/quaternion.ts';
import { distance } from '../../../engine/math/vector.ts';
import type { Inputs, NodeType, Start, Values, ValuesOf } from '../declaration.ts';
import { number, vector } from '../inputs.ts';
import { defineJoint, type JointHeading } from './define-joint.ts';
import type { Frames, JointForm, JointPlan, SourcedSettings } from './joint-form.ts';
import { bodyEnds, commonInputs, type JointValues } from './joint-inputs.ts';
import type { JointOutputs } from './joint-outputs.ts';
import { commonSettings } from './joint-settings.ts';

export const ALONG: readonly Freedom[] = ['x'];

const endInput = (end: 'a' | 'b', frame: keyof Frames) =>
  vector(
    `Anchor ${end.toUpperCase()}`,
    `Where it is tied to ${end.toUpperCase()}, in the rig’s coordinates, with y up. Unless set: the origin of that body.`,
    null,
    {
      quantity: 'length',
      timing: 'attach',
      space: 'point',
      section: 'Ends',
      none: 'Automatic',
      automatic: (values, _, start) => endsOf(values, start)[frame].position,
    },
  );

const endInputs = { anchorA: endInput('a', 'frameA'), anchorB: endInput('b', 'frameB') };

type DistanceValues = JointValues & ValuesOf<typeof endInputs>;

export function endsOf(values: Values, start: Start): Frames {
  const { a, b, anchorA, anchorB } = values as JointValues &
    Record<'anchorA' | 'anchorB', Frames['frameA']['position'] | null>;
  return {
    frameA: { position: anchorA ?? start.pose(a).position, quaternion: IDENTITY },
    frameB: { position: anchorB ?? start.pose(b).position, quaternion: IDENTITY },
  };
}

export const lengthInput = (help: string) =>
  number('Length', `${help} Unless set: the distance at the start, and anew at each Attach.`, null, {
    quantity: 'length',
    section: 'Ends',
    none: 'Automatic',
    min: 0,
    slider: [0, 10],
    automatic(values, _, start) {
      const { frameA, frameB } = endsOf(values, start);
      return distance(frameA.position, frameB.position);
    },
  });

const LENGTH_OUTPUT: JointOutputs = {
  length: {
    kind: 'number',
    label: 'Length',
    help: 'Its length at rest, which a winch changes.',
    quantity: 'length',
    read: (joint) => joint.length,
  },
};

interface DistanceJoint<I extends Inputs> extends JointHeading, Pick<NodeType, 'card'> {
  readonly type: Exclude<JointForm['kind'], 'frame' | 'path' | 'coupling'>;
  readonly inputs: I;
  readonly positions?: JointOutputs;
  readonly plan: (ends: Frames, values: ValuesOf<I>) => JointPlan;
  readonly settings: (values: DistanceValues & ValuesOf<I>, common: SourcedSettings) => Partial<SourcedSettings>;
}

export function defineDistanceJoint<I extends Inputs>({
  inputs,
  plan,
  settings,
  ...heading
}: DistanceJoint<I>): NodeType {
  const { limit, motor, breakage, ...rest } = commonInputs(() => true);
  return defineJoint<DistanceValues & ValuesOf<I>>({
    ...heading,
    inputs: { ...bodyEnds, limit, motor, breakage, ...endInputs, ...inputs, ...rest, ...inputs },
    outputs: () => LENGTH_OUTPUT,
    form: {
      kind: heading.type,
      freedoms: () => ALONG,
      measure: () => 'slide',
      plan: (values, start) => plan(endsOf(values, start), values),
      settings(values) {
        const common = commonSettings(values, ALONG);
        return { ...common, ...settings(values, common) };
      },
    },
  });
}

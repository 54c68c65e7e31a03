// Joints that tie the position of one joint to that of another.
import type { Input, Inputs, JointLink, NodeType, ValuesOf } from '../declaration.ts';
import { nameJoint } from '../drives/freedom.ts';
import { link, number } from '../inputs.ts';
import { engineUnit, measureOf, POSITION, type Measure } from '../quantities.ts';
import { defineJoint, type JointHeading } from './define-joint.ts';
import { commonInputs, type CommonValues } from './joint-inputs.ts';
import { commonSettings } from './joint-settings.ts';

const EXAMPLES = { turn: 'a hinge', slide: 'a slider' };

export const mainMeasure = (joint: JointLink | undefined): Measure => measureOf(joint?.freedoms[0] ?? 'rx');

/** A socket for a joint that moves; with `measure`, for one whose main freedom is of that sort. */
export function coupledJoint(label: string, help: string, measure?: Measure): Input<JointLink | undefined> {
  return link<JointLink>('joint', label, help, {
    timing: 'start',
    refuses(joint) {
      const mend = `Wire ${EXAMPLES[measure ?? 'turn']} here.`;
      if (joint.freedoms.length === 0) return `${nameJoint(joint)} has no free motion to pass on. ${mend}`;
      return measure && mainMeasure(joint) !== measure ? `${nameJoint(joint)} does not ${measure}. ${mend}` : undefined;
    },
  });
}

type Ends = Readonly<Record<'a' | 'b', Input<JointLink | undefined>>>;

interface Coupling<I extends Inputs & Ends> extends JointHeading, Pick<NodeType, 'card'> {
  readonly inputs: I;
  /** In the engine's units. */
  readonly ratio: (values: ValuesOf<I>) => number;
}

const offset = number('Offset', 'The position of B when A is at zero.', 0, {
  quantity: POSITION,
  slider: { turn: [-180, 180], slide: [-5, 5] },
});

export function defineCoupling<I extends Inputs & Ends>({ inputs, ratio, ...heading }: Coupling<I>): NodeType {
  return defineJoint<CommonValues & ValuesOf<I> & ValuesOf<Ends> & { offset: number }>({
    ...heading,
    inputs: { ...inputs, offset, ...commonInputs(() => false) },
    form: {
      kind: 'coupling',
      freedoms: () => [],
      measure: ({ b }) => (b || heading.type === 'gear' ? mainMeasure(b) : 'slide'),
      plan: ({ a, b }) => ({ kind: 'coupling', jointA: a!.node, jointB: b!.node }),
      settings: (values) => ({
        ...commonSettings(values, []),
        ratio: ratio(values),
        offset: values.offset * engineUnit(mainMeasure(values.b)),
      }),
    },
    check({ a, b }, report) {
      if (!a || !b)
        report.idle(a ? 'b' : 'a', 'it needs two joints. Wire the joint output of one to a, and of another to b.');
      else if (a.node === b.node) report.error('b', `it couples "${a.node}" to itself. Wire another joint to B.`);
      else return true;
      return false;
    },
  });
}

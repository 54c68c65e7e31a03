// What a chain and a bridge share: a row of bodies between two points, with a joint before each and after the last.
import type { Quat } from '../../../engine/math/quaternion.ts';
import { add, distance, normalize, scale, subtract, type Vec3 } from '../../../engine/math/vector.ts';
import { bodyInputs } from '../bodies/body-inputs.ts';
import type { Inputs, NodeType, Start, Values, ValuesOf } from '../declaration.ts';
import { flag, group, link, number, SMALLEST, vector } from '../inputs.ts';
import { commonInputs } from '../joints/joint-inputs.ts';
import { eulerDegrees } from '../placement.ts';
import type { Blueprint, Params } from './blueprint.ts';
import { ALL_BODIES, defineGenerator, JOINT_READINGS, relayedBody } from './generator.ts';
import { driveInputs, DRIVES, eachBodyInputs, liveNames, paramsFor } from './shared-inputs.ts';
import { acrossSpan, spanPoints } from './span.ts';

/** Where the ends are when neither a value nor a body says. */
export interface DefaultEnds {
  readonly start: Vec3;
  readonly reach: Vec3;
  readonly pinEnd: boolean;
  readonly slack: number;
}

export function endsOf(values: Values, rig: Start, defaults: DefaultEnds): [start: Vec3, end: Vec3] {
  const { a, b, start, end } = values as Record<'a' | 'b', string | undefined> & Record<'start' | 'end', Vec3 | null>;
  const first = start ?? (a ? rig.pose(a).position : defaults.start);
  return [first, end ?? (b ? rig.pose(b).position : add(first, defaults.reach))];
}

export const heldBodies = {
  a: link<string>('body', 'A', 'The body that its start is pinned to.', { timing: 'start', none: 'no body' }),
  b: link<string>('body', 'B', 'The body that its end is pinned to.', { timing: 'start', none: 'no body' }),
};

export function endInputs(defaults: DefaultEnds) {
  const point = (label: string, help: string, end: 0 | 1) =>
    vector(label, help, null, {
      quantity: 'length',
      timing: 'start',
      space: 'point',
      none: 'Automatic',
      automatic: (values, _, rig) => endsOf(values, rig, defaults)[end],
    });
  const pin = (end: string, body: string, initial: boolean) =>
    flag(`Pin the ${end}`, `With no ${body}: whether its ${end} is pinned to the world.`, initial, {
      timing: 'start',
      applies: (values) => values[body] === undefined,
    });
  const slack = 'How much longer it is than the way between its ends. It starts hanging in an arc.';
  return group(
    { section: 'Ends' },
    {
      start: point('Start', `Unless set: the origin of a, or else [${defaults.start.join(', ')}].`, 0),
      end: point('End', `Unless set: the origin of B, or else ${defaults.reach[0]} m along x from the start.`, 1),
      slack: number('Slack', slack, defaults.slack, { quantity: 'length', timing: 'start', min: 0, slider: [0, 5] }),
      pinStart: pin('start', 'a', true),
      pinEnd: pin('end', 'b', defaults.pinEnd),
    },
  );
}

/** The directions at one body of the row, and its share of the length. */
export interface Stretch {
  readonly along: Vec3;
  readonly across: Vec3;
  readonly pitch: number;
}

interface Span<I extends Inputs> extends Pick<NodeType, 'type' | 'title' | 'help' | 'aliases' | 'card'> {
  /** What one of its bodies is called, in ids and labels. */
  readonly piece: string;
  readonly ends: DefaultEnds;
  readonly color: string;
  /** They include `mass`, of the whole. */
  readonly inputs: I;
  count(values: ValuesOf<I>): number;
  body(values: ValuesOf<I>, stretch: Stretch): { readonly shape: Params; readonly quaternion: Quat };
  joint(values: ValuesOf<I>): 'ball' | 'hinge';
}

const JOINT_INPUTS = commonInputs(() => true);
const resistanceInputs = {
  jointDamping: { ...JOINT_INPUTS.damping, label: 'Joint damping', help: 'Viscous resistance in each joint.' },
  jointFriction: { ...JOINT_INPUTS.friction, label: 'Joint friction', help: 'Dry resistance in each joint.' },
};

export function defineSpan<I extends Inputs>(span: Span<I>): NodeType {
  const { type, title, help, aliases, card, piece, ends } = span;
  const eachBody = eachBodyInputs(span.color);
  const common = { ...heldBodies, ...driveInputs, ...endInputs(ends) };
  type SpanValues = ValuesOf<typeof common & typeof resistanceInputs> & ValuesOf<I>;

  function make(values: SpanValues, blueprint: Blueprint, rig: Start): void {
    const [count, joint] = [span.count(values), span.joint(values)];
    const [start, end] = endsOf(values, rig, ends);
    const points = spanPoints(start, end, count, distance(start, end) + values.slack);
    const [pitch, across] = [distance(points[0], points[1]), acrossSpan(start, end)];
    const along = (i: number): Vec3 => normalize(subtract(points[i], points[i - 1]));
    const ofBodies = paramsFor(bodyInputs, eachBody, values);
    const ofPins = { damping: values.jointDamping || undefined, friction: values.jointFriction || undefined };
    const passedToBodies = liveNames(eachBody);
    const mass = Math.max(SMALLEST, (values.mass as number) / count);

    for (let i = 1; i <= count; i++) {
      const { shape, quaternion } = span.body(values, { along: along(i), across, pitch });
      const position = scale(add(points[i - 1], points[i]), 0.5);
      blueprint.add(`${piece}-${i}`, 'body', {
        ...shape,
        mass,
        position,
        rotation: eulerDegrees(quaternion),
        ...ofBodies,
      });
      blueprint.passAll(passedToBodies, `${piece}-${i}`);
      blueprint.expose('bodies', `${piece}-${i}.body`);
    }
    const [first, last] = [values.a || values.pinStart ? 1 : 2, values.b || values.pinEnd ? count + 1 : count];
    for (let i = first; i <= last; i++) {
      const pin = `pin-${i}`;
      const frame = joint === 'hinge' ? { axis: across } : { axis: along(Math.min(i, count)), normal: across };
      blueprint.add(pin, joint, { anchor: points[i - 1], ...frame, ...ofPins });
      if (i > 1) blueprint.wire(`${piece}-${i - 1}.body`, `${pin}.a`);
      else blueprint.pass('a', `${pin}.a`);
      if (i <= count) blueprint.wire(`${piece}-${i}.body`, `${pin}.b`);
      else blueprint.pass('b', `${pin}.b`);
      blueprint.passAll(DRIVES, pin);
      blueprint.pass('jointDamping', `${pin}.damping`);
      blueprint.pass('jointFriction', `${pin}.friction`);
    }
    blueprint.expose('first', `${piece}-1.body`);
    blueprint.expose('last', `${piece}-${count}.body`);
  }

  return defineGenerator<Inputs>({
    ...{ type, title, help, aliases, card },
    inputs: { ...common, ...span.inputs, ...resistanceInputs, ...eachBody },
    outputs: {
      first: { ...relayedBody(`First ${piece}`, 'The body at its start.'), offCard: true },
      last: relayedBody(`Last ${piece}`, 'The body at its end.'),
      bodies: ALL_BODIES,
      ...JOINT_READINGS,
    },
    check(values, report, rig) {
      const count = span.count(values as SpanValues);
      const length = distance(...endsOf(values, rig, ends)) + (count > 1 ? (values.slack as number) : 0);
      if (length < 1e-4 * Math.min(count, 100)) {
        report.error('end', `its ends are too near to fit its ${piece}s. Move the end away, or give it slack.`);
      }
    },
    size(values) {
      const count = span.count(values as SpanValues);
      return { bodies: count, nodes: 2 * count + 1 };
    },
    make: (values, blueprint, graph) => make(values as SpanValues, blueprint, graph.start),
  });
}

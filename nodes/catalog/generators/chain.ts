import { fromBasis, toEuler } from '../../../engine/math/quaternion.ts';
import { add, cross, distance, normalize, scale, subtract, type Vec3 } from '../../../engine/math/vector.ts';
import { bodyInputs } from '../bodies/body-inputs.ts';
import type { Start, Values, ValuesOf } from '../declaration.ts';
import { choice, flag, group, link, number, SMALLEST, vector } from '../inputs.ts';
import { commonInputs } from '../joints/joint-inputs.ts';
import { DEGREE } from '../quantities.ts';
import type { Blueprint } from './blueprint.ts';
import { ALL_BODIES, defineGenerator, JOINT_READINGS, relayedBody } from './generator.ts';
import { driveInputs, DRIVES, eachBodyInputs, liveNames, paramsFor, resistanceInputs } from './shared-inputs.ts';
import { acrossSpan, spanPoints } from './span.ts';

const DEFAULT_START: Vec3 = [0, 3, 0];
const DEFAULT_REACH: Vec3 = [2, 0, 0];

function endsOf(values: Values, rig: Start): [start: Vec3, end: Vec3] {
  const { a, b, start, end } = values as Record<'a' | 'b', string | undefined> & Record<'start' | 'end', Vec3 | null>;
  const first = start ?? (a ? rig.pose(a).position : DEFAULT_START);
  return [first, end ?? (b ? rig.pose(b).position : add(first, DEFAULT_REACH))];
}

const END = { quantity: 'length', space: 'point', none: 'At the body' } as const;
const eachLink = eachBodyInputs('#9aa5b1');

const inputs = {
  a: link<string>('body', 'A', 'The body that its start is pinned to. Left empty, it is the world.', {
    timing: 'start',
  }),
  b: link<string>('body', 'B', 'The body that its end is pinned to. Left empty, the end is loose.', {
    timing: 'start',
  }),
  ...driveInputs,
  ...group(
    { section: 'Ends' },
    {
      start: vector('Start', 'Unless set: the origin of a, or 3 m above the origin of the rig.', null, {
        ...END,
        timing: 'start',
        automatic: (values, _, rig) => endsOf(values, rig)[0],
      }),
      end: vector('End', 'Unless set: the origin of b, or 2 m along x from the start.', null, {
        ...END,
        timing: 'start',
        automatic: (values, _, rig) => endsOf(values, rig)[1],
      }),
      slack: number('Slack', 'How much longer it is than the way between its ends. It starts hanging in an arc.', 0, {
        quantity: 'length',
        timing: 'start',
        min: 0,
        slider: [0, 5],
      }),
      pinStart: flag('Pin the start', 'With no a: whether its start is pinned to the world.', true, {
        timing: 'start',
        applies: (values) => values.a === undefined,
      }),
      pinEnd: flag('Pin the end', 'With no b: whether its end is pinned to the world.', false, {
        timing: 'start',
        applies: (values) => values.b === undefined,
      }),
    },
  ),
  ...group(
    { section: 'Links' },
    {
      links: number('Links', 'How many there are.', 10, { timing: 'start', integer: true, min: 1, slider: [1, 100] }),
      joint: choice(
        'Joint',
        'Balls bend every way, and take a cone limit. Hinges bend in one upright plane.',
        { ball: 'Ball', hinge: 'Hinge' },
        { timing: 'fixed' },
      ),
      radius: number('Radius', 'Of each link, which is a capsule. Short links are made thinner, to fit.', 0.04, {
        quantity: 'length',
        timing: 'start',
        min: 0.001,
        slider: [0.01, 0.2],
      }),
      mass: number('Mass', 'Of the whole chain.', 5, {
        quantity: 'mass',
        timing: 'start',
        min: 0.001,
        slider: [0.1, 100],
      }),
    },
  ),
  ...resistanceInputs,
  ...eachLink,
};

type ChainValues = ValuesOf<typeof inputs>;

const JOINT_INPUTS = commonInputs(() => true);
const PASSED_TO_PINS = [...DRIVES, ...liveNames(resistanceInputs)];

function make(values: ChainValues, blueprint: Blueprint, rig: Start): void {
  const { links, a, b } = values;
  const [start, end] = endsOf(values, rig);
  const points = spanPoints(start, end, links, distance(start, end) + values.slack);
  const pitch = distance(points[0], points[1]);
  const across = acrossSpan(start, end);
  const along = (link: number): Vec3 => normalize(subtract(points[link], points[link - 1]));
  // A link reaches half its radius past each pin. It must stay clear of the next but one.
  const radius = Math.min(values.radius, 0.4 * pitch);
  const ofLinks = paramsFor(bodyInputs, eachLink, values);
  const ofPins = paramsFor(JOINT_INPUTS, resistanceInputs, values);

  for (let i = 1; i <= links; i++) {
    blueprint.add(`link-${i}`, 'body', {
      shape: 'capsule',
      radius,
      length: pitch - radius,
      mass: Math.max(SMALLEST, values.mass / links),
      position: scale(add(points[i - 1], points[i]), 0.5),
      rotation: scale(toEuler(fromBasis(cross(along(i), across), along(i))), 1 / DEGREE),
      ...ofLinks,
    });
    blueprint.passAll(liveNames(eachLink), `link-${i}`);
    blueprint.expose('bodies', `link-${i}.body`);
  }
  const [first, last] = [a || values.pinStart ? 1 : 2, b || values.pinEnd ? links + 1 : links];
  for (let i = first; i <= last; i++) {
    const pin = `pin-${i}`;
    const frame = values.joint === 'hinge' ? { axis: across } : { axis: along(Math.min(i, links)), normal: across };
    blueprint.add(pin, values.joint, { anchor: points[i - 1], ...frame, ...ofPins });
    if (i > 1) blueprint.wire(`link-${i - 1}.body`, `${pin}.a`);
    else blueprint.pass('a', `${pin}.a`);
    if (i <= links) blueprint.wire(`link-${i}.body`, `${pin}.b`);
    else blueprint.pass('b', `${pin}.b`);
    blueprint.passAll(PASSED_TO_PINS, pin);
  }
  blueprint.expose('first', 'link-1.body');
  blueprint.expose('last', `link-${links}.body`);
}

export const chain = defineGenerator({
  type: 'chain',
  title: 'Chain',
  help: 'Rigid links from one point to another. It makes the bodies link-1, link-2… and before each a joint, pin-1, pin-2…',
  aliases: ['links', 'rope', 'tail', 'tentacle', 'generator'],
  inputs,
  outputs: {
    first: { ...relayedBody('First link', 'The body at its start.'), offCard: true },
    last: relayedBody('Last link', 'The body at its end.'),
    bodies: ALL_BODIES,
    ...JOINT_READINGS,
  },
  card: { values: ['links', 'joint', 'mass'], reading: 'force' },
  check(values, report, rig) {
    const length = distance(...endsOf(values, rig)) + (values.links > 1 ? values.slack : 0);
    if (length < 1e-4 * values.links) {
      report.error('end', 'its ends are too near to fit its links. Move the end away, or give it slack.');
    }
  },
  size: ({ links }) => ({ bodies: links, nodes: 2 * links + 1 }),
  make: (values, blueprint, graph) => make(values, blueprint, graph.start),
});

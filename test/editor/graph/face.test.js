import { expect, test } from 'vitest';
import { facesOf } from '../../../editor/graph/scene/faces.ts';
import { viewRig } from '../../../nodes/analysis/rig-view.ts';
import { rigOf } from '../../nodes/building/rigs.js';

const rowsOf = (rig, id) =>
  facesOf(rig)
    .get(id)
    .rows.map(({ key }) => key);

test.each([
  ['rope', 'out length'],
  ['rod', 'out position'],
])('a %s with a motor shows its present length in place of its starting one', (type, reading) => {
  const nodes = { load: ['body'], cord: [type], winch: ['motor'] };
  const [plain, driven] = [[], ['winch.motor>cord.motor']].map((wires) =>
    rowsOf(rigOf(nodes, ['load.body>cord.b', ...wires]), 'cord'),
  );
  expect(plain).toContain('in length');
  expect(driven.toSorted()).toEqual([...plain, 'in motor'].map((key) => (key === 'in length' ? reading : key)).sort());
});

test('a joint offers in one row whichever of a limit, a motor and a breakage it lacks', () => {
  const nodes = { pin: ['hinge'], limit: ['limit'], motor: ['motor'], breakage: ['breakage'] };
  const rowsWith = (...kinds) =>
    facesOf(
      rigOf(
        nodes,
        kinds.map((kind) => `${kind}.${kind}>pin.${kind}`),
      ),
    )
      .get('pin')
      .rows.slice(2, -2)
      .map(({ offers, label }) => offers?.map(({ name }) => name) ?? label);
  expect(rowsWith()).toEqual([['limit', 'motor', 'breakage']]);
  expect(rowsWith('motor')).toEqual([['limit', 'breakage'], 'Motor']);
  expect(rowsWith('motor', 'limit', 'breakage')).toEqual(['Limit', 'Motor', 'Breakage']);
});

test('a ball with a cone shows the swing that the cone limits', () => {
  const [free, limited] = [[], ['cone.limit>hitch.limit']].map((wires) =>
    rowsOf(rigOf({ load: ['body'], hitch: ['ball'], cone: ['coneLimit'] }, ['load.body>hitch.b', ...wires]), 'hitch'),
  );
  expect([free.at(-1), limited.at(-1)]).toEqual(['out force', 'out swing']);
});

test('a cone shows its second swing once it has one', () => {
  const rig = rigOf({ round: ['coneLimit'], oval: ['coneLimit', { swingZ: 25 }] });
  expect(rowsOf(rig, 'round')).toEqual(['in swing', 'in twistMin', 'in twistMax']);
  expect(rowsOf(rig, 'oval')).toEqual(['in swing', 'in swingZ', 'in twistMin', 'in twistMax']);
});

test('a ball calls its main reading its twist', () => {
  const view = viewRig(rigOf({ ball: ['ball'], hinge: ['hinge'] }));
  const labelOf = (id) => view.node(id).outputs.find(({ name }) => name === 'position').label;
  expect([labelOf('ball'), labelOf('hinge')]).toEqual(['Twist', 'Angle']);
});

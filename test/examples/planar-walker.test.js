import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseRig, simulate } from '../../nodes/index.ts';

// Across the plane, a hinge's rows have only rounding error for their mobility, and a sweep must not divide by it.
test('the walker stays whole under the soft solver, when a planar world stands in for its guides', () => {
  const file = JSON.parse(readFileSync('examples/gameplay/jansen-walker.rig.json', 'utf8'));
  for (const rig of [file, ...Object.values(file.subrigs)]) {
    const guides = rig.nodes.filter(({ type }) => type === 'planar').map(({ id }) => id);
    rig.nodes = rig.nodes.filter(({ id }) => !guides.includes(id));
    rig.wires = rig.wires.filter(({ from, to }) => ![from, to].some((end) => guides.includes(end.split('.')[0])));
  }
  Object.assign(file.nodes.find(({ type }) => type === 'world').params, { planar: true, solver: 'soft' });
  const sim = simulate(parseRig(JSON.stringify(file)).rig);
  for (let step = 0; step < 120; step++) sim.step();
  expect(sim.problems).toEqual([]);
  expect(Math.max(...sim.bodies().map(({ position }) => Math.hypot(...position)))).toBeLessThan(5);
});

import { expect, test } from 'vitest';
import { newHooks, widenToShow } from '../../../editor/viewport/camera/new-hooks.ts';
import { View } from '../../../editor/viewport/scene/view.ts';
import { Simulation } from '../../../nodes/simulation/simulation.ts';
import { rigOf } from '../../nodes/building/rigs.js';

function momentOf(wires, height = 5) {
  const nodes = { box: ['body', { position: [0, 2, 0] }], coil: ['spring', { anchorA: [0, height, 0] }] };
  const simulation = new Simulation(rigOf(nodes, wires));
  return { scene: simulation.scene(), frame: simulation.frame() };
}

test('the view backs away to show the hook of a spring that has just been wired, and only then', () => {
  const [loose, hung, edited] = [[], ['box.body>coil.b'], ['box.body>coil.b']].map((wires) => momentOf(wires));
  const selected = new Set(['coil']);
  expect(newHooks(edited, hung, selected)).toEqual([]);
  expect(newHooks(hung, loose, new Set())).toEqual([]);
  const hooks = newHooks(hung, loose, selected);
  expect(hooks).toEqual([[0, 5, 0]]);

  const view = new View();
  view.size.set(640, 700);
  view.update();
  expect(view.project(hooks[0])[1]).toBeLessThan(0);
  expect(widenToShow(view, hooks)).toBe(true);
  expect(view.project(hooks[0])[1]).toBeGreaterThan(100);
  expect(widenToShow(view, hooks)).toBe(false);
});

test('a hook that is moved counts while its own joint is selected', () => {
  const [low, high] = [5, 8].map((height) => momentOf(['box.body>coil.b'], height));
  expect(newHooks(high, low, new Set(['coil']))).toEqual([[0, 8, 0]]);
  expect(newHooks(high, low, new Set(['box']))).toEqual([]);
});

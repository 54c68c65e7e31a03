import { expect, test, vi } from 'vitest';
import { RigPicture } from '../../../editor/viewport/scene/rig-picture.ts';
import { View } from '../../../editor/viewport/scene/view.ts';
import { Simulation } from '../../../nodes/simulation/simulation.ts';
import { PALETTES } from '../../../threejs/scene/palette.ts';
import { rigOf } from '../../nodes/building/rigs.js';

const ARM = rigOf({ arm: ['body'], pivot: ['hinge'] }, ['arm.body>pivot.b']);

/** What is drawn over the bodies while `id` is selected. */
function drawnOver(rig, id, copies, mirrors) {
  const [simulation, picture, view] = [new Simulation(rig), new RigPicture(), new View()];
  view.size.set(600, 600);
  view.update();
  const stroke = vi.spyOn(picture.pen.strokes, 'next');
  const emphasis = {
    selected: new Set([id]),
    hovered: new Set(),
    copies: new Set(copies),
    mirrors: new Set(mirrors),
    ghosts: [],
  };
  const shown = { scene: simulation.scene(), frame: simulation.frame() };
  picture.show(shown, { view, palette: PALETTES.dark, ...emphasis, gizmos: true, now: 0 });
  const outlines = new Set();
  picture.selected.traverse(({ isMesh, material }) => isMesh && outlines.add(material.stencilWrite ? 'rim' : 'edges'));
  return { outlines: [...outlines], strokes: stroke.mock.calls.length };
}

function marksOn(...shown) {
  const { outlines, strokes } = drawnOver(...shown);
  return { outlines, hasGizmos: strokes > 0 };
}

test('a selected sub-rig has one rim and no gizmos, and inside it a body has its edges', () => {
  const whole = { ...rigOf({ crane: ['subrig:arm'] }), subrigs: new Map([['arm', ARM]]) };
  expect(marksOn(whole, 'crane', ['crane'])).toEqual({ outlines: ['rim'], hasGizmos: false });
  expect(marksOn(ARM, 'arm')).toEqual({ outlines: ['edges'], hasGizmos: true });
});

test('the mirror image of a joint is marked as the joint is', () => {
  const nodes = { arm: ['body', { position: [1, 1, 0] }], pivot: ['hinge'], twin: ['mirror'] };
  const mirrored = rigOf(nodes, ['arm.body>pivot.b', 'arm.body>twin.bodies']);
  expect(drawnOver(mirrored, 'arm', [], ['twin']).strokes).toBe(2 * drawnOver(ARM, 'arm').strokes);
});

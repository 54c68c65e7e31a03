import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { parseRig, simulate } from 'rigwright';
import { treeGlb } from '../threejs/test-models.js';
import { drop, findGreen } from './model-driver.js';
import { rigOf, test } from './viewport-driver.js';

test.use({ drawn: true });

test('a body wears a model, is sized, collides by its hull, and moves the same without it', async ({
  page,
  shell,
  view,
}) => {
  await view.open(rigOf('Yard', { world: ['world', { ground: true }], crate: ['body', { position: [0, 1.2, 0] }] }));
  const section = shell.inspector.getByRole('group', { name: 'Model', exact: true });
  const green = async () => (await findGreen(page)).count;

  await view.click([0, 1.2, 0.5]);
  const chooser = page.waitForEvent('filechooser');
  await section.getByRole('button', { name: 'Choose a model…' }).click();
  await (await chooser).setFiles({ name: 'tree.glb', mimeType: 'model/gltf-binary', buffer: await treeGlb() });
  await expect(shell.field('Longest side')).toHaveValue(/^1\b/);
  await expect(section).toContainText('collides by the outlined shape');
  await expect.poll(green).toBeGreaterThan(500);
  const small = await green();

  await section.getByRole('button', { name: 'Collide by hull' }).click();
  await shell.type(shell.field('Longest side'), '200 cm');
  await expect(section).toContainText('It collides by the hull of “tree”.');
  const { violations } = await new AxeBuilder({ page }).include('.inspector').analyze();
  expect(violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')).toEqual([]);

  await view.press('Escape');
  await expect.poll(green).toBeGreaterThan(3.5 * small);
  await drop(page, { 'giant.glb': await treeGlb(100) });
  await expect(shell.notices).toContainText('does not seem to be in metres');
  const { rig } = parseRig(await shell.save());
  const heights = rig.nodes.find(({ id }) => id === 'crate').params.points.map(([, y]) => y);
  expect([Math.min(...heights), Math.max(...heights)]).toEqual([-1, 1]);
  const [dressed, bare] = [simulate(rig), simulate({ ...rig, assets: undefined })];
  for (let i = 0; i < 60; i++) for (const each of [dressed, bare]) each.step();
  expect(bare.bodies()).toHaveLength(2);
  expect(bare.bodies()).toEqual(dressed.bodies());
  expect(bare.problems).toEqual([]);

  await section.getByRole('button', { name: 'Take off' }).click();
  await expect(section).toContainText('Drop a .glb');
  expect([...parseRig(await shell.save()).rig.assets.keys()]).toEqual(['tree']);
  await page.keyboard.press('ControlOrMeta+Z');
  await expect(section).toContainText('It collides by the hull of “giant”.');
});

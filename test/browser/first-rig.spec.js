// Follows docs/first-rig.md, heading by heading, and takes its pictures.
import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { driveGraph } from './graph-driver.js';
import { test } from './pictures.js';

const PAGE = readFileSync(new URL('../../docs/first-rig.md', import.meta.url), 'utf8');

test('the first rig of the manual can be built by its steps', async ({ page, shell, view, picture }) => {
  const graph = driveGraph(page);
  const shown = (address) => shell.inspector.locator(`[data-reading="${address}"]`);
  const angle = () => view.reading('hinge');
  const play = () => view.transport.getByRole('button', { name: /^Play/ }).click();
  const pause = () => view.transport.getByRole('button', { name: /^Pause/ }).click();
  async function typeVector(name, ...values) {
    for (const [i, value] of values.entries()) await shell.type(shell.field(`${name} ${'xyz'[i]}`), value);
  }
  async function addToHinge(type) {
    await graph.settle();
    await graph
      .card('hinge')
      .getByRole('button', { name: `Add ${type}` })
      .click();
    await expect(graph.card(`hinge-${type}`)).toBeAttached();
  }
  const followed = [];
  const follow = (heading, steps) => (followed.push(heading), test.step(heading, steps));

  await shell.visit();

  await follow('1. A body', async () => {
    await shell.menu('File', 'New rig');
    await expect(shell.name).toHaveValue('');
    const { x, y } = await graph.locate([60, 200]);
    await page.mouse.dblclick(x, y);
    await graph.pick('body');
    await typeVector('Size', '2.4', '15 cm', '15 cm');
    await typeVector('Position', '0', '1', '0');
    await graph.set('body', 'Mass', '10');
  });

  await follow('2. A hinge', async () => {
    await graph.drag(graph.output('body.body'), [470, 220]);
    await graph.pick('hinge');
    await typeVector('Anchor', '-1.2', '1', '0');
    await picture('first-rig-hinge');
    await play();
    await expect.poll(angle).toBeLessThan(-22);
    await view.run('Stop at the start');
  });

  await follow('3. A limit', async () => {
    await addToHinge('limit');
    await graph.set('hinge-limit', 'Min', '0');
    await graph.set('hinge-limit', 'Max', '60');
    await play();
    await graph.select('hinge');
    await expect(shown('hinge.force')).toHaveText('98.1 N');
    await expect(shown('hinge.torque')).toHaveText('118 N·m');
    await expect.poll(angle).toBe(0);
  });

  await follow('4. A motor, and keys for it', async () => {
    await addToHinge('motor');
    await graph.set('hinge-motor', 'Max torque', '300');
    await graph.card('hinge-motor').hover();
    await graph.drag(graph.input('hinge-motor.speed'), [40, 420]);
    await graph.pick('key axis');
    await graph.set(await graph.selected().then(([id]) => id), 'Scale', '30');
    await graph.select('hinge');
    await page.keyboard.press('Shift+L');
    await page.keyboard.down('ArrowUp');
    await expect(shown('hinge.speed')).toHaveText('30.0°/s');
    await expect.poll(angle).toBe(60);
    await expect(shown('hinge.atStop')).toHaveText('yes');
    await page.keyboard.up('ArrowUp');
    await expect(shown('hinge.speed')).toHaveText('0.0°/s');
    await expect(shell.inspector.getByRole('button', { name: 'No problems' })).toBeVisible();
    await pause();
    await picture('first-rig-motor');
  });

  await follow('5. Break it', async () => {
    await view.run('Stop at the start');
    await addToHinge('breakage');
    await graph.set('hinge-breakage', 'Force', '500 N');
    await graph.set('hinge-breakage', 'Torque', 'none');
    await play();
    await expect(graph.card('hinge')).toContainText('20%');
    await graph.set('body', 'Mass', '60');
    await graph.select('hinge');
    await expect(shown('hinge.broken')).toHaveText('yes');
    await graph.select('body');
    await expect(shown('body.position')).toHaveText(/^\S+\s+0\.0[78]\s/);
    await page.keyboard.press('ControlOrMeta+Z');
    await view.run('Restart');
    await graph.select('hinge');
    await expect(shown('hinge.force')).toHaveText('98.1 N');
    await expect(shown('hinge.broken')).toHaveText('no');
  });

  await follow('6. Keep it', async () => {
    await shell.type(shell.name, 'Barrier');
    const text = await shell.save();
    const wires = await graph.wires();
    expect(wires).toHaveLength(5);
    await page.reload();
    await shell.menu('File', 'New rig');
    await expect(graph.card('hinge')).toBeHidden();
    await shell.upload(text, 'barrier.rig.json');
    await expect(shell.name).toHaveValue('Barrier');
    await expect.poll(graph.wires).toEqual(wires);
    expect(await shell.save()).toBe(text);
  });

  expect(followed).toEqual(PAGE.match(/(?<=^## )\d.*/gm));
});

// Plays rigs in the editor through the controls that the viewport shows for them.
import { readdirSync, readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { driveGraph } from './graph-driver.js';
import { rigOf, test } from './viewport-driver.js';

const EXAMPLES = new URL('../../examples/', import.meta.url);
const example = (name) => JSON.parse(readFileSync(new URL(`gameplay/${name}.rig.json`, EXAMPLES), 'utf8'));

const controlsOf = (page) => page.getByRole('group', { name: 'Controls of the rig' });
const labelOf = (page, id) => page.locator(`[data-label="${id}"]`);

/** Each of `outputs` gets a label of its own, named after it. */
function showing(nodes, outputs, wires = []) {
  const labels = Object.fromEntries(outputs.map((output) => [output.replace('.', '-'), ['label', {}]]));
  const fed = outputs.map((output) => `${output}>${output.replace('.', '-')}.value`);
  return rigOf('Controls', { ...nodes, ...labels }, [...wires, ...fed]);
}

test('buttons, knobs and sticks work the run, and labels show the result', async ({ page, view }) => {
  const nodes = {
    ...{ go: ['button'], taps: ['counter'], power: ['knob', { value: 2, max: 10, step: 1 }] },
    ...{ stick: ['gamepadStick'], jump: ['gamepadButton'], floor: ['body', { motion: 'static' }] },
  };
  await view.open(showing(nodes, ['taps.count', 'power.value', 'stick.y', 'jump.down'], ['go.down>taps.up']));
  const controls = controlsOf(page);

  for (let i = 0; i < 2; i++) {
    await controls.getByRole('button', { name: 'go' }).click();
    await view.step(2);
  }
  await expect(labelOf(page, 'taps-count')).toHaveText('taps-count 2');

  await controls.getByRole('slider', { name: 'power' }).press('ArrowRight');
  await expect(labelOf(page, 'power-value')).toHaveText('power-value 3');
  await view.run('Restart');
  await expect(controls.getByRole('slider')).toHaveValue('2');

  const { x, y, width } = await controls.getByRole('button', { name: 'Stick' }).boundingBox();
  await view.hold([x + width / 2, y + width / 2], [x + width / 2, y - 30]);
  await expect(labelOf(page, 'stick-y')).toHaveText('stick-y 1');
  await page.mouse.up();
  await expect(labelOf(page, 'stick-y')).toHaveText('stick-y 0');

  await page.evaluate(() => {
    navigator.getGamepads = () => [null, { axes: [0, 1, 0, 0], buttons: [{ value: 1 }] }];
    dispatchEvent(new Event('gamepadconnected'));
  });
  await expect(labelOf(page, 'stick-y')).toHaveText('stick-y -1');
  await expect(labelOf(page, 'jump-down')).toHaveText('jump-down yes');
});

test('the pointer fires the grappling hook at a beam, and the camera follows the player', async ({ page, view }) => {
  const rig = example('grappling-hook');
  rig.nodes.push({ id: 'hooked', type: 'label' });
  rig.wires.push({ from: 'rope.attached', to: 'hooked.value' });
  await view.open(rig);
  await view.run('Play');
  await view.hold([-1.5, 10, 0]);
  await expect(labelOf(page, 'hooked')).toHaveText('hooked yes');
  const [before] = await view.locate([0, 0, 0]);
  await page.keyboard.down('KeyW');
  await expect.poll(async () => before - (await view.locate([0, 0, 0]))[0], { timeout: 60_000 }).toBeGreaterThan(40);
  await page.mouse.up();
  await expect(labelOf(page, 'hooked')).toHaveText('hooked no');
});

test('the gallery has a picture of every example, finds one and opens it', async ({ page, shell }) => {
  const fetched = [];
  page.on('request', (request) => request.url().endsWith('.webp') && fetched.push(request.url()));
  await shell.visit();
  await page.getByRole('button', { name: 'Pause', exact: true }).click();
  expect(fetched).toEqual([]);

  await shell.menu('Examples', 'Gallery of examples…');
  const gallery = page.getByRole('dialog', { name: 'Examples' });
  const count = readdirSync(EXAMPLES, { recursive: true }).filter((file) =>
    /^(?!lessons).*\.rig\.json$/.test(file),
  ).length;
  await expect(gallery.locator('img'), 'Missing pictures are made by: npm run thumbnails').toHaveCount(count);
  await gallery.getByRole('searchbox').fill('sling');
  await expect(gallery.getByRole('listitem')).toHaveCount(1);
  await expect(gallery.locator('img')).toHaveJSProperty('naturalWidth', 400);
  await page.keyboard.press('Enter');
  await expect(shell.name).toHaveValue('Trebuchet');
});

test('a zone is moved by its arrows, and sees the body that it is put over', async ({ page, view }) => {
  const nodes = { crate: ['body', { position: [2, 1, 0] }], zone: ['zone', { position: [0, 1, 0], size: [1, 1, 1] }] };
  await view.open(showing(nodes, ['zone.count']));
  await expect(labelOf(page, 'zone-count')).toHaveText('zone-count 0');
  await driveGraph(page).select('zone');
  await view.dragBy('move-x', [0.5, 1, 0], [2.5, 1, 0]);
  await expect(labelOf(page, 'zone-count')).toHaveText('zone-count 1');
  expect((await view.saved()).zone.position[0]).toBeCloseTo(2, 0);
});

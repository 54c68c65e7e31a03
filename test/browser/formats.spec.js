import { readFile } from 'node:fs/promises';
import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { zipSync } from 'fflate';
import { drop } from './model-driver.js';
import { SAMPLE_RIG, test } from './shell-driver.js';

test.use({ webgl: false });

test('a rig is exported and baked, and comes back by a drop, a zip, Open and Import', async ({ page, shell }) => {
  const dialog = page.getByRole('dialog');
  async function audit() {
    const { violations } = await new AxeBuilder({ page }).include('.dialog').setLegacyMode().analyze();
    expect(violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')).toEqual([]);
  }
  async function download() {
    const started = page.waitForEvent('download');
    await dialog.getByRole('button', { name: /^Download/ }).click();
    await expect(dialog).toBeHidden();
    return readFile(await (await started).path());
  }
  await shell.visit();
  await shell.open({
    ...SAMPLE_RIG,
    nodes: [...SAMPLE_RIG.nodes, { id: 'snap', type: 'breakage', params: { force: 500 } }],
    wires: [...SAMPLE_RIG.wires, { from: 'snap.breakage', to: 'pivot.breakage' }],
  });

  await shell.menu('File', 'Export glTF…');
  await expect(dialog.getByRole('listitem')).toHaveText(['"pivot": Breakage is left out, so the joint never breaks.']);
  await audit();
  const glb = await download();

  await shell.menu('File', 'Export glTF…');
  await dialog.getByRole('radio', { name: /^Animation/ }).check();
  await dialog.getByRole('spinbutton').fill('0.5');
  await dialog.getByRole('combobox').selectOption('gltf');
  const baked = await download();
  expect(JSON.parse(baked).nodes.map(({ name }) => name)).toContain('arm');

  await drop(page, { 'swing.glb': glb });
  await expect(shell.name).toHaveValue('swing');
  await expect(shell.status).toHaveText('Edited');
  expect(await shell.savedParams('pivot-limit')).toEqual({ min: -45, max: 45 });

  await drop(page, { 'kit.zip': zipSync({ 'kit/a.glb': glb, 'kit/run.gltf': baked }) });
  await expect(dialog).toContainText('2 bodies and 1 joint');
  await dialog.getByRole('combobox').selectOption('kit/run.gltf');
  await expect(dialog).toContainText('The file has no physics');
  await audit();
  await dialog.getByRole('button', { name: 'Done' }).click();
  await expect(dialog).toBeHidden();

  await shell.upload(glb.subarray(0, 100), 'cut.glb');
  await expect(shell.notices).toContainText('Could not open cut.glb. The file is cut short.');
  await expect(shell.name).toHaveValue('run');

  const chooser = page.waitForEvent('filechooser');
  await shell.menu('File', 'Import glTF or URDF…');
  await (await chooser).setFiles({ name: 'again.glb', mimeType: 'model/gltf-binary', buffer: glb });
  await expect(shell.name).toHaveValue('again');

  const mesh = '<visual><geometry><mesh filename="package://arm/meshes/tip.obj"/></geometry></visual>';
  const pin = '<joint name="pin" type="continuous"><parent link="world"/><child link="tip"/></joint>';
  await drop(page, {
    'arm.urdf': Buffer.from(`<robot name="arm"><link name="tip">${mesh}</link>${pin}</robot>`),
    'tip.obj': Buffer.from('v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nf 1 3 2\nf 2 3 4'),
  });
  await dialog.getByRole('button', { name: 'Done' }).click();
  expect(await shell.savedParams('tip')).toMatchObject({ shape: 'hull', model: 'tip' });
});

import { expect } from '@playwright/test';
import { Group } from 'three';
import { parseRig, simulate } from 'rigwright';
import { exportModel, makeCharacter, NAMINGS } from '../threejs/test-character.js';
import { drop, findGreen } from './model-driver.js';
import { test } from './shell-driver.js';

test.use({ drawn: true });

async function startAfresh(shell) {
  await shell.visit();
  const nodes = [{ id: 'world', type: 'world', params: { ground: true } }];
  await shell.open({
    format: 'rigwright',
    version: 1,
    name: 'Stage',
    nodes,
    camera: { position: [2, 1.6, 4], target: [0, 0.9, 0] },
  });
}

test('a dropped character is fitted, plays its clip, falls with its bodies, and is kept in the file', async ({
  page,
  shell,
}) => {
  await startAfresh(shell);
  await drop(page, { 'hero.glb': await exportModel(makeCharacter()) });
  const plays = shell.inspector.getByRole('combobox', { name: 'Plays' });
  await expect(plays).toHaveValue('March');

  const { rig } = parseRig(await shell.save());
  expect(rig.assets.get('hero').bones.leftShin).toBe('mixamorigLeftLeg');
  const bare = simulate({ ...rig, assets: undefined });
  for (let i = 0; i < 120; i++) bare.step();
  expect(bare.read('hero.position')[2]).toBeCloseTo(3, 1);
  expect(bare.problems).toEqual([]);

  await plays.selectOption('Built-in clip');
  await expect.poll(async () => (await findGreen(page)).count).toBeGreaterThan(5000);
  const standing = await findGreen(page);
  await shell.inspector.getByRole('button', { name: 'Go limp now' }).click();
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await expect.poll(async () => (await findGreen(page)).row, { timeout: 30_000 }).toBeGreaterThan(standing.row + 80);
});

test.describe(() => {
  test.use({ webgl: false });

  test('bones that are not found are listed, and can be chosen', async ({ page, shell }) => {
    await startAfresh(shell);
    const odd = (row, side) => (row === 5 ? 'Skull' : NAMINGS.rigify(row, side));
    await drop(page, { 'odd.glb': await exportModel(makeCharacter(odd)) });
    await expect(shell.notices).toContainText('No bone was found for: head.');
    await shell.inspector.getByRole('combobox', { name: 'Bone of the head' }).selectOption('Skull');
    await expect(shell.inspector.getByRole('combobox', { name: 'Plays' })).toBeVisible();
    expect((await shell.savedParams('odd')).height).toBeCloseTo(1.8, 2);
  });

  test('a model that cannot be used says why, and nothing is fetched for it', async ({ page, shell }) => {
    await startAfresh(shell);
    const requests = [];
    page.on('request', (request) => requests.push(request.url()));
    await drop(page, { 'void.glb': await exportModel({ model: new Group() }) });
    await expect(shell.notices).toContainText('Could not use void.glb. Its scene has no mesh.');
    await drop(page, { 'notes.glb': 'Just some words' });
    await expect(shell.notices).toContainText('It is not a glTF 2 file.');

    const gltf = await exportModel(makeCharacter(NAMINGS.unreal), false);
    const mesh = Buffer.from(gltf.buffers[0].uri.split(',')[1], 'base64');
    gltf.buffers[0].uri = 'apart-mesh.bin';
    Object.assign(gltf, { images: [{ uri: 'apart-skin.png' }], textures: [{ source: 0 }] });
    gltf.materials[0].pbrMetallicRoughness.baseColorTexture = { index: 0 };
    await drop(page, { 'apart.gltf': JSON.stringify(gltf) });
    await expect(shell.notices).toContainText('It keeps its mesh in apart-mesh.bin.');
    await drop(page, { 'apart.gltf': JSON.stringify(gltf), 'apart-mesh.bin': mesh });
    await expect(shell.notices).toContainText('lacks pictures: apart-skin.png');
    await expect(shell.inspector.getByRole('combobox', { name: 'Plays' })).toHaveValue('March');
    expect(requests.filter((url) => url.includes('apart'))).toEqual([]);
  });
});

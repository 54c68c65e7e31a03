import { readFile } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';
import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { fragmentOf, packRig, readLink } from '../../nodes/link/link.ts';
import { parseRig } from 'rigwright';
import { exportModel, makeCharacter } from '../threejs/test-character.js';
import { serveSite } from './static-site.js';
import { rigOf, test } from './viewport-driver.js';

test.use({ drawn: true });

/** Text that would leave a mark if it were ever taken for markup. */
const MARKUP = `</title></script><!--<img src="x" onerror="window.wasRun=true"> $& é門`;

/** A lift that a key raises, with its height on a label. */
const LIFT = {
  ...rigOf(
    'Lift',
    {
      cab: ['body', { position: [0, 1.5, 0], size: [1, 1, 1], mass: 1 }],
      rail: ['slider', { axis: [0, 1, 0] }],
      drive: ['motor', { maxForce: 1000 }],
      up: ['key', { key: 'KeyW' }],
      height: ['label', { pinned: true }],
    },
    ['cab.body>rail.b', 'drive.motor>rail.motor', 'up.down>drive.speed', 'rail.position>height.value'],
  ),
  description: 'Hold W to go up.',
};

const about = (page) => page.getByRole('region', { name: 'About this rig' });
const height = async (page) => parseFloat(await page.locator('[data-label="height"] b').textContent());
const seriousFaults = async (page) =>
  (await new AxeBuilder({ page }).analyze()).violations.filter(({ impact }) =>
    ['serious', 'critical'].includes(impact),
  );
const fragmentFor = async (target, file) => fragmentOf(target, await packRig(parseRig(JSON.stringify(file)).rig));

async function download(page, button, path) {
  const downloading = page.waitForEvent('download');
  await page.getByRole('button', { name: button }).click();
  await (await downloading).saveAs(path);
  return path;
}

test.describe('with no picture', () => {
  test.use({ webgl: false, permissions: ['clipboard-read', 'clipboard-write'] });

  test('a link’s camera looks at the start, though the view has followed a body away', async ({
    page,
    shell,
    view,
  }) => {
    await shell.visit();
    await shell.open(rigOf('Drop', { stone: ['body', { position: [0, 2, 0] }] }, []));
    await page.locator('[data-node="stone"] .header').click();
    await shell.menu('View', 'Follow the body');
    await expect.poll(view.time).toBeGreaterThan(2);
    await page.getByRole('button', { name: 'Pause', exact: true }).click();
    await page.getByRole('button', { name: 'Share', exact: true }).click();
    await page.getByRole('button', { name: 'Copy link' }).click();
    await expect(page.getByRole('button', { name: 'Copied' })).toBeVisible();
    const { source } = await readLink(await page.evaluate(() => navigator.clipboard.readText()));
    expect(JSON.parse(source).camera.target[1]).toBeCloseTo(2, 1);
  });

  test('a link opens a running copy as its author saw it, and costs no work', async ({ page, shell, view }) => {
    await shell.visit();
    const noise = Buffer.from(Array.from({ length: 9000 }, (_, i) => 1e4 * Math.sin(i * i))).toString('base64');
    await shell.open({ ...LIFT, assets: { cab: { data: noise } } });
    await view.press('1');
    const projection = await view.surface.getAttribute('data-projection');

    await page.getByRole('button', { name: 'Share', exact: true }).click();
    const dialog = page.getByRole('dialog', { name: 'Share' });
    await expect(dialog).toContainText(/points at 127\.0\.0\.1:\d+, so it opens only on this computer/);
    await dialog.getByRole('checkbox', { name: 'Include the models' }).click();
    await expect(dialog).toContainText('too long for many chat and mail programs');
    expect(await seriousFaults(page)).toEqual([]);
    await dialog.getByRole('checkbox', { name: 'Include the models' }).click();
    await expect(dialog).toContainText('It leaves out the models');
    await expect(dialog).not.toContainText('too long');
    await dialog.getByLabel('Website').fill('example.org/rigs/');
    await expect(dialog).not.toContainText('only on this computer');
    // The click is what ends this edit.
    await dialog.getByLabel('Description').fill('Hold W to go up. Due on Friday.');
    await dialog.getByRole('button', { name: 'Copy link' }).click();
    await expect(dialog.getByRole('button', { name: 'Copied' })).toBeVisible();
    const link = await page.evaluate(() => navigator.clipboard.readText());
    expect(link).toMatch(/^https:\/\/example\.org\/rigs\/#rig1\.\w+$/);
    const { hash } = new URL(link);
    await page.keyboard.press('Escape');

    await shell.type(shell.name, 'Work in hand');
    await page.goto(`/${hash.slice(0, -20)}`);
    await expect(shell.notices).toContainText('Could not open the link. It was cut short');
    await expect(shell.name).toHaveValue('Work in hand');

    await page.keyboard.press('ControlOrMeta+V');
    await expect(shell.status).toHaveText('Your copy');
    await shell.notices.getByRole('button', { name: 'Go back' }).click();
    await expect(shell.name).toHaveValue('Work in hand');
    await expect(about(page)).toBeHidden();

    await page.goto(`/${hash}`);
    await expect(shell.name).toHaveValue('Lift');
    await page.reload();
    await expect(shell.status).toHaveText('Your copy');
    await expect(about(page)).toContainText('Hold W to go up. Due on Friday.');
    await expect(about(page)).toContainText('This link leaves out a model');
    await expect(page.getByRole('group', { name: 'Controls of the rig' })).toBeVisible();
    await expect.poll(view.time).toBeGreaterThan(0);
    const numbers = (text) => text.split(',').map(Number);
    expect(numbers(await view.surface.getAttribute('data-projection'))).toEqual(
      numbers(projection).map((value) => expect.closeTo(value, 3)),
    );

    await shell.type(shell.name, 'My lift');
    await shell.kept();
    expect(new URL(page.url()).hash).toBe('');
    await page.reload();
    await expect(shell.name).toHaveValue('My lift');
  });
});

test('HTML files run from disk with no network, and their text stays text', async ({ page, context, shell }, info) => {
  const gltf = await exportModel(makeCharacter(), false);
  Object.assign(gltf, { images: [{ uri: 'far-skin.png' }], textures: [{ source: 0 }] });
  gltf.materials[0].pbrMetallicRoughness.baseColorTexture = { index: 0 };
  const base64 = (json) => Buffer.from(JSON.stringify(json)).toString('base64');
  const lesson = {
    ...LIFT,
    name: MARKUP,
    description: MARKUP,
    nodes: [
      ...LIFT.nodes.map((node) => ({ ...node, label: MARKUP })),
      ...['near', 'far'].map((id, i) => ({
        id,
        type: 'body',
        params: { model: id, motion: 'static', position: [3, i, 0] },
      })),
    ],
    annotations: [{ id: 'note', kind: 'note', text: MARKUP, position: [0, -150], size: [200, 100] }],
    steps: [{ id: 'read', title: 'First step', text: MARKUP, task: MARKUP }],
    recording: { rate: 60, steps: 600, actions: [{ step: 0, type: 'key', code: 'KeyW', down: true }] },
    assets: {
      near: { data: base64(gltf) },
      far: { data: base64({ ...gltf, buffers: [{ uri: 'far-mesh.bin', byteLength: 4 }] }) },
    },
  };
  const [requests, complaints] = [[], []];
  context.on('request', (request) => /^(?:data|blob):/.test(request.url()) || requests.push(request.url()));
  page.on('console', (message) => /Content Security Policy/.test(message.text()) && complaints.push(message.text()));
  const expectOnlyText = async () => {
    await expect(page.getByRole('group', { name: 'Controls of the rig' })).toContainText(MARKUP);
    expect(await page.evaluate(() => [window.wasRun, document.querySelector('img[src="x"]')])).toEqual([
      undefined,
      null,
    ]);
  };

  await shell.visit();
  await shell.open(lesson);
  await expectOnlyText();
  await page.getByRole('button', { name: 'Pause', exact: true }).click();
  await page.keyboard.press('Alt+S');
  await page.getByRole('tab', { name: 'HTML file' }).click();
  const player = pathToFileURL(await download(page, 'Download the player', info.outputPath('player.html'))).href;
  const editor = pathToFileURL(await download(page, 'Download the editor', info.outputPath('editor.html'))).href;
  expect(requests.filter((url) => /\/model-|far-/.test(url))).toEqual([expect.stringContaining('/assets/model-')]);

  await context.setOffline(true);
  requests.length = 0;
  await page.goto(player);
  await expectOnlyText();
  await expect(about(page)).toContainText(MARKUP);
  await expect(page).toHaveTitle(`${MARKUP} – Rigwright`);
  expect(await height(page)).toBe(0);
  await page.getByRole('button', { name: 'Watch the author play' }).click();
  await expect.poll(() => height(page)).toBeGreaterThan(0.05);
  const fromPlayer = JSON.parse(await readFile(await download(page, 'Rig file', info.outputPath('rig.json')), 'utf8'));
  expect(fromPlayer).toMatchObject({ steps: lesson.steps, recording: lesson.recording, assets: lesson.assets });

  await page.goto(editor);
  await expect(shell.status).toHaveText('Your copy');
  await expectOnlyText();
  await page.getByRole('button', { name: 'Pause', exact: true }).click();
  await expect(page.getByText('First step').first()).toBeVisible();
  // Tidying needs a worker of its own, and a module that is loaded on demand.
  await shell.menu('Graph', 'Tidy layout');
  await shell.kept();
  await page.reload();
  await expect(shell.status).toHaveText('Edited');
  await shell.menu('File', 'Share as an HTML file…');
  const passedOn = await readFile(await download(page, 'Download the editor', info.outputPath('again.html')), 'utf8');
  const programOf = (html) => html.slice(html.indexOf('id="program"'));
  expect(programOf(passedOn) === programOf(await readFile(new URL(editor), 'utf8'))).toBe(true);
  expect([requests, complaints]).toEqual([[player, editor, editor], []]);
});

test('the viewport’s picture is saved, and shows again among the recent rigs', async ({ page, shell, view }, info) => {
  await view.open(rigOf('Red box', { box: ['body', { position: [0, 1.5, 0], size: [2, 2, 2], color: '#ff0000' }] }));
  const middleOf = (image) =>
    image.evaluate(async (element) => {
      await element.decode();
      const { naturalWidth: width, naturalHeight: height } = element;
      const context = new OffscreenCanvas(width, height).getContext('2d');
      context.drawImage(element, 0, 0);
      const [red, green] = context.getImageData(width / 2, height / 2, 1, 1).data;
      return red > 2 * green + 50 ? 'red' : 'not red';
    });
  await shell.menu('File', 'Picture of the viewport…');
  expect(await middleOf(page.getByAltText('The viewport'))).toBe('red');
  const png = await readFile(await download(page, 'Download PNG', info.outputPath('picture.png')));
  const size = await view.surface
    .page()
    .locator('.viewport-pane canvas')
    .first()
    .evaluate(({ width, height }) => [width, height]);
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual(['PNG', ...size]);
  await page.keyboard.press('Escape');

  await shell.menu('File', 'New rig');
  await shell.menu('File', 'Recent…');
  expect(await middleOf(page.getByRole('button', { name: /^Red box/ }).locator('img'))).toBe('red');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('the player works by touch in another page, and leads on to the editor', async ({ page, context, shell }) => {
    const site = await serveSite();
    try {
      await page.goto(site.address + (await fragmentFor('editor', LIFT)));
      await page.getByRole('button', { name: 'Share…' }).tap();
      await page.getByRole('tab', { name: 'Embed' }).tap();
      const field = page.getByRole('textbox', { name: 'Embed code' });
      await expect(field).toHaveValue(/^<iframe title="Lift".*#play1\./);
      const viewportTag = '<meta name="viewport" content="width=device-width, initial-scale=1">';
      site.replaced.set('blog', `${viewportTag}<body style="margin: 0">${await field.inputValue()}`);
      await page.goto(`${site.address}blog`);

      const player = page.frameLocator('iframe');
      await expect(about(player)).toContainText('Hold W to go up.');
      const key = await player.getByRole('button', { name: /^W: / }).boundingBox();
      expect(Math.min(key.width, key.height)).toBeGreaterThanOrEqual(44);
      const touch = await context.newCDPSession(page);
      await touch.send('Input.dispatchTouchEvent', {
        type: 'touchStart',
        touchPoints: [{ x: key.x + 20, y: key.y + 20 }],
      });
      await expect.poll(() => height(player)).toBeGreaterThan(0.05);
      await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
      await player.getByRole('button', { name: 'Pause' }).tap();
      const onward = player.getByRole('link', { name: 'Edit a copy in Rigwright' });
      await expect(onward).toBeInViewport({ ratio: 1 });
      await expect(onward).toHaveAttribute('target', '_blank');

      await page.goto((await onward.getAttribute('href')).replace('#rig', '#play').slice(0, -9));
      await expect(page.getByRole('alert')).toContainText('It was cut short');
      await page.goto(site.address + (await fragmentFor('player', LIFT)));
      await page.getByRole('button', { name: 'Pause' }).tap();
      expect(await seriousFaults(page)).toEqual([]);
      await page.getByRole('link', { name: 'Edit a copy in Rigwright' }).tap();
      await expect(shell.name).toHaveValue('Lift');
    } finally {
      await site.stop();
    }
  });
});

for (const target of ['editor', 'player']) {
  test(`the description leaves the top of a tall rig in sight in the ${target}`, async ({ page }) => {
    const wall = ['body', { motion: 'static', position: [0, 2, 0], size: [9, 4, 0.1] }];
    const camera = { position: [0, 2, 6.5], target: [0, 2, 0] };
    await page.setViewportSize({ width: 1280, height: 720 });
    const rig = { ...rigOf('Wall', { wall, mark: ['label', { offset: [0, 4, 0] }] }, [], camera), description: 'A\nB' };
    await page.goto(`/${await fragmentFor(target, rig)}`);
    const { y, height } = await about(page).boundingBox();
    await expect
      .poll(async () => (await page.locator('[data-label="mark"]').boundingBox())?.y)
      .toBeGreaterThan(y + height - 12);
  });
}

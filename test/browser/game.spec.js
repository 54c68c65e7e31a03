// The examples of docs/games.md, as a Vite project with the package installed.
import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { build } from 'vite';
import { examplesOf, install } from '../cli/installed.js';
import { exportModel, makeCharacter } from '../threejs/test-character.js';

test.use({ viewport: { width: 480, height: 300 } });

test('the game in the manual is drawn, driven by the keys, and hears of contacts', async ({ page, baseURL }) => {
  const { folder, installed, remove } = install('three');
  const write = (name, content) => writeFileSync(join(folder, name), content);
  try {
    write('index.html', '<!doctype html><script type="module" src="./main.ts"></script>');
    write(
      'main.ts',
      `${examplesOf('games.md')}\nObject.assign(window, { game: { car, tyre, level, renderer, scene, camera } });`,
    );
    for (const name of ['car.rig.json', 'trebuchet.rig.json'])
      copyFileSync(join(installed, 'examples/gameplay', name), join(folder, name));
    await build({ root: folder, base: './', configFile: false, logLevel: 'error', build: { minify: false } });
    write('dist/hero.glb', await exportModel(makeCharacter()));

    const [said, faults] = [[], []];
    page.on('console', (message) => (/^(Rigwright|THREE)/.test(message.text()) ? faults : said).push(message.text()));
    page.on('pageerror', (error) => faults.push(error.message));
    await page.route('**/game/**', (route) =>
      route.fulfill({ path: join(folder, 'dist', route.request().url().split('/game/')[1]) }),
    );
    await page.goto(new URL('game/index.html', baseURL).href);
    await page.waitForFunction(() => window.game);

    const isRedInTheMiddle = await page.evaluate(() => {
      const { renderer, scene, camera } = window.game;
      renderer.render(scene, camera);
      const [gl, pixel] = [renderer.getContext(), new Uint8Array(4)];
      gl.readPixels(gl.drawingBufferWidth / 2, gl.drawingBufferHeight / 2, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
      return pixel[0] > 1.8 * pixel[1];
    });
    expect(isRedInTheMiddle).toBe(true);
    await page.keyboard.down('ArrowUp');
    await page.waitForFunction(() => window.game.tyre.position.x > 3);
    await expect(page.getByText(/^[1-9]\d* km\/h$/)).toBeVisible();
    await page.keyboard.up('ArrowUp');

    // The rest needs no pictures, which are slow in software.
    const isLimp = await page.evaluate(() => {
      const { car, level, renderer } = window.game;
      renderer.setAnimationLoop(null);
      // The keys above were pressed in real time, so the car's course has differed from run to run.
      car.restart();
      car.setKey('ArrowUp', true);
      for (let i = 0; i < 100; i++) car.update(0.1);
      for (let i = 0; i < 20; i++) level.update(0.1);
      return level.simulation.read('hero.limp');
    });
    expect(isLimp).toBe(true);
    await expect.poll(() => said.join('\n')).toMatch(/The stone came down \d+ m away/);
    expect(said.join('\n')).toMatch(/crate and car\/front-left-wheel met at/);

    const timeAndPlace = () =>
      page.evaluate(() => {
        const { car } = window.game;
        return [car.simulation.time, ...car.body('car/chassis').position.toArray()];
      });
    const drive = (seconds) => page.evaluate((each) => window.game.car.update(each), seconds);
    await page.evaluate(() => window.game.car.restart());
    await drive(0);
    await page.keyboard.press('c');
    const checkpoint = await timeAndPlace();
    for (let i = 0; i < 5; i++) await drive(0.1);
    expect(await timeAndPlace()).not.toEqual(checkpoint);
    await page.keyboard.press('Backspace');
    await drive(0);
    expect(await timeAndPlace()).toEqual(checkpoint);

    await page.keyboard.press('r');
    const [[x, , z], speed] = await page.evaluate(() => {
      const { car } = window.game;
      car.setKey('ArrowUp', false);
      for (let i = 0; i < 20; i++) car.update(0.1);
      return ['position', 'speed'].map((name) => car.simulation.read(`car/chassis.${name}`));
    });
    expect([x, z, speed]).toEqual([20, 5, 0].map((value) => expect.closeTo(value, 0)));
    expect(faults).toEqual([]);
  } finally {
    remove();
  }
});

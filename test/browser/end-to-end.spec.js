import { expect } from '@playwright/test';
import { driveGraph } from './graph-driver.js';
import { test } from './shell-driver.js';

test('a rig is wired from nothing, turns, stops, breaks, and is saved and opened again', async ({ page, shell }) => {
  const graph = driveGraph(page);
  const shown = (address) => shell.inspector.locator(`[data-reading="${address}"]`);
  const numbersOf = async (address) =>
    (await shown(address).textContent())
      .replaceAll('−', '-')
      .match(/-?[\d.]+/g)
      ?.map(Number) ?? [];
  const angle = async () => (await numbersOf('hinge.position'))[0];
  const height = async () => (await numbersOf('body.position'))[1];

  await shell.visit();
  await shell.menu('File', 'New rig');
  await expect(shell.name).toHaveValue('');
  await shell.type(shell.name, 'Gate');

  await test.step('wire a body, a hinge, a motor, a limit and a breakage', async () => {
    await graph.add('body');
    await shell.type(shell.field('Position y'), '3');
    await graph.add('hinge', [500, 200]);
    await graph.wire('body.body', 'hinge.b');
    for (const type of ['motor', 'limit', 'breakage']) {
      await graph.add(type, [60, 300]);
      await graph.wire(`${type}.${type}`, `hinge.${type}`);
    }
    await graph.set('motor', 'Speed', '30 deg/s');
    await graph.set('limit', 'Max', '40');
    await graph.set('breakage', 'Force', '1 kN');
    await graph.set('breakage', 'Torque', 'none');
    await graph.select('hinge');
    await expect(shell.inspector.getByRole('button', { name: 'No problems' })).toBeVisible();
  });

  await test.step('it turns at the speed of the motor', async () => {
    await expect.poll(angle).toBe(0);
    for (let step = 0; step < 4; step++) await page.getByRole('button', { name: 'Step', exact: true }).click();
    await expect(shown('hinge.speed')).toHaveText('30.0°/s');
    // Four steps make 2°, less what the capped motor loses in getting up to speed.
    await expect.poll(angle).toBeGreaterThan(1.5);
    expect(await angle()).toBeLessThanOrEqual(2);
  });

  await test.step('it stops at the limit', async () => {
    await page.getByRole('button', { name: /^Play/ }).click();
    await expect(shown('hinge.atStop')).toHaveText('yes');
    await expect(shown('hinge.speed')).toHaveText('0.0°/s');
    expect(await angle()).toBe(40);
    await expect(shown('hinge.force')).toHaveText('9.81 N');
  });

  await test.step('it falls when the threshold is below its weight', async () => {
    await graph.select('body');
    await expect.poll(height).toBeGreaterThan(2);
    await graph.set('breakage', 'Force', '9');
    await graph.select('body');
    await expect.poll(height).toBeLessThan(1);
    await graph.select('hinge');
    await expect(shown('hinge.broken')).toHaveText('yes');
  });

  await test.step('it is saved, and opens the same after a reload', async () => {
    const text = await shell.save();
    await page.reload();
    await shell.menu('File', 'New rig');
    await expect(graph.card('hinge')).toBeHidden();
    await shell.upload(text, 'gate.rig.json');
    await expect(shell.name).toHaveValue('Gate');
    await expect
      .poll(graph.wires)
      .toEqual([
        'body.body>hinge.b',
        'breakage.breakage>hinge.breakage',
        'limit.limit>hinge.limit',
        'motor.motor>hinge.motor',
      ]);
    expect(await shell.save()).toBe(text);
  });
});

import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { openLift, tallLift } from '../nodes/diagnosis/machines.js';
import { test } from './shell-driver.js';
import { rigOf } from './viewport-driver.js';

const LIFT = rigOf(
  'Lift',
  {
    arm: ['body', { size: [2, 0.1, 0.1], position: [1, 2.5, 0], mass: 5 }],
    pivot: ['hinge', { anchor: [0, 2.5, 0] }],
    drive: ['motor', { speed: 180, maxForce: 20 }],
    goal: ['check', { when: 'by', min: 45, time: 3600 }],
    shelf: ['body', { size: [1, 0.1, 0.5], position: [-2, 2, 0], mass: 10 }],
    bracket: ['weld', {}],
    glue: ['breakage', { force: 50 }],
    whole: ['check', { max: 0, time: 0 }],
    world: ['world', { ground: true }],
  },
  [
    ...['arm.body>pivot.b', 'drive.motor>pivot.motor', 'pivot.position>goal.value'],
    ...['shelf.body>bracket.b', 'glue.breakage>bracket.breakage', 'bracket.broken>whole.value'],
  ],
);

const card = (page, id) => page.locator(`[data-node="${id}"]`);
const verdict = (page, id) => card(page, id).locator('[data-verdict]');

async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).include('.inspector').analyze();
  expect(violations.filter(({ impact }) => ['serious', 'critical'].includes(impact))).toEqual([]);
}

test('a stall and a break are explained and mended, and the checks and warnings follow', async ({ page, shell }) => {
  const { inspector } = shell;
  await shell.visit();
  await shell.open(LIFT);
  await expect(verdict(page, 'goal')).toHaveText('Pending');
  await expect(verdict(page, 'whole')).toHaveText('Failed at 0.02 s');
  await expect(card(page, 'bracket')).toContainText('It will break under the rig', { timeout: 20_000 });

  await expect(card(page, 'drive')).toContainText('It is too weak');

  await inspector.getByRole('button', { name: '2 problems' }).click();
  await expect(inspector.getByRole('group', { name: 'Problems' })).toContainText(
    /: this check has failed.*(?<! it) has broken/,
  );

  await card(page, 'arm').locator('.header').click({ button: 'right' });
  await page.getByRole('menuitem', { name: 'Why isn’t it moving?' }).click();
  await expect(inspector).toContainText(/the load needs 49(\.1)?\sN·m, and its max torque is 20\sN·m/, {
    timeout: 20_000,
  });
  await expectAccessible(page);
  await inspector.getByRole('button', { name: 'Raise max torque to 61 N·m' }).click();
  await expect(verdict(page, 'goal')).toHaveText('Passing', { timeout: 20_000 });
  await expect(inspector).toContainText('It is moving');
  await page.keyboard.press('ControlOrMeta+Z');
  expect((await shell.savedParams('drive')).maxForce).toBe(20);

  await card(page, 'bracket').locator('.header').click();
  await inspector.getByRole('button', { name: 'Why did it break?' }).click();
  await expect(inspector).toContainText('the force on it was 98.1 N, and it breaks above 50 N');
  await inspector.getByRole('button', { name: 'Strengthen it to 120 N' }).click();
  await expect(verdict(page, 'whole')).toHaveText('Passing');
  await expect(card(page, 'bracket')).not.toContainText('It will break');
  // The motor's mend was undone.
  await expect(inspector.getByRole('button', { name: '1 problem' })).toBeVisible();
});

test('a stalled motor says so, and leads to the answer', async ({ page, shell }) => {
  const nodes = {
    deck: ['body', { size: [1, 0.1, 1], mass: 10 }],
    crate: ['body', { size: [0.5, 0.5, 0.5], position: [0, 0.3, 0], mass: 10 }],
    rail: ['slider', { axis: [0, 1, 0] }],
    travel: ['limit', { min: 0, max: 0.2 }],
    hoist: ['motor', { speed: 0.5, maxForce: 100 }],
    // It waits for this key, so there is nothing to warn of before the run.
    lever: ['key', { key: 'ArrowUp' }],
  };
  const wires = ['deck.body>rail.b', 'travel.limit>rail.limit', 'hoist.motor>rail.motor', 'lever.down>hoist.enabled'];
  await shell.visit();
  await shell.open(rigOf('Hoist', nodes, wires));
  await expect(page.getByRole('group', { name: 'Controls of the rig' })).toContainText('lever');
  await page.keyboard.down('ArrowUp');
  const alert = page.locator('[data-stalled]');
  await expect(alert).toContainText('hoist is stalled', { timeout: 20_000 });
  await expect(card(page, 'hoist')).toContainText('Stalled');
  await expect(shell.inspector.getByRole('button', { name: 'Why isn’t it moving?' })).toBeVisible();
  await shell.inspector.getByRole('button', { name: '1 stalled' }).click();
  await expect(shell.inspector.getByRole('group', { name: 'Problems' })).toContainText('hoist is stalled');
  await alert.getByRole('button', { name: 'Find out why' }).click();
  const mend = shell.inspector.getByRole('button', { name: 'Raise max force to 250 N' });
  await expect(mend).toBeEnabled({ timeout: 20_000 });
  // Pausing to read the answer leaves it as it is.
  const when = await shell.inspector.getByText('Asked at').textContent();
  await page.getByRole('button', { name: 'Pause', exact: true }).click();
  await expect(shell.inspector).toContainText(when);
  await mend.click();
  await expect(card(page, 'rail')).toContainText(/0\.20*\s*m/, { timeout: 20_000 });
  await expect(alert).toBeHidden();
  await expect(shell.inspector).toContainText('is at its stop');
});

test('an answer is titled with the stalled motor, and its chart and its mend say what they are', async ({
  page,
  shell,
}) => {
  const { inspector } = shell;
  await shell.visit();
  await shell.open(GATE);
  await card(page, 'gate').locator('.header').click();
  await page.getByRole('button', { name: 'Find out why' }).click();
  await expect(inspector.getByRole('textbox', { name: 'Label' })).toHaveAttribute('placeholder', 'winch');
  const chart = inspector.getByRole('img', { name: 'The load along the travel' });
  await expect(chart).toContainText('Position', { timeout: 20_000 });
  const [caption, line] = await Promise.all(['.cap', 'polyline'].map((part) => chart.locator(part).boundingBox()));
  expect(caption.x).toBeGreaterThan(line.x + line.width);
  await inspector.locator('[data-mend]').click();
  await expect(shell.notices).toContainText('Applied “Raise max force');
});

test('an answer that it is moving gives way when the motor stalls', async ({ page, shell }) => {
  const nodes = {
    deck: ['body', { size: [1, 0.1, 1] }],
    roof: ['body', { size: [1, 0.1, 1], position: [0, 1.6, 0], motion: 'static' }],
    rail: ['slider', { axis: [0, 1, 0] }],
    hoist: ['motor', { speed: 0.5, maxForce: 100 }],
  };
  await shell.visit();
  await shell.open(rigOf('Low roof', nodes, ['deck.body>rail.b', 'hoist.motor>rail.motor']));
  await shell.menu('Run', 'Stop at the start');
  await card(page, 'deck').locator('.header').click();
  await shell.inspector.getByRole('button', { name: 'Why isn’t it moving?' }).click();
  await shell.inspector.getByRole('button', { name: 'Play it' }).click();
  await expect(shell.inspector).toContainText('It is moving', { timeout: 20_000 });
  await expect(shell.inspector).toContainText('“roof”', { timeout: 20_000 });
});

const GATE = rigOf(
  'Gate',
  {
    gate: ['body', { size: [1.4, 1.4, 0.2], position: [0, 0.7, 0], mass: 1000 }],
    rail: ['slider', { axis: [0, 1, 0] }],
    travel: ['limit', { min: 0, max: 1.5 }],
    rope: ['rope', { anchorA: [0, 3.3, 0], anchorB: [0, 1.4, 0] }],
    winch: ['motor', { speed: -0.25, maxForce: 5000 }],
    strength: ['breakage', { force: 20_000 }],
  },
  [
    ...['gate.body>rail.b', 'travel.limit>rail.limit', 'gate.body>rope.b'],
    ...['winch.motor>rope.motor', 'strength.breakage>rope.breakage'],
  ],
);

test('a warning is mended from the list of problems, in one step of undo', async ({ page, shell }) => {
  const { inspector } = shell;
  await shell.visit();
  await shell.open(GATE);
  await inspector.getByRole('button', { name: '1 problem' }).click();
  await inspector
    .getByRole('button', { name: /^Strengthen it to 31.kN, with a winch to match, and stop at 0.42.m$/ })
    .click();
  await expect(inspector).toContainText('Nothing is wrong');
  expect(await shell.savedParams('rope-limit')).toEqual({ min: 0.42 });
  expect(await shell.savedParams('strength')).toEqual({ force: 31_000 });
  await page.keyboard.press('ControlOrMeta+Z');
  await expect(card(page, 'rope-limit')).toHaveCount(0);
  expect((await shell.savedParams('winch')).maxForce).toBe(5000);
});

test('an answer has its mend in view, and is worked out anew when the run restarts', async ({ page, shell }) => {
  const { inspector } = shell;
  await page.setViewportSize({ width: 1280, height: 720 });
  await shell.visit();
  await shell.open(GATE);
  await page.getByRole('button', { name: 'Find out why' }).click();
  await expect(inspector.locator('[data-mend]')).toBeInViewport({ ratio: 1 });
  await expect(inspector).not.toContainText('Asked at 0.00 s');
  await shell.menu('Run', 'Stop at the start');
  await expect(inspector).toContainText('Asked at 0.00 s');
});

test('a lift that has sunk has the whole of its answer in view', async ({ page, shell }) => {
  const { nodes, wires } = tallLift({ maxForce: 200 });
  await page.setViewportSize({ width: 1280, height: 720 });
  await shell.visit();
  await shell.open({ ...rigOf('Sunk', {}, []), nodes, wires });
  await page.getByRole('button', { name: 'Find out why' }).click();
  await expect(shell.inspector.getByText('The load has driven')).toBeInViewport({ ratio: 1, timeout: 20_000 });
  await expect(shell.inspector.getByRole('button', { name: /^Restart with max force 4.3/ })).toBeInViewport({
    ratio: 1,
  });
  await expect(shell.inspector.getByText('Go to')).toBeInViewport({ ratio: 1 });
});

test('the four-bar has one freedom, which swings in the viewport while the run stands still', async ({
  page,
  shell,
}) => {
  const { inspector } = shell;
  await shell.visit();
  await shell.upload(readFileSync('examples/four-bar.rig.json'));
  await expect(shell.name).toHaveValue('Four-bar linkage');
  await shell.menu('Run', 'Count the freedoms');
  await expect(inspector).toContainText('3 bodies × 6 − 20 constraints + 3 redundant = 1', { timeout: 20_000 });
  await expectAccessible(page);

  await page.evaluate(() => {
    window.clears = 0;
    WebGL2RenderingContext.prototype.clear = () => window.clears++;
  });
  // As on a busy machine, the run's last frames arrive after the swing has been worked out.
  await shell.delayFrames();
  await shell.frameIsLate();
  const freedom = inspector.locator('[data-freedom]');
  await freedom.press('Enter');
  await expect(page.getByRole('button', { name: 'Play', exact: true })).toBeVisible();
  await shell.framesHaveArrived();
  const drawn = await page.evaluate(() => window.clears);
  await page.waitForFunction((before) => window.clears > before + 30, drawn);
  await expect(freedom).toHaveAttribute('aria-pressed', 'true');
  await freedom.press('Escape');
  await expect(freedom).toHaveAttribute('aria-pressed', 'false');
});

test('an answer that it is moving gives way when the run is paused', async ({ page, shell }) => {
  const nodes = { wheel: ['body', {}], axle: ['hinge', {}], drive: ['motor', { speed: 90, maxForce: 100 }] };
  await shell.visit();
  await shell.open(rigOf('Wheel', nodes, ['wheel.body>axle.b', 'drive.motor>axle.motor']));
  await card(page, 'wheel').locator('.header').click();
  await shell.inspector.getByRole('button', { name: 'Why isn’t it moving?' }).click();
  await expect(shell.inspector).toContainText('It is moving');
  await page.getByRole('button', { name: 'Pause', exact: true }).click();
  await expect(shell.inspector).toContainText('The run is paused.');
});

test('a paused run shows a stall that has lasted, and none that has only begun', async ({ page, shell }) => {
  const nodes = {
    load: ['body', { mass: 100 }],
    rail: ['slider', { axis: [0, 1, 0] }],
    drive: ['motor', { speed: 1, maxForce: 10 }],
  };
  const alert = page.locator('[data-stalled]');
  await shell.visit();
  await shell.open(rigOf('Sinking', nodes, ['load.body>rail.b', 'drive.motor>rail.motor']));
  await expect(alert).toBeVisible();
  await shell.menu('Run', 'Stop at the start');
  await page.keyboard.press('.');
  await page.keyboard.press('.');
  await expect(page.getByRole('timer').first()).toHaveText('0.03 s');
  await expect(alert).toHaveCount(0);

  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await expect(alert).toBeVisible();
  await page.getByRole('button', { name: 'Pause', exact: true }).click();
  await shell.inspector.getByRole('button', { name: '1 problem' }).click();
  await shell.inspector.getByRole('button', { name: 'Find out why' }).click();
  await expect(shell.inspector).toContainText('the load needs 981');
});

test('a rope with no length of its own shows the one that it took when it attached', async ({ page, shell }) => {
  const nodes = {
    crate: ['body', { position: [0, 1.5, 0] }],
    sling: ['rope', { anchorA: [0, 3, 0], attached: false }],
    world: ['world', { ground: true }],
  };
  await shell.visit();
  await shell.open(rigOf('Sling', nodes, ['crate.body>sling.b']));
  await card(page, 'sling').locator('.header').click();
  await expect(shell.field('Length')).toHaveAttribute('placeholder', 'Set on attach');
  await expect.poll(async () => parseFloat(await page.getByRole('timer').first().innerText())).toBeGreaterThan(2);
  await shell.inspector.getByRole('button', { name: 'Attach now' }).click();
  await expect(shell.field('Length')).toHaveValue(/^2\.50?\d*$/);
  await expect(shell.notices).toContainText('Type a shorter Length');
  for (let i = 0; i < 2; i++) await shell.inspector.getByLabel('Starts attached', { exact: true }).click();
  await expect(shell.notices).toContainText('“sling” now starts loose. Its Length is set');
  await expect(shell.field('Length')).toHaveValue('1.51');
});

test('a part that a lesson leaves for the student to wire is not warned of', async ({ shell }) => {
  const nodes = { shelf: ['body', {}], asked: ['part', {}], forgotten: ['part', {}] };
  const steps = [{ id: 'wire', checks: [{ kind: 'wire', from: 'asked', node: 'shelf', socket: 'parts' }] }];
  await shell.visit();
  await shell.open({ ...rigOf('Parts', nodes, []), steps });
  await expect(shell.inspector.getByRole('button', { name: '1 problem', exact: true })).toBeVisible();
});

test('the mend of a weak motor’s warning lifts a lift that has sunk since', async ({ page, shell }) => {
  const { nodes, wires } = tallLift({ maxForce: 200 });
  await shell.visit();
  await shell.open({ ...rigOf('Sunk', {}, []), nodes, wires });
  await expect(page.locator('[data-stalled]')).toBeVisible();
  await shell.inspector.getByRole('button', { name: '1 problem' }).click();
  await shell.inspector.getByRole('button', { name: /^Raise max force to 4.3/ }).click();
  await expect(card(page, 'foot-limit')).toContainText('At min');
  await expect(page.locator('[data-stalled]')).toBeHidden();
});

test('a new motor that would drive a lift down is reversed, once', async ({ page, shell }) => {
  const { nodes, wires } = openLift();
  await shell.visit();
  await shell.open({
    ...rigOf('Bare', {}, []),
    nodes: [...nodes.filter(({ id }) => id !== 'motor'), { id: 'spare', type: 'part' }],
    wires: wires.filter(({ from }) => from !== 'motor.motor'),
  });
  // The spare part's warning shows that rigs are being examined.
  await expect(card(page, 'spare')).toContainText('belongs to no body');
  await card(page, 'foot').getByRole('button', { name: 'Add motor' }).press('Enter');
  await expect(shell.notices).toContainText('“foot-motor” was given a negative speed');
  expect(await card(page, 'foot-motor').innerText()).not.toContain('drives its load down');
  expect((await shell.savedParams('foot-motor')).speed).toBe(-0.5);

  await page.keyboard.press('ControlOrMeta+Z');
  await expect(card(page, 'foot-motor')).toContainText('It drives its load down');
  expect((await shell.savedParams('foot-motor')).speed).toBe(0.5);

  // Its speed is the value that keys are wired to.
  const marker = (name) => card(page, 'foot-motor').locator(`[data-in="foot-motor.${name}"]`);
  await expect(marker('speed')).not.toHaveClass(/quiet/);
  await expect(marker('maxForce')).toHaveClass(/quiet/);
});

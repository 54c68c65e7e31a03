import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { rigOf, test } from './viewport-driver.js';

test.use({ drawn: true });

/** W turns the arm at 60°/s, as far as its stop at 20°. */
const LEVER = rigOf(
  'Lever',
  {
    arm: ['body', { size: [2, 0.2, 0.2], position: [1, 1, 0] }],
    pivot: ['hinge', { anchor: [0, 1, 0] }],
    drive: ['motor', { maxForce: 1000 }],
    stop: ['limit', { min: -20, max: 20 }],
    keys: ['keyAxis', { positive: 'KeyW', negative: 'KeyS', scale: 60 }],
  },
  ['arm.body>pivot.b', 'drive.motor>pivot.motor', 'stop.limit>pivot.limit', 'keys.value>drive.speed'],
);

test.use({ hasTouch: true });

test('a run is scrubbed, edited, replayed beside its ghost and kept with the rig', async ({ page, shell, view }) => {
  const slider = page.getByRole('slider', { name: 'Timeline' });
  const ghostNote = page.getByRole('group', { name: 'Ghost' });
  const expectAt = async (time, angle) => {
    await view.settled();
    expect([await view.time(), await view.reading('pivot')]).toEqual([time, angle]);
  };
  /** Where a time is on the screen, while the timeline shows its first 10 s. */
  const placeOf = async (time) => {
    const { x, y, width, height } = await slider.boundingBox();
    return [x + (width * time) / 10, y + 0.8 * height];
  };

  await view.open(LEVER);
  await page.keyboard.down('w');
  await view.step(30);
  await page.keyboard.up('w');
  await view.step(6);

  await test.step('the pointer, a finger and the keys all scrub', async () => {
    await view.drag(await placeOf(0.5), await placeOf(0.208));
    await expectAt(0.2, 12);
    await page.keyboard.press(',');
    await expectAt(0.18, 11);
    await page.touchscreen.tap(...(await placeOf(0.108)));
    await expectAt(0.1, 6);
    await page.keyboard.press('ArrowRight');
    await expectAt(0.12, 7);
    await page.keyboard.press('End');
    await expectAt(0.6, 20);
  });

  await test.step('a mark is named, and leads to its moment', async () => {
    const mark = page.getByRole('button', { name: /^pivot reaches its stop/i });
    await mark.hover();
    await expect(page.getByRole('tooltip')).toContainText(/pivot reaches its stop at 0\.3\d s/i);
    await mark.click();
    await expect(view.transport.getByRole('status')).toContainText(/pivot reaches its stop/i);
    const { violations } = await new AxeBuilder({ page }).include('.run-bars').analyze();
    expect(violations.map(({ id }) => id)).toEqual([]);
  });

  await test.step('the input is kept as one undo step', async () => {
    await view.choose('Ghost and kept input', 'Keep this input with the rig');
    await expect(shell.notices).toContainText('0.6 s of input is kept');
    expect(JSON.parse(await shell.save()).recording).toMatchObject({ steps: 36, actions: [{ step: 0 }, { step: 30 }] });
    await view.choose('Ghost and kept input', 'Clear the kept input');
    const play = view.transport.getByRole('button', { name: 'Kept input', exact: true });
    await expect(play).toBeHidden();
    await page.keyboard.press('ControlOrMeta+Z');
    await expect(play).toBeVisible();
  });

  await test.step('an edit is replayed with the same input', async () => {
    await shell.type(page.locator('[data-node="keys"]').getByRole('textbox', { name: 'Scale' }), '-20');
    await view.transport.getByRole('button', { name: 'Replay', exact: true }).click();
    await expect.poll(() => view.reading('pivot')).toBe(-10);
    await view.run('Pause');
    await slider.press('Home');
    await view.step(15);
    await expectAt(0.25, -5);

    await expect(ghostNote).toContainText('the run before');
    // The note lies over the picture, and its going must not pass for the ghost's.
    const picture = () => view.surface.screenshot({ style: '.overlay { visibility: hidden }' });
    const beside = await picture();
    await ghostNote.getByRole('button', { name: 'Hide' }).click();
    await expect(ghostNote).toBeHidden();
    await expect.poll(async () => beside.equals(await picture())).toBe(false);
  });
});

test('word of a mechanism that has gone back goes with the run', async ({ page, shell, view }) => {
  await view.open(LEVER);
  await page.keyboard.down('w');
  await view.step(20);
  await page.keyboard.up('w');
  await page.locator('[data-node="arm"] .header').click();
  await shell.type(shell.field('Size x'), '1.8');
  const notice = shell.notices.getByText('the mechanism has gone back');
  // With the pointer on it, it does not go by itself.
  await notice.hover();
  await page.getByRole('button', { name: 'Stop at the start' }).press('Enter');
  await expect(notice).toHaveCount(0);
});

test('an edit that sends a mechanism back to its start says so, and offers a replay', async ({ page, shell, view }) => {
  await view.open(LEVER);
  await page.keyboard.down('w');
  await view.step(20);
  await page.keyboard.up('w');
  await page.locator('[data-node="arm"] .header').click();
  await shell.type(shell.field('Size x'), '1.8');
  await expect(shell.notices).toContainText('the mechanism has gone back');
  await view.settled();
  expect(await view.reading('pivot')).toBe(0);
  await shell.notices.getByRole('button', { name: 'Replay' }).click();
  await expect.poll(() => view.reading('pivot')).toBeGreaterThan(15);
  await expect(shell.notices).not.toContainText('the mechanism has gone back');
  await shell.type(shell.field('Size x'), '1.6');
  await expect(shell.notices).toContainText('the mechanism has gone back');
});

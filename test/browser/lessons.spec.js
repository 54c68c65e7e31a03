import { readFile } from 'node:fs/promises';
import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { driveGraph } from './graph-driver.js';
import { driveShell } from './shell-driver.js';
import { driveViewport, rigOf, test } from './viewport-driver.js';

test.use({ viewport: { width: 1280, height: 720 } });

function driveLesson(page) {
  const panel = page.getByRole('complementary', { name: 'Lesson' });
  const button = (name) => panel.getByRole('button', { name, exact: true });
  return {
    panel,
    button,
    title: panel.getByRole('heading', { level: 3 }),
    /** Sees that the step is open and not yet done, does it, and goes on. */
    async complete(title, action) {
      await expect(this.title).toHaveText(title);
      await expect(button('Skip')).toBeVisible();
      await action();
      await expect(panel.getByRole('status')).toContainText('Done.');
      await button(/^(Next|Finish)$/).click();
    },
    async answer(text) {
      await panel.getByLabel('Your answer').fill(text);
      await page.keyboard.press('Enter');
    },
    async write(label, text) {
      await panel.getByRole('textbox', { name: label, exact: true }).click();
      await page.keyboard.press('ControlOrMeta+A');
      await page.keyboard.insertText(text);
      await page.keyboard.press('Tab');
    },
    async choose(menu, item) {
      await button(menu).click();
      await page.getByRole('menuitem', { name: item }).click();
      await expect(page.getByRole('menu')).toHaveCount(0);
    },
    async expectAccessible() {
      const { violations } = await new AxeBuilder({ page }).include('aside').analyze();
      expect(violations.map(({ id, nodes }) => [id, nodes[0].html])).toEqual([]);
    },
  };
}

test('a first visitor completes lesson 1, through a reset, a reload and projector mode', async ({
  page,
  shell,
  view,
}) => {
  const [graph, lesson] = [driveGraph(page), driveLesson(page)];
  const done = lesson.panel.getByText('Done.');
  const give = async (kind) => {
    await lesson.button('Show me').click();
    await graph.settle();
    await graph
      .card('hinge')
      .getByRole('button', { name: `Add ${kind}` })
      .click();
  };
  await shell.visit();
  await page.getByRole('button', { name: 'Start lesson 1' }).click();

  await lesson.complete('One rig, two views', async () => {
    await expect(shell.inspector.getByRole('button', { name: 'Show the rig’s settings' })).toBeVisible();
    await expect.poll(view.time).toBeGreaterThan(1);
    await view.hold([0.7, 0.1, 0], [0.7, 0.6, 0]);
    await expect(done).toBeVisible();
    await page.mouse.up();
  });
  await lesson.complete('Add a hinge', async () => {
    const add = page.getByRole('button', { name: 'Add node' });
    await expect(add).toHaveCSS('outline-style', 'solid');
    await add.click();
    await graph.pick('hinge');
  });
  await lesson.complete('Wire it up', async () => {
    await graph.wire('arm.body', 'hinge.a');
    await lesson.button('Hint').click();
    await lesson.expectAccessible();
    await lesson.button('Reset step').click();
    await expect.poll(graph.wires).toEqual([]);
    await graph.wire('post.body', 'hinge.a');
    await graph.wire('arm.body', 'hinge.b');
  });
  await lesson.complete('Give it a limit', () => give('limit'));

  await shell.kept();
  await page.reload();
  await lesson.complete('Give it a motor', () => give('motor'));
  await lesson.complete('Read the load', async () => {
    await lesson.answer('4');
    await expect(lesson.panel.getByRole('alert')).toHaveText('4 N is not right. Try again.');
    await lesson.button('Show me').click();
    const force = shell.inspector.locator('[data-row=force]');
    await expect(force).toBeInViewport();
    await expect(force).toContainText('39.2');
    await lesson.answer('39,2 N');
  });

  await shell.menu('Learn', 'Projector mode');
  await expect(lesson.panel.locator('.lesson-panel')).toHaveCSS('zoom', '1.3');
  const picture = page.getByRole('img', { name: 'The rig in 3D' });
  expect((await picture.boundingBox()).height / (await picture.evaluate((it) => it.clientHeight))).toBeCloseTo(1.3, 1);
  await expect(page.locator('.viewport-pane .editing')).toBeVisible();
  await lesson.complete('Break it', async () => {
    await give('breakage');
    await graph.set('hinge-breakage', 'Force', '80');
    await expect(lesson.panel.locator('[data-met=true]')).toHaveCount(2);
    await view.hold([0.5, 2.3, 0], [0.9, 1, 0]);
    await expect(done).toBeVisible();
    await page.mouse.up();
  });
  await lesson.complete('Make it last', async () => {
    await graph.set('hinge-breakage', 'Force', '1 kN');
    await view.transport.getByRole('button', { name: 'Restart' }).click();
  });

  await expect(lesson.title).toHaveText('Lesson complete');
  await lesson.panel.getByLabel('Your name').fill('Zoë');
  const download = page.waitForEvent('download');
  await lesson.button('Save summary').click();
  await expect(lesson.panel).toContainText(`Saved to your downloads as “${(await download).suggestedFilename()}”`);
  const summary = await readFile(await (await download).path(), 'utf8');
  expect(summary).toMatch(
    /^1\. First rig\nZoë\n8 of 8 steps done.*with the hint.*39\.2 N\n +Done, after 1 wrong answer/s,
  );

  // Coming back from another rig, the student finds their own.
  await lesson.button(/^Go on to 2/).click();
  await expect(lesson.title).toHaveText('Free in a plane');
  await lesson.choose('More for this lesson', 'Lessons…');
  await page.getByRole('button', { name: /1\. First rig.*Complete/ }).click();
  await expect.poll(graph.nodes).toContain('hinge-breakage');
});

test('a reading is shown in the unit of its bounds, and bounds that cross are pointed out', async ({ page, shell }) => {
  const lesson = driveLesson(page);
  await shell.visit();
  await shell.open(
    rigOf('Springs', { bob: ['body', {}], spring: ['spring', { anchorA: [0, 3, 0] }] }, ['bob.body>spring.b']),
  );
  await shell.menu('Run', 'Stop at the start');
  await shell.menu('Learn', 'Write a lesson on this rig');
  await lesson.choose('Add a check', 'Gets a reading to a value');
  await lesson.panel.getByLabel('Node', { exact: true }).selectOption('spring');
  await lesson.panel.getByLabel('Reading', { exact: true }).selectOption({ label: 'Extension' });
  await expect(lesson.panel.locator('output.now')).toHaveText('0 m');
  await lesson.write('At most', '11 cm');
  await expect(lesson.panel).toContainText('This is true as the run starts');
  await lesson.write('Held for', '1');
  await expect(lesson.panel).not.toContainText('This is true as the run starts');
  await lesson.write('Held for', '0');
  await lesson.write('At least', '90');
  await expect(lesson.panel.getByRole('alert')).toContainText('nothing can pass');
  await lesson.write('At least', '9 cm');
  await expect(lesson.panel.getByRole('alert')).toHaveCount(0);

  // A bounce through the range must not pass, unless the teacher asks for that.
  await expect(lesson.panel.getByLabel('Held for')).toHaveValue('1');
  await lesson.write('Held for', '0');
  await lesson.write('At most', '12 cm');
  await expect(lesson.panel).toContainText('A reading that only swings through this range may pass.');
});

test('a teacher writes three steps, and a student completes them from the link', async ({ page, shell, browser }) => {
  const [graph, lesson] = [driveGraph(page), driveLesson(page)];
  const bob = ['body', { shape: 'sphere', radius: 0.4, position: [0, 1.5, 0] }];
  const spring = ['spring', { anchorA: [0, 3, 0], damping: 10 }];
  await shell.visit();
  await shell.open(rigOf('Springs', { bob, spring }, ['bob.body>spring.b']));
  await shell.menu('Learn', 'Write a lesson on this rig');

  await page.getByRole('button', { name: /^Undo/ }).click();
  await lesson.button('Write the first step').click();

  await lesson.write('Title', 'Stiffen');
  await lesson.button('Show by doing').click();
  await graph.set('spring', 'Stiffness', '200');
  await expect(lesson.panel.getByRole('checkbox', { name: 'Set Stiffness of spring to 200 N/m' })).toBeChecked();
  await lesson.button('Use this check').click();
  const stiffness = graph.card('spring').getByLabel('Stiffness', { exact: true });
  await expect(stiffness).toHaveValue('100');

  await lesson.button('Add a step').click();
  await lesson.write('Title', 'Work it <b>out</b>');
  await lesson.write('Task', 'How far does 10 N stretch it?');
  await lesson.choose('Add a check', 'Answers with a number');
  await expect(lesson.panel.getByLabel('Question')).toHaveValue('How far does 10 N stretch it?');
  await expect(lesson.panel.getByLabel('Right answer')).toBeFocused();
  await expect(shell.notices).toContainText('it has moved into the question');
  await lesson.button('Share').click();
  await expect(page.getByRole('dialog')).toContainText('Step 2 is not ready. Give the right answer.');
  await expect(page.getByRole('dialog')).toContainText('a student who looks can read them');
  await expect(page.getByRole('radiogroup', { name: 'Opens in' })).toHaveAccessibleDescription(
    /^Give students the editor.*The player does not run the lesson’s steps/,
  );
  const shapeOfPreview = () =>
    page
      .getByRole('dialog')
      .locator('img')
      .evaluate((it) => it.width / it.height);
  await expect.poll(shapeOfPreview, 'The preview is no strip, though the viewport is').toBeCloseTo(1.25, 1);
  await page.keyboard.press('Escape');
  await lesson.panel.getByLabel('Right answer').fill('0.05 m');
  await page.keyboard.press('Tab');
  await expect(lesson.panel.getByLabel('Give or take')).toBeFocused();
  await expect(lesson.panel.getByLabel('Give or take')).toHaveValue('0.0015');
  await page.keyboard.type('10%');
  await page.keyboard.press('Enter');
  await expect(lesson.panel.getByLabel('Give or take')).toHaveValue('0.005');
  await expect(lesson.panel).toContainText('Step 1: Stiffness of spring is 200 N/m');
  await lesson.expectAccessible();

  await lesson.button('Add a step').click();
  await lesson.write('Title', 'Pull');
  await lesson.choose('Add a check', 'Drags a body');
  await lesson.choose('Try, move or delete step 3', 'Move up');
  await lesson.choose('Try, move or delete step 1', 'Delete');
  await page.getByRole('button', { name: /^Undo/ }).click();
  await expect(lesson.panel.locator('.opener')).toHaveText([/Stiffen/, /Pull/, /Work it <b>out<\/b>/]);

  // A later step is tried with the earlier ones done, and a rig that was paused is paused afterwards.
  const { transport } = driveViewport(page, shell);
  await transport.getByRole('button', { name: 'Stop' }).click();
  await lesson.choose('Try, move or delete step 2', 'Try from here');
  await expect(lesson.title).toHaveText('Pull');
  await expect(stiffness).toHaveValue('200');
  await lesson.button('Back to writing').click();
  await expect(stiffness).toHaveValue('100');
  await expect(transport.getByRole('button', { name: 'Play', exact: true })).toBeVisible();

  // A trial leaves the rig as students should find it, even when it is cut short.
  await lesson.button('Try as a student').click();
  await expect(graph.card('spring').locator('[data-card-row=stiffness]')).toHaveCSS('outline-style', 'solid');
  await lesson.complete('Stiffen', () => graph.set('spring', 'Stiffness', '205'));
  await shell.kept();
  await page.reload();
  await expect(stiffness).toHaveValue('100');
  await lesson.button('Share').click();
  const field = page.getByRole('dialog').getByRole('textbox').first();
  await expect(field).toHaveValue(/#./);
  const link = await field.inputValue();
  await page.close();

  const fresh = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await fresh.goto(link);
  const student = driveLesson(fresh);
  // A phone shows no graph, so the value is in the step.
  await fresh.setViewportSize({ width: 390, height: 844 });
  await student.complete('Stiffen', () => student.write('Stiffness', '200'));
  await fresh.setViewportSize({ width: 1280, height: 720 });
  await student.complete('Pull', async () => {
    await driveViewport(fresh, driveShell(fresh)).hold([0, 1.45, 0], [0.5, 1.45, 0]);
    await expect(student.panel.getByText('Done.')).toBeVisible();
    await fresh.mouse.up();
  });
  await expect(student.panel.getByLabel('Your answer')).toBeFocused();
  await student.answer('5 cm');
  await expect(student.button('Finish')).toBeFocused();
  await fresh.keyboard.press('Enter');
  await expect(student.title).toHaveText('Lesson complete');
  await expect(student.title).toBeFocused();
  await expect(student.title).toHaveCSS('outline-style', 'none');
  await fresh.close();
});

test('a step that checks a reading rings the value that its task names', async ({ page, shell }) => {
  const [graph, lesson] = [driveGraph(page), driveLesson(page)];
  const checks = [{ kind: 'reading', node: 'spring', socket: 'extension', min: 50 }];
  const steps = [{ id: 'soften', title: 'Soften', task: 'Lower the stiffness until it is far stretched.', checks }];
  const nodes = { bob: ['body', { position: [0, 2, 0] }], spring: ['spring', { anchorA: [0, 3, 0] }] };
  await shell.visit();
  await shell.open({ ...rigOf('Springs', nodes, ['bob.body>spring.b']), steps });
  await lesson.button('Show me').click();
  await expect(graph.card('spring').locator('[data-card-row=stiffness]')).toHaveCSS('outline-style', 'solid');
});

test('a student keeps the readings in sight, and is offered no stops or start poses', async ({ page, shell, view }) => {
  const nodes = {
    bob: ['body', { size: [0.4, 0.4, 0.4], position: [0, 1.5, 0] }],
    spring: ['spring', { anchorA: [0, 3, 0], anchorB: [0, 1.7, 0] }],
  };
  const checks = [{ kind: 'value', node: 'bob', socket: 'mass', min: 2 }];
  const steps = [{ title: 'Heavier', text: 'Make it 2 kg.', point: 'bob.mass', checks }];
  await view.open({ ...rigOf('Springs', nodes, ['bob.body>spring.b']), steps });
  await page.locator('[data-node="bob"] .header').click();
  await expect(shell.field('Mass')).toBeInViewport();
  const readings = shell.inspector.getByRole('group', { name: 'Readings' }).locator('[data-row]');
  await expect(readings.first()).toBeInViewport();
  await readings.last().scrollIntoViewIfNeeded();
  await expect(readings.last()).toBeInViewport();

  await view.step(20);
  await expect(view.hint).toContainText('the outline marks the selection’s start');
  await page.locator('[data-node="spring"] .header').click();
  await expect(shell.field('Stiffness')).toBeAttached();
  const pose = page.getByRole('toolbar', { name: 'Pose' });
  await expect(pose).toBeHidden();
  await view.drag([0, 1.3, 0.2], [0.5, 1.3, 0.2]);
  await expect(pose.getByRole('button')).toHaveAccessibleName('Drop the pose');
  await page
    .getByRole('complementary', { name: 'Lesson' })
    .getByRole('button', { name: /^(Close|Hide)/ })
    .click();
  await expect(pose.getByRole('button', { name: 'Use as min' })).toBeVisible();
});

test('of a value and a reading with one name, a step rings the one that it is about', async ({ page, shell }) => {
  const lesson = driveLesson(page);
  const steps = [
    { title: 'Heavier', point: 'bob.mass', checks: [{ kind: 'value', node: 'bob', socket: 'mass', min: 2 }] },
    { title: 'Higher', checks: [{ kind: 'reading', node: 'bob', socket: 'mass', min: 50 }] },
  ];
  const ringed = (side) => shell.inspector.locator(`.${side}[data-row=mass]`);
  await shell.visit();
  await shell.open({ ...rigOf('Bob', { bob: ['body', {}] }, []), steps });
  for (const [meant, other] of [
    ['inputs', 'outputs'],
    ['outputs', 'inputs'],
  ]) {
    await lesson.button('Show me').click();
    await expect(ringed(meant)).toHaveCSS('outline-style', 'solid');
    await expect(ringed(other)).toHaveCSS('outline-style', 'none');
    await lesson.button('Skip').click();
  }
});

const HOOKE = {
  ...rigOf(
    'Springs',
    {
      bob: ['body', { size: [0.4, 0.4, 0.4], position: [0, 2, 0], mass: 1 }],
      spring: ['spring', { anchorA: [0, 3, 0], stiffness: 50, damping: 20 }],
    },
    ['bob.body>spring.b'],
  ),
  steps: [
    {
      title: 'Load',
      task: 'Double the mass.',
      checks: [{ kind: 'value', node: 'bob', socket: 'mass', min: 1.9, max: 2.1 }],
    },
    {
      title: 'Stiffen',
      task: 'Change the stiffness until it is stretched by 0.1 m.',
      checks: [{ kind: 'reading', node: 'spring', socket: 'extension', min: 0.09, max: 0.11, hold: 1 }],
    },
    { title: 'Tension', checks: [{ kind: 'number', text: 'What is the tension?', min: 19, max: 20, unit: 'N' }] },
  ],
};

test('a teacher reads answers off the students’ rig, and the lesson stays as it was', async ({ page, shell }) => {
  const lesson = driveLesson(page);
  const copy = lesson.panel.getByRole('group', { name: 'Preview of this step' });
  await shell.visit();
  await shell.open(HOOKE);
  const before = await shell.save();
  await shell.menu('Learn', 'Edit this lesson');
  await expect(lesson.button('Show by doing')).toBeVisible();
  await expect(copy).toHaveCount(0);

  await lesson.button('2 Stiffen').click();
  await lesson.button('Edit the check').click();
  await expect(lesson.panel.locator('output.now')).toHaveText(/^0\.39\d* m$/);
  await expect(lesson.panel.getByRole('img', { name: 'In range' })).toHaveCount(0);
  await lesson.write('Stiffness of spring', '196');
  await expect(lesson.panel.locator('output.now')).toHaveText('0.1 m');
  await expect(lesson.panel.getByRole('img', { name: 'In range' })).toBeVisible();
  await lesson.button('3 Tension').click();
  await expect(copy).toContainText(/Extension 0\.100 m\s*Tension 19\.6 N/);

  await expect(page.getByRole('button', { name: /^Undo/ })).toBeDisabled();
  expect(await shell.save()).toBe(before);
  await page.reload();
  await lesson.choose('Try, move or delete step 3', 'Try from here');
  await expect(driveGraph(page).card('bob').getByLabel('Mass', { exact: true })).toHaveValue('2');
  await lesson.button('Back to writing').click();
  expect(await shell.save()).toBe(before);
});

test('a check’s form holds still as it is filled in, and a new step comes into view', async ({ page, shell }) => {
  const lesson = driveLesson(page);
  await shell.visit();
  await shell.open(HOOKE);
  await shell.menu('Learn', 'Edit this lesson');
  await lesson.choose('Add a check', 'Gets a reading to a value');
  const form = lesson.panel.locator('.check').last();
  await expect(form).toContainText('Say what it must be');
  await expect(form).not.toContainText('Students read');
  const depth = () =>
    form.evaluate(
      (it) => it.querySelector('[aria-label="Held for"]').getBoundingClientRect().top - it.getBoundingClientRect().top,
    );
  const before = await depth();
  await form.getByLabel('Node', { exact: true }).selectOption('spring');
  await expect(form.getByRole('option', { name: 'Stalled (needs a motor)' })).toBeAttached();
  await expect(form.getByLabel('Reading', { exact: true })).toHaveValue('extension');
  await lesson.write('At least', '0.2');
  await expect(form).toContainText(/Students read: Extension of spring/);
  await lesson.write('At most', '0.1');
  expect(await depth()).toBeCloseTo(before, 0);

  await lesson.panel.getByLabel('Highlight').scrollIntoViewIfNeeded();
  await lesson.button('Add a step').click();
  await expect(lesson.panel.locator('.opener').last()).toBeInViewport({ ratio: 1 });
});

test('under a task, the checks tell of progress and give no second instruction', async ({ page, shell }) => {
  const lesson = driveLesson(page);
  await shell.visit();
  await shell.open(HOOKE);
  await expect(lesson.panel).toContainText(/Progress: 0 of 1\s*Mass of bob is 2\skg\s*Now 1 kg/);
  await driveGraph(page).set('bob', 'Mass', '2');
  await expect(lesson.panel).toContainText('Progress: 1 of 1');
});

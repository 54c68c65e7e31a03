import { expect } from '@playwright/test';
import { driveGraph } from './graph-driver.js';
import { SAMPLE_RIG, test } from './shell-driver.js';

test.use({ webgl: false });

test('a number field takes units and sums, drags, steps, and refuses nonsense', async ({ page, shell }) => {
  await shell.visit();
  await shell.open();
  await driveGraph(page).select('arm');
  const mass = shell.field('Mass');

  await test.step('typing', async () => {
    await shell.type(mass, '2500 g');
    await expect(mass).toHaveValue('2.5');
    await shell.type(shell.field('Size x'), '1/4 m + 2,5 cm');
    expect(await shell.savedParams('arm')).toMatchObject({ mass: 2.5, size: [0.275, 1, 0.1] });
  });

  await test.step('nonsense', async () => {
    for (const [text, reason] of [
      ['heavy', '“heavy” is not a number.'],
      ['3 m', 'm cannot be turned into kg.'],
      ['-1', 'It must be more than 0.'],
    ]) {
      await shell.type(mass, text);
      await expect(shell.notices).toContainText(`Mass stays 2.5 kg. ${reason}`);
      await expect(mass).toHaveValue('2.5');
    }
  });

  async function dragRight() {
    await mass.hover();
    const { x, y, height } = await mass.boundingBox();
    await page.mouse.down();
    await page.mouse.move(x + 200, y + height / 2, { steps: 3 });
    await expect(mass).not.toHaveValue('2.5');
  }

  await test.step('a drag is one undo step', async () => {
    await dragRight();
    await page.mouse.up();
    expect(Number(await mass.inputValue())).toBeGreaterThan(2.5);
    await page.keyboard.press('ControlOrMeta+Z');
    await expect(mass).toHaveValue('2.5');
  });

  await test.step('Escape cancels a drag', async () => {
    await dragRight();
    await page.keyboard.press('Escape');
    await page.mouse.up();
    await expect(mass).toHaveValue('2.5');
  });

  await test.step('a run of arrow keys is one undo step', async () => {
    await mass.click();
    await page.keyboard.press('ArrowUp');
    await page.keyboard.press('Shift+ArrowUp');
    await expect(mass).toHaveValue('3.6');
    await page.keyboard.press('ControlOrMeta+Z');
    await expect(mass).toHaveValue('2.5');
  });

  await test.step('clicking another node commits to the one that was being edited', async () => {
    await mass.fill('7');
    await driveGraph(page).select('crate');
    await expect(mass).toHaveValue('5');
    expect((await shell.savedParams('arm')).mass).toBe(7);
  });
});

test('several nodes are edited at once, and a value goes back to its default', async ({ page, shell }) => {
  await shell.visit();
  await shell.open();
  await page.keyboard.press('ControlOrMeta+A');
  await shell.inspector.getByRole('button', { name: 'Body × 2' }).click();
  await expect(shell.field('Mass')).toHaveAttribute('placeholder', 'Mixed');

  await shell.type(shell.field('Position z'), '3');
  await shell.inspector.getByRole('button', { name: 'Reset Mass' }).click();
  await expect(shell.field('Mass')).toHaveValue('1');
  expect(await shell.savedParams('arm')).toEqual({ size: [0.1, 1, 0.1], position: [0, 1.5, 3] });
  expect(await shell.savedParams('crate')).toEqual({ position: [2, 0.5, 3] });
});

test('a joint is renamed, turned, given sockets and made another type', async ({ page, shell }) => {
  const graph = driveGraph(page);
  await shell.visit();
  await shell.open();
  await graph.select('pivot');
  await shell.type(shell.field('Label'), 'Elbow <i>');
  await expect(graph.card('pivot')).toContainText('Elbow <i>');

  const axis = shell.inspector.getByRole('group', { name: 'Axis', exact: true });
  await axis.getByRole('button', { name: 'X', exact: true }).dblclick();
  await shell.type(shell.field('Damping'), '2');
  await shell.inspector.getByText('Damping', { exact: true }).hover();
  await expect(shell.inspector).toContainText('Viscous resistance');
  expect(await shell.savedParams('pivot')).toMatchObject({ axis: [-1, 0, 0], damping: 2 });

  await shell.inspector.getByRole('button', { name: 'Show Release as a socket' }).click();
  await shell.inspector.getByRole('button', { name: 'Show Broken as a socket' }).click();
  await expect(page.locator('[data-in="pivot.release"], [data-out="pivot.broken"]')).toHaveCount(2);

  await shell.inspector.getByRole('button', { name: 'Hinge' }).click();
  await page.getByRole('menuitemcheckbox', { name: 'Slider', exact: true }).click();
  await expect(shell.notices).toContainText(/damping/i);
  await expect(shell.field('Damping')).toHaveValue('0');
  expect(JSON.parse(await shell.save()).wires).toEqual(SAMPLE_RIG.wires);
});

test('lists, sets, choices and colours each have their field', async ({ page, shell }) => {
  const graph = driveGraph(page);
  const button = (name) => shell.inspector.getByRole('button', { name, exact: true });
  const nodes = [
    { id: 'car', type: 'body' },
    { id: 'any', type: 'sixDof', params: { free: ['x'] } },
    {
      id: 'track',
      type: 'path',
      params: {
        points: [
          [0, 0, 0],
          [1, 0, 0],
          [2, 1, 0],
        ],
      },
    },
  ];
  await shell.visit();
  await shell.open({ ...SAMPLE_RIG, nodes, wires: [] });

  await graph.select('car');
  await shell.inspector.getByRole('combobox', { name: 'Shape' }).selectOption('Sphere');
  await expect(shell.field('Size x')).toBeHidden();
  const colour = shell.inspector.getByLabel('Colour', { exact: true });
  await shell.inspector.getByRole('button', { name: 'Choose the colour' }).click();
  await colour.page().getByRole('menuitem', { name: 'Stone' }).click();
  await expect(colour).toHaveValue('Stone');
  await shell.type(colour, 'F80');
  await shell.type(shell.field('Groups'), '1, 40');
  await expect(shell.notices).toContainText('at most 32');
  await shell.type(shell.field('Groups'), '1, 4');
  await shell.type(shell.field('Density'), '1 g/cm³');
  expect(await shell.savedParams('car')).toEqual({ shape: 'sphere', color: '#ff8800', groups: [1, 4], density: 1000 });

  await graph.select('any');
  for (const freedom of ['rz', 'y', 'x']) await button(freedom).click();
  expect((await shell.savedParams('any')).free).toEqual(['rz', 'y']);

  await graph.select('track');
  await button('Add a point').click();
  await button('Remove point 1').click();
  await shell.type(shell.field('Point 1 z'), '50 cm');
  expect((await shell.savedParams('track')).points).toEqual([
    [1, 0, 0.5],
    [2, 1, 0],
    [3, 2, 0],
  ]);
});

test('values are reached, set and reset from the keyboard alone', async ({ page, shell }) => {
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await shell.visit();
  await shell.open();
  await press('ControlOrMeta+F');
  await driveGraph(page).pick('Stop');
  await press('Alt+Enter');
  await expect(shell.field('Min')).toBeFocused();
  await page.keyboard.type('-10');
  await press('Tab');
  await expect(shell.field('Max')).toBeFocused();
  await press('Shift+F10');
  await page.getByRole('menuitem', { name: 'Reset to default' }).press('Enter');
  await expect(shell.field('Max')).toHaveValue('');
  await expect(shell.field('Max')).toBeFocused();
  expect(await shell.savedParams('stop')).toEqual({ min: -10 });

  await press('F6');
  await expect(page.getByRole('application', { name: 'Rig graph' })).toBeFocused();
  await press('F6');
  await expect(shell.field('Label')).toBeFocused();
});

test('with nothing selected it edits the world, adding one if need be', async ({ shell }) => {
  await shell.visit();
  await shell.open({ ...SAMPLE_RIG, nodes: SAMPLE_RIG.nodes.filter((node) => node.type !== 'world') });
  await shell.field('Description').fill('On the Moon');
  await shell.type(shell.field('Gravity y'), '-1.62');
  const saved = JSON.parse(await shell.save());
  expect(saved.description).toBe('On the Moon');
  expect(saved.nodes.find((node) => node.type === 'world').params).toEqual({ gravity: [0, -1.62, 0] });
});

test('a problem leads to its node, where it can be mended', async ({ page, shell }) => {
  const faulty = { id: 'far', type: 'body', label: 'Far away', params: { mass: -2, position: [9, 1, 0], wings: 2 } };
  await shell.visit();
  await shell.open({ ...SAMPLE_RIG, nodes: [...SAMPLE_RIG.nodes, faulty] });
  await shell.inspector.getByRole('button', { name: '2 problems' }).click();
  await shell.inspector.getByRole('button', { name: /^Far away: mass is -2/ }).click();
  await expect(driveGraph(page).card('far')).toBeInViewport();
  await expect(shell.field('Mass')).toHaveAttribute('placeholder', '-2');

  await shell.type(shell.field('Mass'), '2');
  await shell.inspector.getByRole('button', { name: 'Remove wings' }).click();
  await expect(shell.inspector.getByRole('button', { name: 'No problems' })).toBeVisible();
});

test('a hanging weight gets a breakage at 120% of its load, and holds', async ({ page, shell }) => {
  await shell.visit();
  await shell.open();
  await driveGraph(page).select('pivot');
  await expect(shell.inspector.locator('[data-reading="pivot.force"]')).toHaveText('19.6 N');
  await shell.inspector.getByRole('button', { name: 'Break at 120%' }).click();
  expect(await shell.savedParams('pivot-breakage')).toEqual({ force: Number((1.2 * 2 * 9.81).toPrecision(3)) });
  await expect(shell.inspector.locator('[data-reading="pivot.load"]')).toHaveText('0.83');
  await expect(shell.inspector.locator('[data-reading="pivot.broken"]')).toHaveText('no');
});

test('the peak load outlasts Stop, until an edit makes it stale', async ({ page, shell }) => {
  await shell.visit();
  await shell.open();
  await driveGraph(page).select('pivot');
  const peak = shell.inspector.getByRole('group', { name: 'Peak load' });
  await expect(peak).toContainText(/Peak load\s*19\.6\sN/);
  await page.getByRole('button', { name: 'Stop at the start' }).click();
  await expect(peak).toContainText(/Last peak\s*19\.6\sN/);
  await peak.getByRole('button', { name: 'Break at 120%' }).click();
  expect(await shell.savedParams('pivot-breakage')).toEqual({ force: 23.5 });
  await driveGraph(page).select('arm');
  await shell.type(shell.field('Mass'), '3');
  await driveGraph(page).select('pivot');
  await expect(peak).toContainText('None yet');
});

test('a joint is released and attached in the run, leaving the file alone', async ({ page, shell }) => {
  await shell.visit();
  await shell.open();
  await driveGraph(page).select('pivot');
  const attached = shell.inspector.locator('[data-reading="pivot.attached"]');
  for (const [trigger, holds] of [
    ['Release', 'no'],
    ['Attach', 'yes'],
    ['Release', 'no'],
  ]) {
    await shell.inspector.getByRole('button', { name: `${trigger} now` }).click();
    await expect(attached).toHaveText(holds);
  }
  await expect(shell.status).toHaveText('Saved');
});

test('a captured key drives the rig, and beats the shortcut of the same key', async ({ page, shell }) => {
  await shell.visit();
  await shell.open({ ...SAMPLE_RIG, nodes: [...SAMPLE_RIG.nodes, { id: 'button', type: 'key' }] });
  await driveGraph(page).select('button');
  await shell.inspector.getByRole('button', { name: /^Key:/ }).click();
  await page.keyboard.press('m');
  await expect(page.locator('.viewport-pane').getByText('M', { exact: true })).toBeVisible();

  const down = shell.inspector.locator('[data-reading="button.down"]');
  await page.keyboard.down('m');
  await expect(down).toHaveText('yes');
  await page.keyboard.up('m');
  await expect(down).toHaveText('no');

  await shell.type(shell.field('Label'), 'mm');
  const saved = JSON.parse(await shell.save()).nodes.find((node) => node.id === 'button');
  expect(saved).toEqual({ id: 'button', type: 'key', label: 'mm', params: { key: 'KeyM' } });
});

test('the parts of a long vector are not cut short', async ({ page, shell }) => {
  const nodes = [{ id: 'bar', type: 'body', params: { position: [-2.2318, 0.5834, -5.0541] } }];
  await shell.visit();
  await shell.open({ format: 'rigwright', version: 1, name: 'Long', nodes });
  await page.locator('[data-node="bar"] .header').click();
  await expect(shell.field('Position x')).toHaveValue('−2.23');
  for (const part of 'xyz')
    expect(await shell.field(`Position ${part}`).evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
});

test('a value that is shown in kilonewtons is edited in them', async ({ shell, page }) => {
  const nodes = [...SAMPLE_RIG.nodes, { id: 'snap', type: 'breakage', params: { force: 10000 } }];
  await shell.visit();
  await shell.open({ ...SAMPLE_RIG, nodes });
  await driveGraph(page).select('snap');
  await shell.field('Force').click();
  await expect(shell.field('Force')).toBeFocused();
  await expect(shell.field('Force')).toHaveValue('10');
  await shell.type(shell.field('Force'), '12');
  expect(await shell.savedParams('snap')).toEqual({ force: 12000 });
});

test('a typed position that leaves an anchor behind says so, and can bring it along', async ({ shell, page }) => {
  await shell.visit();
  await shell.open();
  await driveGraph(page).select('arm');
  await shell.type(shell.field('Position x'), '-2');
  await expect(shell.notices).toContainText('The anchor of "pivot" stayed where it was');
  await shell.notices.getByRole('button', { name: 'Bring the rest along' }).click();
  expect((await shell.savedParams('pivot')).anchor).toEqual([-2, 2, 0]);
  expect((await shell.savedParams('arm')).position).toEqual([-2, 1.5, 0]);
});

test('no label on a card is cut short', async ({ shell, page }) => {
  const types = ['angle', 'coneLimit', 'pointer', 'raycast', 'weldTouching'];
  const nodes = types.map((type) => ({ id: type, type, params: type === 'coneLimit' ? { swingZ: 25 } : {} }));
  const layout = Object.fromEntries(types.map((type, index) => [type, [(index % 3) * 230, index < 3 ? 0 : 200]]));
  await shell.visit();
  await shell.open({ ...SAMPLE_RIG, nodes, wires: [], layout });
  await driveGraph(page).fit();
  const labels = page.locator('[data-node] .label');
  await expect(labels.filter({ hasText: 'To the ground' })).toBeVisible();
  const cut = await labels.evaluateAll((all) =>
    all
      .filter((label) => label.scrollWidth > label.clientWidth || label.scrollHeight > label.clientHeight + 2)
      .map((label) => label.textContent),
  );
  expect(cut).toEqual([]);
});

test('the inspector names the parts of a vector, and still has room for their figures', async ({ page, shell }) => {
  await shell.visit();
  await shell.open();
  await driveGraph(page).select('arm');
  await shell.type(shell.field('Size x'), '10.25');
  await shell.type(shell.field('Size z'), '0.125');
  const nameOf = (input) => input.ownerDocument.defaultView.getComputedStyle(input.parentElement, '::before').content;
  for (const width of [1440, 1600, 1920, 1280]) {
    await page.setViewportSize({ width, height: 800 });
    for (const part of 'xyz')
      await expect.poll(() => shell.field(`Size ${part}`).evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
  }
  for (const part of 'xyz')
    await expect.poll(() => shell.field(`Size ${part}`).evaluate(nameOf)).toContain(`"${part}"`);
});

test('a row that the foot of its column would cut is hidden, until it is scrolled into view', async ({
  page,
  shell,
}) => {
  await shell.visit();
  await shell.open(SAMPLE_RIG);
  await driveGraph(page).select(SAMPLE_RIG.nodes.find(({ type }) => type === 'hinge').id);
  const column = shell.inspector.locator('.live');
  const opacities = () =>
    column.evaluate((it) =>
      [...it.querySelectorAll('.row')]
        .filter((row) => row.getBoundingClientRect().top < it.getBoundingClientRect().bottom - 16)
        .map((row) => getComputedStyle(row).opacity),
    );
  await column.evaluate((it) => {
    const { top, height } = it.querySelectorAll('.row')[7].getBoundingClientRect();
    it.scrollTop += top + height / 2 - (it.getBoundingClientRect().bottom - 16);
  });
  await expect.poll(opacities).toEqual([...Array(7).fill('1'), '0']);
  await column.evaluate((it) => (it.scrollTop = it.scrollHeight));
  await expect.poll(async () => [...new Set(await opacities())]).toEqual(['1']);
});

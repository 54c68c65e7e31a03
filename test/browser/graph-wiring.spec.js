import { expect } from '@playwright/test';
import { WORKBENCH } from './graph-rigs.js';
import { beside, test, WORKBENCH_WIRES } from './graph-test.js';

const OTHER_NAMES = {
  revolute: 'Hinge',
  RevoluteJoint: 'Hinge',
  prismatic: 'Slider',
  spherical: 'Ball',
  point: 'Ball',
  fixed: 'Weld',
  lock: 'Weld',
  'distance joint': 'Rod',
  cone: 'Ball',
  'swing twist': 'Ball',
  filter: 'Free',
  'motor joint': 'Free',
  generic: 'Six-DOF',
};

test('the palette finds nodes, explains them and adds them where it was opened', async ({ page, graph, shell }) => {
  await shell.menu('File', 'New rig');
  await expect(page.getByText('Box, Bar and Hinge tools')).toBeVisible();
  await page.getByRole('button', { name: 'Add the first node' }).click();
  const [query, first] = [graph.picker.getByRole('combobox'), graph.picker.getByRole('option').first()];
  for (const [name, title] of Object.entries(OTHER_NAMES)) {
    await query.fill(name);
    await expect(first, name).toContainText(title);
  }
  // A signal has this very name, and comes first.
  await query.fill('distance');
  await expect(graph.picker.getByRole('option').nth(1)).toContainText('Rod');
  await query.fill('hinge');
  await expect(graph.picker.locator('.help')).toContainText('axis');
  await query.fill('zzz');
  await expect(graph.picker).toContainText('Nothing matches “zzz”');
  await query.fill('body');
  await first.click();
  await expect(graph.card('body')).toBeFocused();
  await expect(page.getByText('Start with a body')).toBeHidden();

  const spot = await graph.locate([900, 200]);
  await page.mouse.dblclick(spot.x, spot.y);
  await graph.pick('body');
  const { x, y } = await graph.card('body-2').boundingBox();
  expect(Math.hypot(x - spot.x, y - spot.y)).toBeLessThan(10);
  expect((await shell.savedParams('body-2')).position).not.toEqual((await shell.savedParams('body')).position);
});

test('the palette knows everyday words, and tells bodies, joints and machines apart', async ({
  page,
  graph,
  saved,
}) => {
  await page.keyboard.press('Shift+A');
  const [query, options] = [graph.picker.getByRole('combobox'), graph.picker.getByRole('option')];
  for (const [name, row] of Object.entries({
    crate: /^Body/,
    platform: /^Body/,
    sphere: /^Ball.*round body$/,
    'ball joint': /^Ball\s*joint$/,
    winch: /^Winch\s*ready-made machine$/,
    ball: /^Ball\s*round body$/,
  })) {
    await query.fill(name);
    await expect(options.first(), name).toHaveText(row);
  }
  await expect(options.nth(1)).toHaveText(/^Ball\s*joint$/);
  await page.keyboard.press('Enter');
  const ball = (await saved()).nodes.find(({ id }) => id === 'ball');
  expect(ball).toMatchObject({ type: 'body', params: { shape: 'sphere' } });
  await expect(graph.header(await graph.add('ball joint'))).toContainText('Ball joint');
});

test('wires are made, refused, moved and removed', async ({ page, graph, shell }) => {
  const undo = () => page.keyboard.press('ControlOrMeta+Z');
  const wires = expect.poll(graph.wires);

  await test.step('only the sockets that fit light up, and a wrong kind is refused with the reason', async () => {
    await graph.hold(graph.output('crate.body'), graph.input('pivot.motor'));
    const lit = await page.locator('.socket.lit').evaluateAll((all) => all.map((each) => each.dataset.in));
    expect(lit).toEqual(['pivot.a', 'pivot.b']);
    await expect(page.getByRole('tooltip')).toContainText('takes a motor, but this wire carries a body');
    await page.mouse.up();
    await expect(shell.notices).toContainText('takes a motor, but this wire carries a body');
    await wires.toEqual(WORKBENCH_WIRES);
  });

  await test.step('Escape gives up a wire', async () => {
    await graph.hold(graph.output('crate.body'), graph.input('pivot.a'));
    await page.keyboard.press('Escape');
    await page.mouse.up();
    await wires.toEqual(WORKBENCH_WIRES);
  });

  await test.step('a wire is drawn from either end, and ends on its sockets', async () => {
    await graph.drag(graph.input('pivot.a'), graph.output('crate.body'));
    const ends = await page
      .locator('[data-wire="crate.body>pivot.a"] .line')
      .evaluate((path) =>
        [0, path.getTotalLength()]
          .map((length) => path.getPointAtLength(length).matrixTransform(path.getScreenCTM()))
          .map(({ x, y }) => ({ x, y })),
      );
    for (const [index, socket] of [graph.output('crate.body'), graph.input('pivot.a')].entries()) {
      const { x, y } = await graph.locate(socket);
      expect(Math.hypot(x - ends[index].x, y - ends[index].y)).toBeLessThan(1);
    }
    await undo();
  });

  await test.step('a new wire takes the place of the old', async () => {
    await graph.wire('crate.body', 'pivot.b');
    await wires.toEqual(['crate.body>pivot.b', 'drive.motor>pivot.motor']);
    await undo();
  });

  await test.step('a wire is pulled out and plugged in elsewhere as one step, or dropped to remove it', async () => {
    await graph.drag(graph.input('pivot.b'), graph.input('pivot.a'));
    await wires.toEqual(['arm.body>pivot.a', 'drive.motor>pivot.motor']);
    await undo();
    await graph.drag(graph.input('pivot.b'), graph.input('pivot.motor'));
    await wires.toEqual(WORKBENCH_WIRES);
    await graph.drag(graph.input('pivot.b'), [1200, 100]);
    await wires.toEqual(['drive.motor>pivot.motor']);
    await undo();
  });

  await test.step('a wire dropped on a card finds its socket, or asks which', async () => {
    await graph.drag(graph.output('crate.body'), graph.header('pivot'));
    await graph.drag(graph.output('keys.value'), graph.header('pivot'));
    await graph.pick('damping');
    await wires.toEqual([...WORKBENCH_WIRES, 'crate.body>pivot.a', 'keys.value>pivot.damping'].sort());
    await undo();
    await undo();
  });

  await test.step('a wire is selected and deleted, or cut with a stroke', async () => {
    const middle = await graph.locate(page.locator('[data-wire="arm.body>pivot.b"]'));
    await page.mouse.click(middle.x, middle.y);
    await page.keyboard.press('Delete');
    await wires.toEqual(['drive.motor>pivot.motor']);
    await undo();
    await page.keyboard.down('Control');
    await graph.drag(await beside(graph.card('pivot'), -50, -60), await beside(graph.card('pivot'), -50, 300), {
      button: 'right',
    });
    await page.keyboard.up('Control');
    await wires.toEqual([]);
  });

  await test.step('selected nodes are wired together with one key', async () => {
    await graph.select('arm', 'drive', 'pivot');
    await page.keyboard.press('c');
    await wires.toEqual(WORKBENCH_WIRES);
  });
});

test('the nodes offered for a number each have a title of their own, and a key is offered once', async ({ graph }) => {
  await graph.drag(graph.input('drive.speed'), [900, 560]);
  const options = graph.picker.getByRole('option');
  await expect(options.filter({ hasText: 'Gamepad stick' })).toHaveText([/stick › Right/, /stick › Up/]);
  await expect(options.first()).toHaveText(/^Key\s*Value$/);
  await graph.pick('gamepad stick up');
  expect(await graph.wires()).toContainEqual(expect.stringMatching(/\.y>drive\.speed$/));
});

test('nodes arrive wired, from a dropped wire or a click on an empty socket', async ({ page, graph, shell }) => {
  await graph.drag(graph.output('crate.body'), [900, 560]);
  await expect(graph.picker.getByRole('option', { name: 'Ball' })).toBeVisible();
  await expect(graph.picker.getByRole('option', { name: /^(Motor|Gear|Body)/ })).toHaveCount(0);
  await graph.pick('ball');
  await graph.card('ball').getByRole('button', { name: 'Add limit' }).click();
  await graph.fit();
  await graph.input('pivot.limit').click();
  await graph.fit();
  await graph.card('pivot').getByRole('button', { name: 'Add breakage' }).click();
  await expect(graph.card('pivot').getByRole('meter')).toBeVisible();
  const saved = JSON.parse(await shell.save());
  const typeOf = (address) => saved.nodes.find(({ id }) => address.startsWith(`${id}.`)).type;
  expect(saved.wires.map(({ from, to }) => `${typeOf(from)}>${to}`)).toEqual(
    expect.arrayContaining(['body>ball.b', 'coneLimit>ball.limit', 'limit>pivot.limit', 'breakage>pivot.breakage']),
  );

  await page.keyboard.press('ControlOrMeta+Z');
  await expect(graph.card('pivot-breakage')).toHaveCount(0);
  await expect(graph.card('pivot').getByRole('button', { name: 'Add breakage' })).toBeVisible();

  await graph.fit();
  await graph.drag(graph.input('drive.speed'), [100, 100]);
  await graph.pick('key axis');
  await expect(page.locator('[data-wire$=".value>drive.speed"]')).toBeAttached();

  // A button brings a Select with it, and the three read from left to right.
  await page.keyboard.press('ControlOrMeta+Z');
  await graph.fit();
  await graph.drag(graph.input('drive.speed'), await beside(graph.card('drive'), -60, 200));
  await graph.pick('button');
  const [button, select, drive] = await Promise.all(
    ['button', 'select', 'drive'].map((id) => graph.card(id).boundingBox()),
  );
  expect(button.x + button.width).toBeLessThan(select.x);
  expect(select.x + select.width).toBeLessThan(drive.x);
  await expect(graph.card('select')).toBeInViewport({ ratio: 1 });
});

test('a body added just left of a joint lands there, clear of its warning', async ({ page, graph, saved }) => {
  await page.keyboard.press('Alt+N');
  await expect(graph.card('pivot')).toHaveCount(0);
  await graph.add('spring', [600, 200]);
  await expect(graph.card('spring').locator('.problem')).toBeVisible();
  await graph.add('body', await beside(graph.card('spring'), -180, 150));
  await graph.add('motor', await beside(graph.card('spring'), 0, 300));
  const { spring, body, motor } = (await saved()).layout;
  expect([body[0] - spring[0], body[1] - spring[1]]).toEqual([-280, 150]);
  expect(motor[1] - spring[1]).toBeGreaterThan(380);

  await graph.drag(graph.output('motor.motor'), graph.input('spring.limit'));
  await expect.poll(graph.wires).toEqual(['motor.motor>spring.motor']);
});

test('a new rig tells of ready-made machines, and one lands in line with the world', async ({ page, graph, saved }) => {
  await page.keyboard.press('Alt+N');
  await expect(page.getByText('ready-made truck')).toBeVisible();
  await page.getByRole('banner').getByRole('button', { name: 'Add node' }).click();
  await expect(graph.picker.getByText('truck, trailer or ragdoll')).toBeVisible();
  await graph.pick('truck');
  await expect(graph.card('truck')).toBeVisible();
  const { layout } = await saved();
  expect(layout.steer[0]).toBe(layout.world[0]);
});

test('faults in a file are shown on the cards, and can be mended there', async ({ page, graph, shell, saved }) => {
  await shell.open({
    ...WORKBENCH,
    name: 'Faulty',
    nodes: [
      ...WORKBENCH.nodes,
      { id: 'stop', type: 'limit', params: { min: 50, max: 10 } },
      { id: '__proto__', type: 'teleporter', label: '<b>Far</b>' },
    ],
    wires: [
      { from: 'arm.Body', to: 'pivot.B' },
      { from: 'stop.limit', to: 'pivot.limit' },
      { from: 'drive.motor', to: 'pivot.moter' },
      { from: '__proto__.exit', to: 'drive.speed' },
      { from: 'ghost.body', to: 'pivot.a' },
    ],
  });
  await expect(graph.header('__proto__')).toContainText('<b>Far</b>');
  await expect(graph.card('stop').locator('.problem')).toContainText('50');
  await graph.set('stop', 'Min', '-50');
  await expect(graph.card('stop').locator('.problem')).toHaveCount(0);

  await graph.drag(graph.input('pivot.moter'), graph.input('pivot.motor'));
  await graph.wire('crate.body', 'pivot.a');
  await graph.select('__proto__');
  await page.keyboard.press('Delete');
  await expect(page.locator('[data-node] .problem')).toHaveCount(0);
  expect((await saved()).wires).toHaveLength(4);
});

test('a whole rig is built and wired from the keyboard', async ({ page, graph, shell, saved }) => {
  const press = (key) => page.keyboard.press(key);
  async function tabTo(locator) {
    for (let presses = 0; presses < 30 && !(await locator.evaluate((it) => it === document.activeElement)); presses++) {
      await press('Tab');
    }
    await expect(locator).toBeFocused();
  }
  async function find(name) {
    await press('ControlOrMeta+F');
    await graph.pick(name);
  }

  await press('Alt+N');
  await expect(graph.card('pivot')).toHaveCount(0);
  await press('Shift+A');
  await graph.pick('body');
  await tabTo(graph.card('body').getByLabel('Mass', { exact: true }));
  await page.keyboard.type('7');
  await press('Enter');
  await expect(graph.card('body')).toBeFocused();
  await press('Shift+A');
  await graph.pick('hinge');

  await tabTo(graph.input('hinge.b'));
  await press('Enter');
  await graph.pick('body.body');
  await expect(graph.input('hinge.b')).toBeFocused();
  for (const kind of ['limit', 'motor', 'breakage']) {
    await find('hinge');
    await tabTo(graph.card('hinge').getByRole('button', { name: `Add ${kind}` }));
    await press('Enter');
    await expect(graph.card(`hinge-${kind}`)).toBeFocused();
  }
  await find('hinge-limit');
  await tabTo(graph.card('hinge-limit').getByLabel('Min', { exact: true }));
  await page.keyboard.type('-5');
  await press('Tab');
  await expect(graph.card('hinge-limit').getByLabel('Max', { exact: true })).toBeFocused();
  await press('Enter');
  await find('hinge-motor');
  await tabTo(graph.input('hinge-motor.speed'));
  await press('Enter');
  await graph.pick('new key axis');

  const rig = await saved();
  expect(rig.wires.map(({ to }) => to).sort()).toEqual([
    'hinge-motor.speed',
    'hinge.b',
    'hinge.breakage',
    'hinge.limit',
    'hinge.motor',
  ]);
  expect(rig.nodes.find(({ id }) => id === 'body').params.mass).toBe(7);

  await test.step('a wire is removed, and Tab leaves the graph after one card', async () => {
    await find('hinge');
    await tabTo(graph.input('hinge.motor'));
    await press('Enter');
    await graph.pick('disconnect');
    await expect(page.locator('[data-wire$="hinge.motor"]')).toHaveCount(0);
    await tabTo(page.getByRole('button', { name: 'Find node…' }));
    expect(await graph.selected()).toEqual(['hinge']);
  });

  await test.step('arrows go from card to card, extend the selection and move it', async () => {
    await shell.open(WORKBENCH);
    await find('crate');
    await press('ArrowRight');
    await expect(graph.card('arm')).toBeFocused();
    await press('ControlOrMeta+ArrowDown');
    await press('Shift+ArrowRight');
    await press('Shift+ArrowRight');
    expect((await saved()).layout).toMatchObject({ arm: [320, 0], drive: [320, 230], crate: [0, 0] });
    await press('Shift+F10');
    await expect(page.getByRole('menu').getByText('Duplicate')).toBeVisible();
  });
});

test('a joint from the Add node button lands right of the selected body', async ({ page, graph, saved }) => {
  await graph.select('crate');
  await page.getByRole('banner').getByRole('button', { name: 'Add node' }).click();
  await graph.pick('pin-slot');
  const { layout } = await saved();
  expect(layout['pin-slot'][0]).toBeGreaterThan(layout.crate[0] + 250);
});

test('a problem gives the labels of the nodes it names, in full where there is room', async ({ graph, shell }) => {
  await shell.open({
    ...WORKBENCH,
    name: 'Welded',
    nodes: WORKBENCH.nodes.map((node) => (node.id === 'pivot' ? { ...node, type: 'weld', label: 'Shoulder' } : node)),
  });
  const message = graph.card('drive').locator('.problem > span');
  await expect(message).toContainText('Shoulder ("pivot", Weld)');
  expect(await message.evaluate((it) => it.scrollHeight <= it.clientHeight && it.scrollWidth <= it.clientWidth)).toBe(
    true,
  );
  // It unfolds under the pointer, and a click does not leave it so.
  await graph.select('drive');
  await expect(message).toHaveCSS('-webkit-line-clamp', 'none');
  await graph.card('arm').locator('.header').hover();
  await expect(message).not.toHaveCSS('-webkit-line-clamp', 'none');
});

test('letters typed straight after the shortcut for Find go into its field', async ({ page, graph }) => {
  await graph.select('arm');
  // Nothing waits for the page between these keys.
  await Promise.all([...'/motor'].map((key) => page.keyboard.press(key)));
  await expect(graph.picker.getByRole('combobox')).toHaveValue('motor');
});

test('any number of parts are wired to a body at once, which is then fixed in place', async ({
  page,
  graph,
  shell,
}) => {
  const nodes = [{ id: 'gate', type: 'body' }, ...['bar', 'rail'].map((id) => ({ id, type: 'part' }))];
  await shell.open({ format: 'rigwright', version: 1, name: 'Grille', nodes });
  await graph.select('bar', 'rail', 'gate');
  await page.keyboard.press('C');
  await expect(graph.card('gate')).toContainText('2 wires');
  await graph.header('gate').click({ button: 'right' });
  await page.getByRole('menuitemcheckbox', { name: 'Fix in place' }).click();
  await expect(graph.header('gate')).toContainText('Static');
});

import { expect } from '@playwright/test';
import { rigOf, test } from './viewport-driver.js';

const WORKSHOP = rigOf(
  'Workshop',
  {
    world: ['world', { ground: true }],
    arm: ['body', { size: [1, 0.2, 0.2], position: [0.5, 2, 0] }],
    crate: ['body', { position: [-1.5, 0.5, 0] }],
    pivot: ['hinge', { anchor: [0, 2, 0] }],
  },
  ['arm.body>pivot.b'],
);

test('a tool that is chosen before the first frame arrives stays in hand', async ({ page, shell, view }) => {
  await shell.visit();
  await shell.delayFrames();
  await shell.open(WORKSHOP);
  await shell.frameIsLate();
  await view.choose('Draw a bar');
  await shell.framesHaveArrived();
  await expect(page.getByRole('button', { name: 'Draw a bar' })).toHaveAttribute('aria-pressed', 'true');
});

test('Escape puts a tool away after work in the graph, and only then clears the selection', async ({
  page,
  shell,
  view,
}) => {
  const tool = page.getByRole('button', { name: 'Draw a bar' });
  await shell.visit();
  await shell.open(WORKSHOP);
  await view.choose('Draw a bar');
  await page.locator('[data-node="crate"] .header').click();
  await page.keyboard.press('Escape');
  await expect(tool).toHaveAttribute('aria-pressed', 'false');
  await expect(shell.field('Mass')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(shell.field('Mass')).toBeHidden();
});

test('a motorised four-bar takes at most 30 gestures, and no typing', async ({ page, shell, view }) => {
  await shell.visit();
  await shell.menu('File', 'New rig');
  const [a, b, c, d] = [
    [-1, 1, 0],
    [-1, 1.5, 0],
    [1, 2.5, 0],
    [1, 1, 0],
  ];
  await view.press('1');
  await view.choose('Draw a bar');
  for (const [from, to] of [
    [a, b],
    [b, c],
    [c, d],
  ])
    await view.drag(from, to);
  await view.choose('Join');
  for (const corner of [d, c, b, a]) {
    await view.click(corner, { miss: 2 });
    await view.click(corner, { miss: 2 });
  }
  await view.choose('Add motor');
  await view.choose('Play');
  expect(view.gestures + 2).toBeLessThanOrEqual(30);

  const saved = await view.saved();
  expect(['hinge', 'hinge-2', 'hinge-3', 'hinge-4'].map((id) => saved[id].anchor)).toEqual([d, c, b, a]);
  expect(saved.wires).toHaveLength(7);
  expect(saved.wires).toContain('hinge-4-motor.motor>hinge-4.motor');
  await view.choose('Speed: 1×', 'Speed 4×');
  await page.getByRole('application', { name: 'Rig graph' }).hover();
  await page.keyboard.press('Home');
  // The crank goes right round, while the rocker only rocks.
  await expect.poll(() => view.reading('hinge-4'), { timeout: 60_000 }).toBeGreaterThan(370);
  expect(Math.abs(await view.reading('hinge'))).toBeLessThan(60);
});

test('a click adds a body that rests on the ground, or on another', async ({ view }) => {
  await view.open(WORKSHOP);
  await view.choose('Add a body');
  await expect(view.hint).toContainText('Click where the box goes');
  await view.click([1, 0, 1], { miss: 1 });
  await view.choose('Shape to add', 'Sphere');
  await view.click([-1.5, 1, 0], { miss: 3 });
  expect(await view.saved()).toMatchObject({
    box: { size: [0.5, 0.5, 0.5], position: [1, 0.25, 1] },
    sphere: { shape: 'sphere', radius: 0.25, position: [-1.5, 1.25, 0] },
  });
  await view.press('ControlOrMeta+Z');
  expect(Object.keys(await view.saved())).toEqual(expect.not.arrayContaining(['sphere']));
});

test('moving and turning snap, carry the joint, and are one undo step each', async ({ page, view }) => {
  await view.open(WORKSHOP);
  await view.click([0.7, 2, 0.1]);
  await view.dragBy('move-y', [0.5, 2.6, 0], [0.5, 3.12, 0]);
  expect(await view.saved()).toMatchObject({ arm: { position: [0.5, 2.5, 0] }, pivot: { anchor: [0, 2.5, 0] } });

  await view.press('R');
  await page.locator('.triad [data-axis="z"]').click();
  const [x, y] = await view.locate([0.5, 2.5, 0]);
  await view.drag([x + 68, y], [x + 48, y - 48], [x + 4, y - 68]);
  expect(await view.saved()).toMatchObject({
    arm: { rotation: [0, 0, 90] },
    pivot: { anchor: [0.5, 2, 0], normal: [-1, 0, 0] },
  });

  await view.hold([x + 68, y], [x + 48, y + 48]);
  await page.keyboard.press('Escape');
  await page.mouse.up();
  await view.press('ControlOrMeta+Z');
  await view.press('ControlOrMeta+Z');
  const { arm, pivot } = await view.saved();
  expect([arm, pivot]).toEqual([WORKSHOP.nodes[1].params, WORKSHOP.nodes[3].params]);
});

test('several bodies move and scale together, and a face moves alone', async ({ page, view }) => {
  await view.open(WORKSHOP);
  await view.press('1');
  await view.click([-1.8, 0.3, 0]);
  await view.press('S');
  await view.dragBy('size-+y', [0, 1, 0], [0, 1.52, 0]);
  expect((await view.saved()).crate).toEqual({ size: [1, 1.5, 1], position: [-1.5, 0.75, 0] });

  await page.keyboard.down('Shift');
  await view.click([0.8, 2, 0]);
  await page.keyboard.up('Shift');
  await view.press('G');
  await view.drag([-1.8, 0.3, 0], [-1.3, 0.8, 0]);
  await view.press('ArrowRight');
  expect(await view.saved()).toMatchObject({ crate: { position: [-0.9, 1.25, 0] }, arm: { position: [1.1, 2.5, 0] } });

  await view.press('S');
  const [x, y] = await view.locate('scale');
  await view.drag([x, y], [x - 27, y + 27]);
  expect(await view.saved()).toMatchObject({ crate: { size: [0.5, 0.75, 0.5] }, arm: { size: [0.5, 0.1, 0.1] } });
});

test('joining snaps to features, and takes its axis from the face or the edge', async ({ page, view }) => {
  await view.open(WORKSHOP);
  await view.choose('Join');
  const features = {
    corner: [-1, 1, 0.5],
    'face centre': [-1, 0.5, 0],
    'edge middle': [-2, 0.5, 0.5],
    centre: [-1.5, 0.5, 0],
  };
  for (const [name, point] of Object.entries(features)) {
    await view.point(point, 2);
    await expect(page.locator('[data-snap]')).toHaveText(name);
  }
  await view.click(features['edge middle'], { miss: -3 });
  await expect(view.hint).toContainText('or empty space for the world');
  await expect(page.locator('[data-snap]')).toHaveText(/^(?!world)\S+$/);
  await view.point([2, 0, 0]);
  await expect(page.locator('[data-snap]')).toHaveText(/^joins \S+ to the world$/);
  await view.click([2, 0, 0]);
  await view.choose('Kind of joint', 'Slider');
  await view.click(features['face centre'], { miss: 3 });
  await view.click([0.8, 2, 0.1]);
  await view.choose('Kind of joint', 'Rope');
  await view.click(features.corner, { miss: 3 });
  await view.click([-1, 3, 0.5]);

  const saved = await view.saved();
  expect(saved.hinge).toEqual({ anchor: [-2, 0.5, 0.5], axis: [0, 1, 0] });
  expect(saved.slider).toEqual({ anchor: [-1, 0.5, 0], axis: [1, 0, 0] });
  expect(saved.rope).toEqual({ anchorA: [-1, 3, 0.5], anchorB: [-1, 1, 0.5] });
  expect(saved.wires).toEqual(
    expect.arrayContaining(['crate.body>hinge.b', 'crate.body>slider.b', 'arm.body>slider.a']),
  );
  expect(saved.layout.slider[0]).toBeGreaterThan(saved.layout.crate[0]);
});

test('anchors, axes, stops, cones and path points are dragged', async ({ page, view }) => {
  const nodes = {
    arm: ['body', { size: [1, 0.2, 0.2], position: [0.5, 2.5, 0] }],
    pivot: ['hinge', { anchor: [0, 2.5, 0] }],
    stop: ['limit', { min: -45, max: 45 }],
    limb: ['body', { size: [0.2, 1, 0.2], position: [-1.5, 2, 0] }],
    hip: ['ball', { anchor: [-1.5, 2.5, 0], axis: [0, -1, 0], normal: [0, 0, 1] }],
    cone: ['coneLimit', { swing: 30 }],
    bead: ['body', { shape: 'sphere', radius: 0.1, position: [-1, 0.5, 0] }],
    track: [
      'path',
      {
        points: [
          [-1, 0.5, 0],
          [0.5, 0.5, 0],
          [2, 0.5, 0],
        ],
      },
    ],
  };
  const wires = [
    'arm.body>pivot.b',
    'stop.limit>pivot.limit',
    'limb.body>hip.b',
    'cone.limit>hip.limit',
    'bead.body>track.b',
  ];
  await view.open(rigOf('Handles', nodes, wires));
  await view.press('1');
  await view.click([0, 2.5, 0]);
  await view.drag('stop-max', [0.02, 3.2, 0]);
  await view.drag('anchor', [0.98, 2.51, 0]);
  const [x, y] = await view.locate('anchor');
  await view.drag('axis', [x + 4, y - 70]);

  await view.click([-1.5, 2.5, 0]);
  const [hipX, hipY] = await view.locate([-1.5, 2.5, 0]);
  await view.drag('cone-swing', [hipX + 84 * Math.sin(Math.PI / 3), hipY + 42]);

  await view.click([1.6, 0.5, 0]);
  await view.drag('point-1', [0.5, 1, 0]);
  await view.drag('insert-1', [1.5, 1.2, 0]);
  await view.click('point-3', { button: 'right' });
  // A menu's choice waits for a timer, which a busy page runs late. The key that saves must not overtake it.
  await page.evaluate(() => {
    const { setTimeout } = window;
    window.setTimeout = (run, delay, ...rest) => setTimeout(run, delay ?? 5000, ...rest);
  });
  await page.getByRole('menuitem', { name: 'Remove this point' }).click();
  expect(await view.saved()).toMatchObject({
    stop: { min: -45, max: 90 },
    pivot: { anchor: [1, 2.5, 0], axis: [0, 1, 0] },
    cone: { swing: 60 },
    track: {
      points: [
        [-1, 0.5, 0],
        [0.5, 1, 0],
        [1.5, 1.2, 0],
      ],
    },
  });
});

test('a pose is used as min, as max and as the start', async ({ page, view }) => {
  await view.open(WORKSHOP);
  await view.press('1');
  await view.choose('Pose');
  const tip = (degrees) => [
    0.9 * Math.cos((degrees * Math.PI) / 180),
    2 + 0.9 * Math.sin((degrees * Math.PI) / 180),
    0,
  ];
  await view.drag(tip(0), tip(-30));
  await view.choose('Use as min');
  await view.drag(tip(-30), tip(10), tip(60));
  await view.choose('Use as max');
  await view.drag(tip(60), tip(40));
  await view.choose('Use as start pose');
  await expect(page.getByRole('toolbar', { name: 'Pose' })).toHaveCount(0);

  const { 'pivot-limit': limit, arm, pivot } = await view.saved();
  expect(limit.min).toBeCloseTo(-30, -0.5);
  expect(limit.max).toBeCloseTo(60, -0.5);
  expect(arm.rotation[2]).toBeCloseTo(40, -0.5);
  expect(Math.hypot(arm.position[0], arm.position[1] - 2)).toBeCloseTo(0.5, 3);
  expect(pivot.anchor).toEqual([0, 2, 0]);
  // It falls from its new start to the stop where it was shown.
  await view.run('Play');
  await expect.poll(() => view.reading('pivot')).toBeCloseTo(limit.min, 0);
});

test('in 3D, the first bar is drawn in the air, and the rig keeps the view it was built in', async ({
  shell,
  view,
}) => {
  await shell.visit();
  await shell.menu('File', 'New rig');
  await expect(view.hint).toContainText('Choose Box or Bar');
  await view.choose('Draw a bar');
  await view.drag([-1, 1, 0], [0, 1, 0]);
  const { nodes, camera } = JSON.parse(await shell.save());
  expect(nodes.find(({ id }) => id === 'bar').params.position).toEqual([-0.5, 1, 0]);
  expect(camera.target).toEqual([0, 1, 0]);
});

test('a drive that is added is shown, and is not added twice', async ({ page, shell, view }) => {
  await view.open(WORKSHOP);
  await view.click([0, 2, 0]);
  await view.choose('Add motor');
  await expect(page.locator('[data-node="pivot-motor"]')).toHaveAttribute('aria-current');
  await view.choose('Add breakage');
  await view.choose('Edit motor');
  await expect(shell.field('Max torque')).toBeVisible();
  expect((await view.saved()).wires).toHaveLength(3);
});

test('a broken joint has no stops to drag or to set', async ({ page, view }) => {
  const nodes = {
    arm: ['body', { size: [1, 0.2, 0.2], position: [0.5, 2, 0] }],
    pivot: ['hinge', { anchor: [0, 2, 0] }],
    stop: ['limit', { min: -45, max: 45 }],
    fuse: ['breakage', { force: 0.1 }],
  };
  await view.open(rigOf('Weak', nodes, ['arm.body>pivot.b', 'stop.limit>pivot.limit', 'fuse.breakage>pivot.breakage']));
  await view.click([0, 2, 0]);
  await expect(view.handle('stop-max')).toBeAttached();
  await view.step(5);
  await expect(view.handle('stop-max')).toHaveCount(0);
  await expect(page.getByRole('button', { name: 'Use as max' })).toHaveCount(0);
});

test('the figure of a stop keeps off the track of a slide that is at that stop', async ({ page, view }) => {
  const nodes = {
    cart: ['body', { size: [0.2, 0.2, 0.2], position: [0, 2, 0] }],
    rail: ['slider', { anchor: [0, 2, 0], axis: [1, 0, 0] }],
    stop: ['limit', { min: 0 }],
  };
  await view.open(rigOf('Cart', nodes, ['cart.body>rail.b', 'stop.limit>rail.limit']));
  await view.click([0, 2, 0]);
  const [x, y] = await view.locate('stop-min');
  const figure = await page.locator('.tone-limit text').boundingBox();
  expect(figure.y).toBeGreaterThan(y + 3);
  expect(figure.x + figure.width / 2).toBeCloseTo(x, -1);
});

test('a slider says which way it will slide, before each click', async ({ page, view }) => {
  await view.open(rigOf('Gate', { gate: ['body', { size: [2, 2, 0.4], position: [0, 1, 0] }] }));
  await view.choose('Kind of joint', 'Slider');
  const motion = page.locator('[data-motion]');
  await view.point([0, 1, 0.2]);
  await expect(motion).toHaveText('slides along z');
  await view.click([1, 1, 0.2]);
  await view.point([2.5, 1, 0]);
  await expect(motion).toHaveText('slides along y, up and down');
  await view.click([2.5, 1, 0]);
  expect((await view.saved()).slider.axis).toEqual([0, 1, 0]);
});

test('the menu of joints says what each does, and fits a small window', async ({ page, view }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await view.open(rigOf('Gate', { gate: ['body', {}] }));
  await page.getByRole('button', { name: 'Kind of joint' }).click();
  const items = page.getByRole('menuitemcheckbox');
  await expect(items.nth(2)).toContainText(/^Pin-slot.*the foot of a ladder/);
  for (const item of await items.all()) await expect(item.locator('.summary')).toBeInViewport({ ratio: 1 });
});

test('the words for a slide stand close to its joint', async ({ page, view }) => {
  await view.open(rigOf('Deck', { deck: ['body', { size: [3, 0.1, 0.4], position: [0, 1, 0] }] }));
  await view.press('1');
  await view.choose('Kind of joint', 'Pin-slot');
  await view.point([0, 1, 0.2]);
  await expect(page.locator('[data-motion]')).toHaveText('slides along x');
  const [[, y], words] = [await view.locate([0, 1, 0.2]), await page.locator('[data-motion]').boundingBox()];
  expect(Math.abs(words.y - y)).toBeLessThan(35);
});

test('no bar is in the way of a rope’s last click, and the view follows its hook', async ({ page, shell, view }) => {
  await view.open(WORKSHOP);
  await view.click([0, 2, 0]);
  const bar = page.getByRole('toolbar', { name: 'Add to the joint' });
  const { x, y, width, height } = await bar.boundingBox();
  await view.choose('Kind of joint', 'Rope');
  await view.point([1, 2, 0], -1);
  await expect(page.locator('[data-snap]')).toHaveText('end');
  await view.click([-1.5, 1, 0]);
  await expect(bar).toBeHidden();
  await view.click([-1.5, 0.5, 0.5]);
  await expect(shell.notices).toContainText('That is “crate” again');
  await view.click([x + width / 2, y + height / 2]);
  await expect(bar).toContainText('rope');

  await view.press('Escape');
  await view.drag('anchorA', [x - 5, y + height / 2]);
  await expect.poll(async () => (await view.locate('anchorA'))[1]).toBeGreaterThan(y + height);
});

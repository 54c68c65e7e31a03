// What the property test of the history can do: every command of the table, and the gestures that are no commands.
import { expect } from '@playwright/test';
import { treeGlb } from '../threejs/test-models.js';
import { driveGraph } from './graph-driver.js';
import { driveViewport } from './viewport-driver.js';

/** Whatever is not left out here is played, so a new command is covered without a word. */
const LEFT_OUT = {
  // They open or write files, or show a page of help.
  groups: ['File', 'Help'],
  // The first two are played by the test itself, and the last opens a file chooser.
  ids: ['edit.undo', 'edit.redo', 'subrig.import'],
};
/** A command of these groups must get its chance to run. One that is never enabled needs a recipe below. */
const EDITING_GROUPS = ['Edit', 'Node', 'Graph', 'Build'];
const JOINTS = ['hinge', 'slider', 'ball', 'rope'];
const WAYS = ['left', 'right', 'up', 'down'];

/** Moves that act on what another has made, which is played just before. */
const FOLLOWS = {
  'model.hull': 'wear a model',
  'model.fit': 'wear a model',
  'model.take-off': 'wear a model',
  'timeline.clear-input': 'timeline.keep-input',
};

const oneOf = (list, n) => list[n % list.length];
const idsOf = (rig, isWanted) => rig.nodes.filter((node) => isWanted(node.type) && !node.muted).map(({ id }) => id);

/** Thrown when the rig has lost what a move needs. The move is tried again in the next run. */
export class NoChance extends Error {}

function need(thing) {
  if (!thing) throw new NoChance();
  return thing;
}

/**
 * Returns the moves by name. `play(rig, n)` varies with `n`, and makes at most one undo step. A move that `edits` must
 * be seen to change the document, and successive moves that return the same text share a step.
 */
export async function movesFor(page, shell) {
  const [graph, view] = [driveGraph(page), driveViewport(page, shell)];
  const table = await page.evaluate(() =>
    window.rigwrightCommands.map(({ id, title, group, keys, pane, checked }) => ({
      id,
      group,
      keys,
      pane,
      toggles: !!checked,
      asks: title.endsWith('…'),
    })),
  );
  const popups = page.locator('[role=dialog], [role=menu]');
  const isEnabled = (id) =>
    page.evaluate((wanted) => window.rigwrightCommands.find(({ id }) => id === wanted).enabled?.() ?? true, id);
  const call = (...ids) =>
    page.evaluate(async (all) => {
      for (const wanted of all) await window.rigwrightCommands.find(({ id }) => id === wanted).run();
    }, ids);

  /** By its key, if it has one. */
  async function run(id) {
    const { keys, pane } = table.find((command) => command.id === id);
    need(await isEnabled(id));
    if (!keys) return call(id);
    await (pane === 'viewport' ? view.surface : graph.pane).focus();
    await page.keyboard.press(keys[0].replace('Mod', 'ControlOrMeta'));
  }

  /** Cards may have been dragged over one another, so they are found by name. */
  async function find(id) {
    await page.keyboard.press('ControlOrMeta+F');
    await graph.pick(id);
  }
  async function select(...ids) {
    need(ids.every(Boolean));
    const [first, ...others] = ids;
    await find(first);
    if (others.length === 0) return;
    await graph.fit();
    for (const id of others) await graph.header(id).click({ modifiers: ['Shift'], force: true });
  }

  const ofType = (isWanted) => (rig, n) => select(oneOf(idsOf(rig, isWanted), n));
  const aNode = ofType((type) => type !== 'world');
  const aBody = ofType((type) => type === 'body');
  const aJoint = ofType((type) => JOINTS.includes(type));
  const aSubrig = ofType((type) => type.startsWith('subrig:'));
  const aChain = ofType((type) => type === 'chain');
  const anAnnotation = (rig, n) => select(oneOf(rig.annotations ?? [], n)?.text);
  const aWiredNode = (rig, n) => select(oneOf(rig.wires ?? [], n)?.to.split(/[./]/)[0]);
  const theCrate = (rig) => select(idsOf(rig, Boolean).find((id) => id === 'crate'));
  const nothing = () => call('edit.select-none');

  async function spot(across, down) {
    const { x, y, width, height } = await view.surface.boundingBox();
    return [x + across * width, y + down * height];
  }
  const placeOf = (rig, id) => need(rig.nodes.find((node) => node.id === id)?.params?.position);

  async function dragAHandle(n) {
    await view.settled();
    const grips = await view.surface.locator('[data-handle]').evaluateAll((handles) =>
      handles.map((handle) => {
        const { x, y, width, height } = handle.getBoundingClientRect();
        if (handle.tagName !== 'polyline') return [x + width / 2, y + height / 2];
        const point = handle.getPointAtLength(0.6 * handle.getTotalLength());
        const onScreen = new DOMPoint(point.x, point.y).matrixTransform(handle.getScreenCTM());
        return [onScreen.x, onScreen.y];
      }),
    );
    const [x, y] = need(oneOf(grips, n));
    await view.drag([x, y], [x + 45, y - 35]);
  }

  async function aPose(rig) {
    const arm = placeOf(rig, 'arm');
    await nothing();
    await run('build.pose');
    await view.drag(arm, [arm[0] + 0.25, arm[1], arm[2]]);
  }

  async function aPull(rig) {
    const [x, y, z] = placeOf(rig, 'crate');
    await view.run('Play');
    await expect.poll(view.time).toBeGreaterThan(0);
    await view.hold([x, y, z], [x + 0.2, y, z]);
    const from = await view.time();
    await expect.poll(view.time).toBeGreaterThan(from + 0.1);
    await page.mouse.up();
    await view.run('Pause');
  }

  async function typeIn(text) {
    await expect(page.locator('input:focus, textarea:focus')).toBeVisible();
    await page.keyboard.insertText(text);
    await page.keyboard.press('Enter');
  }
  const leaveItsText = () => page.locator('[data-annotation]').getByRole('textbox').press('Escape');
  const pickOne = (n) => graph.picker.getByRole('option').nth(n).click();

  /** For the commands that change the document: what comes before the command, and what after. */
  const recipes = {
    'edit.cut': [aNode],
    'edit.paste': [(rig, n) => aNode(rig, n).then(() => run('edit.copy'))],
    'edit.duplicate': [aNode],
    'edit.delete': [aNode],
    'graph.add-node': [nothing, (_, n) => graph.pick(oneOf(['body', 'hinge', 'motor', 'limit', 'rope'], n))],
    'graph.add-frame': [aNode, leaveItsText],
    'graph.add-note': [nothing, leaveItsText],
    'graph.tidy': [nothing, () => expect.poll(() => isEnabled('graph.tidy'), { intervals: [50] }).toBe(true)],
    'node.rename': [aNode, (_, n) => typeIn(`Name ${n}`)],
    'node.mute': [aNode],
    'node.collapse': [aNode],
    'node.show-socket': [aJoint, (_, n) => pickOne(n % 3)],
    'node.wire-together': [(rig) => select(...['crate', 'pivot'].map((id) => idsOf(rig, Boolean).includes(id) && id))],
    'node.disconnect': [aWiredNode],
    'node.change-type': [
      aJoint,
      async (_, n) => {
        await page.getByRole('menuitemcheckbox', { name: oneOf(['Slider', 'Rope'], n), exact: true }).click();
        await expect(
          shell.inspector.getByRole('button', { name: oneOf(['Slider', 'Rope'], n), exact: true }),
        ).toBeVisible();
      },
    ],
    'node.break-at-peak': [(rig, n) => aJoint(rig, n).then(() => view.step(3))],
    'node.swap-ends': [aJoint],
    'build.mirror': [theCrate],
    'model.hull': [theCrate],
    'model.take-off': [theCrate],
    'timeline.keep-input': [aPull],
    'timeline.clear-input': [nothing],
    'lesson.write': [nothing, () => call('lesson.panel')],
    'subrig.group': [aNode],
    'subrig.unpack': [(rig, n) => oneOf([aSubrig, aChain], n)(rig, n)],
    'subrig.part-socket': [aChain, () => pickOne(0).then(() => graph.pick('Damping'))],
    'subrig.enter': [aSubrig, () => call('edit.select-all', 'node.mute', 'subrig.leave')],
    'subrig.leave': [(rig, n) => aSubrig(rig, n).then(() => call('subrig.enter', 'edit.select-all', 'node.collapse'))],
    'build.add': [nothing, async (_, n) => view.click(await spot(0.2 + n / 200, 0.3))],
    'build.bar': [nothing, async (_, n) => view.drag(await spot(0.2, 0.35), await spot(0.4 + n / 250, 0.25))],
    'build.join': [
      nothing,
      async (rig) => view.click(placeOf(rig, 'crate')).then(async () => view.click(await spot(0.1, 0.4))),
    ],
    ...Object.fromEntries([
      ...['move', 'turn', 'size'].map((tool) => [`build.${tool}`, [aBody, (_, n) => dragAHandle(n)]]),
      ...['static', 'add-part'].map((action) => [`build.${action}`, [aBody]]),
      ...['min', 'max', 'start'].map((use) => [`build.use-as-${use}`, [aPose]]),
      ...['motor', 'limit', 'breakage'].map((drive) => [`build.add-${drive}`, [aJoint]]),
      ...WAYS.flatMap((way) => [
        [`build.nudge-${way}`, [aBody]],
        [`graph.nudge-${way}`, [aNode]],
        [`graph.resize-${way}`, [anAnnotation]],
      ]),
    ]),
  };

  const gestures = {
    async 'drag a card'(rig, n) {
      await aNode(rig, n);
      const { x, y } = await graph.locate(page.locator('[data-node][aria-current] .header'));
      await graph.drag({ x, y }, { x: x + 20 + (n % 20), y: y - 15 });
    },
    async 'type a value'(rig, n) {
      await aBody(rig, n);
      await shell.type(shell.field('Friction'), String(1 + n / 100));
    },
    async 'write in a frame or a note'(rig, n) {
      await anAnnotation(rig, n);
      await run('node.rename');
      await typeIn(`Words ${n}`);
    },
    'drag a joint’s handle': (rig, n) => aJoint(rig, n).then(() => dragAHandle(n)),
    'drag a stop': (rig) => select(idsOf(rig, (type) => type === 'limit')[0]).then(() => dragAHandle(3)),
    async 'wear a model'(rig) {
      await theCrate(rig);
      const button = shell.inspector.getByRole('button', { name: 'Choose a model…' });
      need(!rig.assets);
      const chooser = page.waitForEvent('filechooser');
      await button.click();
      await (await chooser).setFiles({ name: 'tree.glb', mimeType: 'model/gltf-binary', buffer: await treeGlb() });
      await expect(shell.field('Longest side')).toBeVisible();
      await expect.poll(() => isEnabled('model.hull')).toBe(true);
    },
    async 'drag a body'(rig) {
      const [x, y, z] = placeOf(rig, 'crate');
      await nothing();
      await view.drag([x, y, z], [x - 0.3, y + 0.4, z]);
    },
  };

  const selectionText = () =>
    page
      .locator('[data-node][aria-current], [data-annotation][aria-current]')
      .evaluateAll((all) => all.map(({ dataset }) => dataset.node ?? dataset.annotation).join());

  const byRecipe = (id, [before, after]) => ({
    edits: true,
    async play(rig, n) {
      await before(rig, n);
      await view.settled();
      await run(id);
      await after?.(rig, n);
      const [, repeatable] = /^(.*\.(?:nudge|resize))-/.exec(id) ?? [];
      return repeatable && `${repeatable} ${await selectionText()}`;
    },
  });

  const asItComes = ({ id, group, toggles, asks }) => ({
    async play(rig, n) {
      const mustRun = EDITING_GROUPS.includes(group);
      for (const choose of mustRun ? [aJoint, aBody] : []) if (!(await isEnabled(id))) await choose(rig, n);
      if (!mustRun && !(await isEnabled(id))) return;
      await run(id);
      // A dialog may have to be fetched.
      if (asks) await expect(popups.first()).toBeVisible();
    },
    /** A switch is put back, so that the panes stay as the other moves need them. */
    async putBack() {
      if (toggles && (await isEnabled(id))) await call(id);
    },
  });

  const played = table.filter(({ id, group }) => !LEFT_OUT.groups.includes(group) && !LEFT_OUT.ids.includes(id));
  expect(table.map(({ id }) => id)).toEqual(expect.arrayContaining([...Object.keys(recipes), ...LEFT_OUT.ids]));
  const moves = Object.fromEntries([
    ...played.map((command) => [
      command.id,
      command.id in recipes ? byRecipe(command.id, recipes[command.id]) : asItComes(command),
    ]),
    ...Object.entries(gestures).map(([name, play]) => [name, { edits: true, play }]),
  ]);

  /** Closes what a move has left open, and goes back to the start of the run with both panes in view. */
  async function putAway() {
    if ((await popups.count()) > 0) await page.keyboard.press('Escape');
    await expect(popups).toHaveCount(0);
    await call('view.both', 'run.stop', 'run.speed-1', 'build.move', 'camera.front', 'camera.frame-all');
    await graph.pane.focus();
    await view.settled();
  }
  return { moves, follows: FOLLOWS, putAway, call, isEnabled };
}

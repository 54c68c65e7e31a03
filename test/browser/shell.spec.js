import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { driveGraph } from './graph-driver.js';
import { SAMPLE_RIG, test } from './shell-driver.js';

const panesOf = (page) => ({ graph: page.locator('main > .editing'), viewport: page.locator('main > .pane') });

test.describe('on a desktop', () => {
  test.use({ webgl: false });

  test('examples open from the menu, and commands run from the palette', async ({ page, shell }) => {
    await shell.visit();
    await expect(shell.status).toHaveText('Example');
    await expect(page.getByRole('timer')).not.toHaveText(/^0\.00/);
    await shell.menu('Examples', 'Pendulum');
    await expect(shell.name).toHaveValue('Pendulum');

    // What is typed while the palette's code is on its way is not lost, and runs no shortcut.
    let deliver;
    const typed = new Promise((resolve) => (deliver = resolve));
    await page.route(/CommandPalette/, (route) => typed.then(() => route.continue()));
    await page.keyboard.press('ControlOrMeta+K');
    await page.keyboard.type('dark them\n');
    deliver();
    await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
    await expect(page.getByRole('dialog')).toHaveCount(0);

    await page.keyboard.press('ControlOrMeta+K');
    await page.getByRole('dialog').getByRole('option').nth(5).hover();
    await page.keyboard.type('light them', { delay: 30 });
    await page.keyboard.press('Enter');
    await expect(page.locator('html')).toHaveAttribute('data-theme', 'light');
    await page.emulateMedia({ colorScheme: 'dark' });

    await page.keyboard.press('?');
    await expect(page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toContainText('Undo');
    await page.reload();
    await expect(page.locator('html')).toHaveAttribute('data-theme', 'light');
  });

  test('the splitter drags, and either side can fill the window', async ({ page, shell }) => {
    const { graph, viewport } = panesOf(page);
    const splitter = page.getByRole('separator', { name: 'Between the graph and the viewport' });
    async function dragTo(x) {
      await splitter.hover();
      await page.mouse.down();
      await page.mouse.move(x, 300, { steps: 2 });
      await page.mouse.up();
    }
    await shell.visit();
    await dragTo(1000);
    expect((await graph.boundingBox()).width).toBeCloseTo(1000, -1);
    await splitter.press('ArrowLeft');
    expect((await graph.boundingBox()).width).toBeLessThan(980);

    await dragTo(1435);
    await expect(viewport).toBeHidden();
    await page.getByRole('button', { name: 'Viewport only' }).click();
    await expect(graph).toBeHidden();
    expect((await viewport.boundingBox()).width).toBe(1440);
  });
});

/** The names of the buttons in the top bar, the inspector and the viewport that reach past the window's sides. */
function clippedButtons(page) {
  return page
    .locator('header button, .inspector button, main > .pane button')
    .evaluateAll((buttons) =>
      buttons
        .filter(
          (button) => button.getBoundingClientRect().right > innerWidth || button.getBoundingClientRect().left < 0,
        )
        .map((button) => button.ariaLabel ?? button.textContent),
    );
}

test.describe('on a tablet', () => {
  test.use({ viewport: { width: 768, height: 1024 }, hasTouch: true });

  test('the panes stack, and a rig is edited by touch', async ({ page, shell }) => {
    const { graph, viewport } = panesOf(page);
    await shell.visit();
    const [above, below] = [await viewport.boundingBox(), await graph.boundingBox()];
    expect([above.width, below.width]).toEqual([768, 768]);
    expect(above.y + above.height).toBeLessThanOrEqual(below.y);
    expect(await clippedButtons(page)).toEqual([]);

    await page.getByRole('button', { name: 'Menu', exact: true }).tap();
    await page.getByRole('menuitem', { name: 'File' }).tap();
    await page.getByRole('menuitem', { name: 'New rig' }).tap();
    await expect(shell.name).toHaveValue('');
    await shell.field('Gravity y').tap();
    await expect(shell.field('Gravity y')).toBeFocused();
    await page.keyboard.type('-3');
    await page.keyboard.press('Enter');
    expect((await shell.savedParams('world')).gravity).toEqual([0, -3, 0]);
  });
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test('the viewport fills the window, and every menu is within reach', async ({ page, shell }) => {
    await shell.visit();
    await expect(panesOf(page).graph).toBeHidden();
    await expect(page.getByRole('button', { name: /^Pause/ })).toBeInViewport({ ratio: 1 });
    expect(await clippedButtons(page)).toEqual([]);

    await page.getByRole('button', { name: 'Menu', exact: true }).tap();
    await page.getByRole('menuitem', { name: 'Examples' }).tap();
    const pendulum = page.getByRole('menuitem', { name: 'Pendulum', exact: true });
    await expect(pendulum).toBeInViewport({ ratio: 1 });
    await pendulum.tap();
    await expect(shell.name).toHaveValue('Pendulum');
  });
});

for (const colorScheme of ['dark', 'light']) {
  test(`axe finds nothing serious in the ${colorScheme} theme`, async ({ page, shell }) => {
    async function audit(state, within = 'html') {
      const { violations } = await new AxeBuilder({ page }).include(within).setLegacyMode().analyze();
      const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
      const found = serious.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id}: ${node.target} ${node.any[0]?.message}`),
      );
      expect.soft(found, state).toEqual([]);
    }
    async function auditPopup(role) {
      await expect(page.getByRole(role).last()).toBeVisible();
      await audit(role, `[role=${role}]`);
      await page.keyboard.press('Escape');
      await expect(page.getByRole(role)).toHaveCount(0);
    }
    const graph = driveGraph(page);
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await shell.visit();
    await page.getByRole('button', { name: /^Pause/ }).click();
    await audit('the first visit');

    const faulty = { id: 'faulty', type: 'motor', params: { speed: 'fast', wings: 2 } };
    await shell.open({ ...SAMPLE_RIG, nodes: [...SAMPLE_RIG.nodes, faulty] });
    await page.getByRole('button', { name: /^Pause/ }).click();
    await shell.upload('no rig');
    await graph.select('crate');
    await page.keyboard.press('m');
    await graph.select('pivot');
    await audit('a joint, a muted node, a faulty node and a notice');
    await shell.notices.getByRole('button', { name: 'Dismiss' }).click();
    for (const id of ['arm', 'faulty']) {
      await graph.select(id);
      await audit(id, '.inspector');
    }
    await page.keyboard.press('Alt+P');
    await audit('the problems', '.inspector');

    await page.getByRole('menuitem', { name: 'View' }).click();
    await auditPopup('menu');
    for (const keys of ['ControlOrMeta+K', '?', 'Alt+O']) {
      await page.keyboard.press(keys);
      await auditPopup('dialog');
    }
    await page.getByRole('banner').getByRole('button', { name: 'Add node' }).click();
    await auditPopup('dialog');
  });
}

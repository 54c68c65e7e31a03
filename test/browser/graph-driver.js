// Works the graph as a user does, with real pointer and key events.
import { expect } from '@playwright/test';

const middleOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

export function driveGraph(page) {
  const pane = page.getByRole('application', { name: 'Rig graph' });
  const card = (id) => page.locator(`[data-node="${id}"]`);
  const picker = page.getByRole('dialog').filter({ has: page.getByRole('combobox') });

  /** Waits until the view has stopped moving and every card in it is drawn. */
  const settle = () => expect(pane).toHaveAttribute('aria-busy', 'false', { timeout: 60_000 });

  /** A locator's middle, a point `[x, y]` from the pane's top left corner, or a point `{ x, y }` of the window. */
  async function locate(target) {
    if (!Array.isArray(target)) return target.boundingBox ? middleOf(await target.boundingBox()) : target;
    const { x, y } = await pane.boundingBox();
    return { x: x + target[0], y: y + target[1] };
  }

  /** Fits the graph to the view if any of these is out of it or under something else. */
  async function uncover(...locators) {
    await settle();
    const isOnTop = (element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    };
    const onTop = await Promise.all(locators.map((locator) => locator.evaluate(isOnTop)));
    if (onTop.includes(false)) await graph.fit();
  }

  const graph = {
    pane,
    picker,
    card,
    settle,
    locate,
    header: (id) => card(id).locator('.header'),
    input: (address) => page.locator(`[data-in="${address}"]`),
    output: (address) => page.locator(`[data-out="${address}"]`),

    nodes: () => page.locator('[data-node]').evaluateAll((all) => all.map((each) => each.dataset.node).sort()),
    selected: () =>
      page.locator('[data-node][aria-current]').evaluateAll((all) => all.map((each) => each.dataset.node).sort()),
    /** The wires in view, as `from>to`. */
    wires: () => page.locator('[data-wire]').evaluateAll((all) => all.map((each) => each.dataset.wire).sort()),

    async fit() {
      await page.getByRole('button', { name: 'Fit graph to view' }).click();
      await settle();
    },

    /** Presses on `from` and moves to `to`, leaving the button down. */
    async hold(from, to, { button = 'left' } = {}) {
      await settle();
      const [start, end] = [await locate(from), await locate(to)];
      await page.mouse.move(start.x, start.y);
      await page.mouse.down({ button });
      await page.mouse.move(end.x, end.y, { steps: 2 });
    },

    async drag(from, to, { button = 'left' } = {}) {
      await graph.hold(from, to, { button });
      await page.mouse.up({ button });
    },

    /** Types into the open picker and takes its first match. */
    async pick(query) {
      await expect(picker.getByRole('combobox')).toBeFocused();
      await page.keyboard.insertText(query);
      await page.keyboard.press('Enter');
      await expect(picker).toBeHidden();
      await settle();
    },

    /** Adds a node from the palette, at a point of the pane or the nearest free place, and returns its id. */
    async add(name, at = [60, 60]) {
      const { x, y } = await locate(at);
      await page.mouse.move(x, y);
      await pane.focus();
      await page.keyboard.press('Shift+A');
      await graph.pick(name);
      return page.locator('[data-node][aria-current]').getAttribute('data-node');
    },

    async wire(from, to) {
      await uncover(graph.output(from), graph.input(to));
      await graph.drag(graph.output(from), graph.input(to));
      await expect(page.locator(`[data-wire="${from}>${to}"]`)).toBeAttached();
    },

    /** Types into, or chooses from, the field with this label on a card. */
    async set(id, label, text) {
      const field = card(id).getByLabel(label, { exact: true });
      await uncover(field);
      if (await field.evaluate((element) => element.tagName === 'SELECT')) return field.selectOption({ label: text });
      await field.click();
      await expect(field).toBeFocused();
      await page.keyboard.press('ControlOrMeta+A');
      await page.keyboard.insertText(text);
      await page.keyboard.press('Enter');
    },

    async select(...ids) {
      await uncover(...ids.map(graph.header));
      for (const [index, id] of ids.entries()) await graph.header(id).click({ modifiers: index > 0 ? ['Shift'] : [] });
    },
  };
  return graph;
}

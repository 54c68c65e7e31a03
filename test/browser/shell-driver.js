// Drives the editor's menus, files and inspector as a user would.
import { readFile } from 'node:fs/promises';
import { test as base, expect } from '@playwright/test';

/** A pendulum with a motor, a limit and a breakage, and a loose crate. */
export const SAMPLE_RIG = {
  format: 'rigwright',
  version: 1,
  name: 'Sample',
  nodes: [
    { id: 'arm', type: 'body', label: 'Arm', params: { size: [0.1, 1, 0.1], position: [0, 1.5, 0], mass: 2 } },
    { id: 'crate', type: 'body', label: 'Crate', params: { position: [2, 0.5, 0], mass: 5 } },
    { id: 'pivot', type: 'hinge', label: 'Pivot', params: { anchor: [0, 2, 0] } },
    { id: 'stop', type: 'limit', label: 'Stop', params: { min: -45, max: 45 } },
    { id: 'world', type: 'world', params: { ground: true } },
  ],
  wires: [
    { from: 'arm.body', to: 'pivot.b' },
    { from: 'stop.limit', to: 'pivot.limit' },
  ],
};

/** Playwright cannot work the system's file pickers, so the editor gets the ways of a browser that has none. */
function withoutFilePickers() {
  window.showOpenFilePicker = window.showSaveFilePicker = undefined;
}

function withoutWebGL() {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    return kind.startsWith('webgl') ? null : getContext.call(this, kind, options);
  };
}

/** The viewport works as ever, but its picture stays empty. */
function withoutDrawing() {
  for (const name of ['clear', 'drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced'])
    WebGL2RenderingContext.prototype[name] = () => {};
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    return getContext.call(this, kind, { ...options, antialias: false });
  };
}

/** As on a busy machine, the simulation's worker answers late whenever time is to pass. */
function withLateFrames() {
  const { postMessage } = Worker.prototype;
  window.lateFrames = 0;
  Worker.prototype.postMessage = function (request, ...rest) {
    if (!(request.orders && request.seconds > 0)) return postMessage.call(this, request, ...rest);
    window.lateFrames++;
    this.addEventListener('message', () => window.lateFrames--, { once: true });
    setTimeout(() => postMessage.call(this, request, ...rest), 1400);
  };
}

export function driveShell(page) {
  // Choosers are only caught once something listens, and a key press can outrun a listener added just before it.
  page.on('filechooser', () => {});
  const shell = {
    name: page.getByRole('textbox', { name: 'Name of the rig' }).first(),
    status: page.locator('[data-save-status]'),
    notices: page.getByRole('region', { name: 'Notices' }),
    inspector: page.getByRole('region', { name: 'Inspector' }),

    async visit() {
      await page.goto('/');
      await expect(shell.name).toBeVisible();
    },
    async menu(top, ...items) {
      await page.getByRole('menubar').getByRole('menuitem', { name: top, exact: true }).click();
      for (const name of items) await page.getByRole('menu').last().getByText(name, { exact: true }).click();
      await expect(page.getByRole('menu')).toHaveCount(0);
    },
    /** `content` is a rig, or a file's text or bytes. */
    async upload(content, name = 'sample.rig.json') {
      const raw = typeof content === 'string' || Buffer.isBuffer(content);
      const chooser = page.waitForEvent('filechooser');
      await page.keyboard.press('ControlOrMeta+O');
      const buffer = Buffer.from(raw ? content : JSON.stringify(content));
      await (await chooser).setFiles({ name, mimeType: 'application/json', buffer });
    },
    async open(rig = SAMPLE_RIG) {
      await shell.upload(rig);
      await expect(shell.name).toHaveValue(rig.name);
    },
    /** Returns the text of the saved file. */
    async save() {
      const download = page.waitForEvent('download');
      await page.keyboard.press('ControlOrMeta+S');
      return readFile(await (await download).path(), 'utf8');
    },
    /** The parameters of a node, as they are saved. */
    async savedParams(id) {
      return JSON.parse(await shell.save()).nodes.find((node) => node.id === id).params ?? {};
    },
    async type(field, text) {
      await field.click();
      await page.keyboard.press('ControlOrMeta+A');
      await page.keyboard.type(text);
      await page.keyboard.press('Enter');
    },
    delayFrames: () => page.evaluate(withLateFrames),
    frameIsLate: () => page.waitForFunction(() => window.lateFrames > 0),
    framesHaveArrived: () => page.waitForFunction(() => window.lateFrames === 0),
    field: (name) => shell.inspector.getByRole('textbox', { name, exact: true }),
    kept: () => expect(shell.status).toHaveAttribute('title', /^Kept in this browser/),
  };
  return shell;
}

/** Gives a test `shell`, and fails it on any uncaught error in the page. */
export const test = base.extend({
  /** Whether the browser has WebGL at all. Tests that never touch the viewport start sooner without. */
  webgl: [true, { option: true }],
  /** Drawing in software is slow, so only the tests that ask for the picture get one. */
  drawn: [false, { option: true }],
  shell: async ({ page, context, webgl, drawn }, use) => {
    const errors = [];
    context.on('weberror', (thrown) => errors.push(thrown.error().stack || thrown.error().message));
    await context.addInitScript(withoutFilePickers);
    if (!webgl) await context.addInitScript(withoutWebGL);
    else if (!drawn) await context.addInitScript(withoutDrawing);
    await use(driveShell(page));
    expect(errors).toEqual([]);
  },
});

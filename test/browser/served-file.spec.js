// `rigwright FILE`, with a real server and a real file that another program edits meanwhile.
import { expect } from '@playwright/test';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serve } from '../cli/command.js';
import { doorText } from '../nodes/file/door.js';
import { test as base } from './shell-driver.js';

const test = base.extend({
  webgl: false,
  async served({ page, shell }, use) {
    const folder = mkdtempSync(join(tmpdir(), 'rigwright-'));
    const path = join(folder, 'my door.rig.json');
    writeFileSync(
      path,
      doorText((file) => (file.name = 'Door')),
    );
    const server = await serve([path]);
    const read = () => JSON.parse(readFileSync(path, 'utf8'));
    await page.goto(server.address);
    await expect(shell.name).toHaveValue('Door');
    await use({
      ...server,
      path,
      read,
      change: (changes) => writeFileSync(path, JSON.stringify({ ...read(), ...changes })),
    });
    await server.stop();
    rmSync(folder, { recursive: true });
  },
});

const title = (page) => page.getByRole('textbox', { name: 'Name of the rig' });
const save = (page) => page.keyboard.press('ControlOrMeta+s');
async function rename(page, name) {
  await title(page).fill(name);
  await title(page).press('Enter');
  await title(page).blur();
}

test('saves back to the file, and follows it as a step that can be undone', async ({ page, served }) => {
  await rename(page, 'Mine');
  await save(page);
  await expect.poll(() => served.read().name).toBe('Mine');
  served.change({ name: 'Theirs' });
  await expect(title(page)).toHaveValue('Theirs');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(title(page)).toHaveValue('Mine');
  expect(served.read().name).toBe('Theirs');
});

test('merges a change on disk with unsaved work', async ({ page, served }) => {
  await rename(page, 'Mine');
  served.change({ description: 'Theirs' });
  await expect(page.getByText('Merged the changes')).toBeVisible();
  await save(page);
  await expect.poll(served.read).toMatchObject({ name: 'Mine', description: 'Theirs' });
});

test('where the two sides clash, touches neither until told to', async ({ page, served }) => {
  await rename(page, 'Mine');
  served.change({ name: 'Theirs' });
  await expect(page.getByRole('button', { name: 'Open that version' })).toBeVisible();
  await save(page);
  await expect(page.getByText('Not saved.')).toBeVisible();
  await expect(title(page)).toHaveValue('Mine');
  expect(served.read().name).toBe('Theirs');

  await page.getByRole('button', { name: 'Save mine over it' }).click();
  await expect.poll(() => served.read().name).toBe('Mine');
  await expect(page.getByRole('button', { name: 'Open that version' })).toBeHidden();
  await page.keyboard.press('ControlOrMeta+z');
  await expect(title(page)).toHaveValue('Theirs');
});

test('taking the version on disk keeps the unsaved one', async ({ page, served }) => {
  await rename(page, 'Mine');
  served.change({ name: 'Theirs' });
  await page.getByRole('button', { name: 'Open that version' }).click();
  await expect(title(page)).toHaveValue('Theirs');
  await page.getByRole('button', { name: 'Go back' }).click();
  await expect(title(page)).toHaveValue('Mine');
  await expect(page.getByRole('button', { name: 'Open that version' })).toBeVisible();
});

test('keeps the rig while the file is broken or gone', async ({ page, served }) => {
  writeFileSync(served.path, '{ "half');
  await expect(page.getByText(/cannot be read\. Line 1/)).toBeVisible();
  await save(page);
  await expect(page.getByText('Not saved.')).toBeVisible();
  expect(readFileSync(served.path, 'utf8')).toBe('{ "half');

  rmSync(served.path);
  await expect(page.getByText('moved or deleted')).toBeVisible();
  await save(page);
  await expect.poll(() => existsSync(served.path) && served.read().name).toBe('Door');
});

test('unsaved work outlasts a reload, and still saves to the file', async ({ page, served }) => {
  await rename(page, 'Mine');
  await expect(page.getByTitle('Kept in this browser')).toBeAttached();
  await page.reload();
  await expect(title(page)).toHaveValue('Mine');
  await save(page);
  await expect.poll(() => served.read().name).toBe('Mine');
});

test('never saves another rig over the file', async ({ page, served }) => {
  await page.evaluate(() => (window.showSaveFilePicker = undefined));
  await page.keyboard.press('Alt+n');
  await rename(page, 'Another');
  const download = page.waitForEvent('download');
  await save(page);
  expect((await download).suggestedFilename()).toBe('another.rig.json');
  expect(served.read().name).toBe('Door');
});

test('says so when the command has stopped', async ({ page, served }) => {
  // Stopped any sooner, the command would not have served the simulation's worker, which is another error.
  await expect.poll(async () => parseFloat(await page.getByRole('timer').textContent())).toBeGreaterThan(0);
  await served.stop();
  await save(page);
  await expect(page.getByRole('alert')).toContainText('no longer running');
  await expect(page.getByRole('button', { name: 'Download instead' })).toBeVisible();
});

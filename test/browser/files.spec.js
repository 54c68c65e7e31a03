import { expect } from '@playwright/test';
import { driveShell, SAMPLE_RIG, test } from './shell-driver.js';

test.use({ webgl: false });

test('a saved rig opens as it was, and undoing back to it counts as saved', async ({ page, shell }) => {
  await shell.visit();
  await shell.open();
  await shell.type(shell.name, 'Swing <b>&');
  await expect(shell.status).toHaveText('Edited');
  const text = await shell.save();
  await expect(shell.status).toHaveText('Saved');
  await page.keyboard.press('ControlOrMeta+Z');
  await expect(shell.status).toHaveText('Edited');
  await page.keyboard.press('ControlOrMeta+Shift+Z');
  await expect(shell.status).toHaveText('Saved');

  await shell.menu('File', 'New rig');
  await expect(shell.name).toHaveValue('');
  await shell.upload(Buffer.from(`\ufeff${text}`, 'utf16le'));
  await expect(page).toHaveTitle('Swing <b>& – Rigwright');
  expect(await shell.save()).toBe(text);
});

test('saving a rig that has no name leaves its title as it was', async ({ page, shell }) => {
  await shell.visit();
  await shell.menu('File', 'New rig');
  await expect(page).toHaveTitle('Untitled rig – Rigwright');
  await shell.save();
  await expect(shell.status).toHaveText('Saved');
  await expect(page).toHaveTitle('Untitled rig – Rigwright');
});

test('Save writes in place where the browser can, even what is still being typed', async ({ page, shell }) => {
  await shell.visit();
  await shell.open();
  await page.evaluate(() => {
    window.asked = 0;
    window.showSaveFilePicker = async ({ suggestedName }) => {
      window.asked++;
      const handle = await (await navigator.storage.getDirectory()).getFileHandle(suggestedName, { create: true });
      window.file = handle;
      window.savedName = async () => JSON.parse(await (await handle.getFile()).text()).name;
      return handle;
    };
  });
  for (const name of ['First', 'Second']) {
    await shell.name.fill(name);
    await page.keyboard.press('ControlOrMeta+S');
    await expect.poll(() => page.evaluate(() => window.savedName?.().catch(() => ''))).toBe(name);
    await expect(shell.status).toHaveText('Saved');
  }
  expect(await page.evaluate(() => window.asked)).toBe(1);

  await page.evaluate(async () => {
    const stream = await window.file.createWritable();
    await stream.write('{ "name": "Changed elsewhere" }');
    await stream.close();
  });
  await shell.name.fill('Third');
  await page.keyboard.press('ControlOrMeta+S');
  await expect(shell.notices).toContainText('has changed on disk');
  expect(await page.evaluate(() => window.savedName())).toBe('Changed elsewhere');
});

test('a file that is no rig is refused by name, and the open rig keeps its history', async ({ page, shell }) => {
  await shell.visit();
  await shell.open();
  await shell.type(shell.name, 'Work in hand');
  for (const [name, content] of [
    ['empty.json', ''],
    ['package.json', '{ "name": "left-pad" }'],
    ['photo.json', Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 13])],
  ]) {
    await shell.upload(content, name);
    await expect(shell.notices).toContainText(`Could not open ${name}.`);
    await expect(shell.name).toHaveValue('Work in hand');
  }
  await page.keyboard.press('ControlOrMeta+Z');
  await expect(shell.name).toHaveValue('Sample');
  await shell.open({ ...SAMPLE_RIG, name: 'Another' });
  await expect(shell.notices).not.toContainText('Could not open');
});

test('a dropped file opens, and the work that it replaced is one click away', async ({ page, shell }) => {
  await shell.visit();
  await shell.type(shell.name, 'Work in hand');
  const dataTransfer = await page.evaluateHandle((text) => {
    const data = new DataTransfer();
    data.items.add(new File([text], 'sample.rig.json'));
    return data;
  }, JSON.stringify(SAMPLE_RIG));
  await page.dispatchEvent('main', 'dragenter', { dataTransfer });
  await expect(page.getByText('Drop a rig file')).toBeVisible();
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await expect(shell.name).toHaveValue('Sample');

  await shell.notices.getByRole('button', { name: 'Go back' }).click();
  await expect(shell.name).toHaveValue('Work in hand');
  await expect(shell.status).toHaveText('Edited');
});

test('unsaved work survives a reload, and forgetting it can be undone', async ({ page, shell }) => {
  await shell.visit();
  await shell.type(shell.name, 'Draft');
  await shell.kept();
  await page.reload();
  await expect(shell.name).toHaveValue('Draft');
  await expect(shell.status).toHaveText('Edited');

  await shell.menu('File', 'New rig');
  await shell.menu('File', 'Recent…');
  await page.getByRole('button', { name: 'Forget Draft' }).click();
  await expect(page.getByRole('dialog')).not.toContainText('Draft');
  await shell.notices.getByRole('button', { name: 'Undo' }).click();
  await page.getByRole('button', { name: /^Draft/ }).click();
  await expect(shell.name).toHaveValue('Draft');
});

test('two tabs that edit the same rig each keep their own', async ({ page, context, shell }) => {
  await shell.visit();
  await shell.type(shell.name, 'Shared');
  await shell.kept();
  const otherPage = await context.newPage();
  const other = driveShell(otherPage);
  await other.visit();
  await expect(other.name).toHaveValue('Shared');

  await other.type(other.name, 'Second tab');
  await other.kept();
  await shell.type(shell.name, 'First tab');
  await shell.kept();
  await Promise.all([page.reload(), otherPage.reload()]);
  await expect(shell.name).toHaveValue('First tab');
  await expect(other.name).toHaveValue('Second tab');
});

const STORAGE_FAULTS = {
  blocking: () => {
    IDBFactory.prototype.open =
      Storage.prototype.getItem =
      Storage.prototype.setItem =
        () => {
          throw new DOMException('Denied', 'SecurityError');
        };
  },
  full: () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('No room', 'QuotaExceededError');
    };
  },
};

for (const [fault, cause] of Object.entries(STORAGE_FAULTS)) {
  test(`${fault} storage is reported, and work is still kept while the page lasts`, async ({ page, shell }) => {
    await page.addInitScript(cause);
    await shell.visit();
    await expect(shell.notices).toContainText(fault);
    await shell.type(shell.name, 'Work in hand');
    await expect(shell.status).toHaveText('Not saved');
    await shell.open();
    await shell.menu('File', 'Recent…');
    await page.getByRole('button', { name: /^Work in hand/ }).click();
    await expect(shell.name).toHaveValue('Work in hand');
  });
}

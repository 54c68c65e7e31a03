// The examples. Only their names are in the first load; each one's text is fetched when it is opened.

import { FileBox, Folder } from '@lucide/vue';
import type { MenuAction, MenuEntry } from '../commands/command.ts';
import { openSource } from './open.ts';

export interface Example {
  /** Within examples/, without the extension. */
  readonly path: string;
  readonly name: string;
  load(this: void): Promise<string>;
}

const names = import.meta.glob<string>('../../examples/**/*.rig.json', { import: 'name', eager: true });
const texts = import.meta.glob<string>('../../examples/**/*.rig.json', { import: 'default', query: '?raw' });

const all: readonly Example[] = Object.entries(texts)
  .map(([file, load]) => ({ path: file.replace(/^.*?examples\/|\.rig\.json$/g, ''), name: names[file], load }))
  .sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));

export const examples = all.filter(({ path }) => !path.startsWith('lessons/'));
/** In the order of the course. */
export const lessons = all.filter((example) => !examples.includes(example));

export function openExample({ name, load }: Example): Promise<void> {
  return openSource(`“${name}”`, load, { isExample: true });
}

export function exampleAction(example: Example): MenuAction {
  return { title: example.name, icon: FileBox, run: () => openExample(example) };
}

/** The title of its folder, or nothing for one that is in none. */
export function folderOf({ path }: Example): string {
  const folder = path.slice(0, Math.max(0, path.indexOf('/')));
  return folder.charAt(0).toUpperCase() + folder.slice(1).replaceAll('-', ' ');
}

/** Each folder of examples is a submenu. */
export function exampleMenu(): MenuEntry[] {
  const inFolder = (folder: string) => examples.filter((example) => folderOf(example) === folder).map(exampleAction);
  const folders = [...new Set(examples.map(folderOf))].filter(Boolean).sort();
  return [
    'file.gallery',
    '-',
    ...inFolder(''),
    '-',
    ...folders.map((folder) => ({
      title: folder,
      icon: Folder,
      entries: inFolder(folder),
    })),
  ];
}

// The one table of commands. It is filled at start-up, so that any view may use it without importing the others.

import { computed, shallowRef } from 'vue';
import { reasonOf } from '../../nodes/problem.ts';
import { channel } from '../state/channel.ts';
import { notify } from '../state/notices.ts';
import type { Command, MenuAction, ScreenPoint } from './command.ts';

const table = shallowRef<ReadonlyMap<string, Command>>(new Map());

const uses = channel<[id: string]>();

/** Tells of each command of the table that has been run. */
export const onCommand = uses.listen;

export const commands = computed(() => [...table.value.values()]);

export function installCommands(list: readonly Command[]): void {
  table.value = new Map(list.map((command) => [command.id, command]));
  // Lets a script, such as a browser test, go through every command.
  Object.assign(globalThis, { rigwrightCommands: list });
}

export function findCommand(id: string): Command | undefined {
  return table.value.get(id);
}

export function isEnabled(command: MenuAction): boolean {
  return command.enabled?.() ?? true;
}

/** Runs a command if it is enabled. A failure becomes a notice, so that nothing fails in silence. */
export async function runCommand(which: string | MenuAction, at?: ScreenPoint): Promise<void> {
  const command = typeof which === 'string' ? findCommand(which) : which;
  if (!command || !isEnabled(command)) return;
  try {
    await command.run(at);
    if ('id' in command && typeof command.id === 'string') uses.send(command.id);
  } catch (error) {
    console.error(error);
    notify(`“${command.title}” failed: ${reasonOf(error)}`, { kind: 'error' });
  }
}

import type { Command } from './commands/command.ts';
import { historyCommands } from './commands/history-commands.ts';

/** Within a group, menus keep this order. */
export const allCommands: readonly Command[] = [...historyCommands];

import type { Command } from '../../commands/command.ts';
import { arrowCommands } from './arrow-commands.ts';
import { editCommands } from './edit-commands.ts';
import { nodeCommands } from './node-commands.ts';
import { paneCommands } from './pane-commands.ts';

export const graphCommands: readonly Command[] = [...editCommands, ...nodeCommands, ...paneCommands, ...arrowCommands];

import { characterCommands, modelCommands } from './characters/add-model.ts';
import type { Command } from './commands/command.ts';
import { historyCommands } from './commands/history-commands.ts';
import { helpCommands } from './dialogs/help-commands.ts';
import { fileCommands } from './files/file-commands.ts';
import { graphCommands } from './graph/commands/graph-commands.ts';
import { nodeCommands } from './inspector/node-commands.ts';
import { viewCommands } from './layout/view-commands.ts';
import { lessonCommands } from './lessons/commands.ts';
import { shareCommands } from './sharing/commands.ts';
import { seeingCommands } from './seeing/commands.ts';
import { subrigCommands } from './subrigs/commands.ts';
import { viewportCommands } from './viewport/commands.ts';
import { whyCommands } from './why/commands.ts';

/** Within a group, menus keep this order. */
export const allCommands: readonly Command[] = [
  ...fileCommands,
  ...shareCommands,
  ...characterCommands,
  ...historyCommands,
  ...graphCommands,
  ...nodeCommands,
  ...modelCommands,
  ...subrigCommands,
  ...viewportCommands,
  ...whyCommands,
  ...seeingCommands,
  // Panes and themes come last in the View menu.
  ...viewCommands,
  ...lessonCommands,
  ...helpCommands,
];

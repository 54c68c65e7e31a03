import type { Command } from '../commands/command.ts';
import { runCommands } from '../simulation/run-commands.ts';
import { timelineCommands } from '../timeline/timeline-commands.ts';
import { bodyCommands } from './body-actions.ts';
import { buildCommands } from './build-commands.ts';
import { cameraCommands } from './camera/camera-commands.ts';
import { driveCommands } from './joint-actions.ts';

export const viewportCommands: readonly Command[] = [
  ...runCommands,
  ...timelineCommands,
  ...buildCommands,
  ...bodyCommands,
  ...driveCommands,
  ...cameraCommands,
];

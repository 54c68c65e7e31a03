// Commander only counts the arguments that a command has no place for. This names them, and what was likely meant.
import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { didYouMean, nearestName } from '../nodes/values/names.ts';
import { CannotStart } from './exit.ts';

/** With no command the first word is a file, so a misspelt or misplaced command comes here too. */
function refuseAsFile([first, second]: readonly string[], commands: readonly string[]): void {
  if (commands.includes(second)) throw new CannotStart(`The command comes first: "rigwright ${second} ${first}".`);
  if (!/^\w+$/.test(first ?? '') || existsSync(first)) return;
  const otherwise = `See "rigwright ${first === 'version' ? '--version' : '--help'}".`;
  const mend = didYouMean(nearestName(first, commands), otherwise);
  throw new CannotStart(`"${first}" is neither a command nor a file. ${mend}`);
}

export function refuseStrayWords(program: Command, command: Command): void {
  const { args, registeredArguments: wanted } = command;
  const commands = program.commands.map((each) => each.name());
  if (command === program) refuseAsFile(args, commands);
  if (args.length <= wanted.length || wanted.at(-1)?.variadic) return;
  const advice = [
    wanted.length > 0 && 'Put quotes around a name or a value that holds spaces.',
    command.opts().watch && 'Join the readings of --watch with commas.',
    'Add --help to see the usage.',
  ];
  throw new CannotStart(`"${args[wanted.length]}" is one argument too many. ${advice.filter(Boolean).join(' ')}`);
}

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

/** An option that the editor does not take is often one of a command that was left out. */
function refuseOptions({ args, commands, options }: Command): void {
  const flag = args.find((word) => /^-./.test(word))?.split('=')[0];
  if (!flag) return;
  const owner = commands.find((command) => command.options.some(({ long }) => long === flag));
  if (owner) throw new CannotStart(`${flag} needs a command before it, as in "rigwright ${owner.name()}".`);
  const known = options.flatMap(({ long, short }) => [long ?? [], short ?? []].flat());
  throw new CannotStart(
    `There is no option ${flag}. ${didYouMean(nearestName(flag, known), 'See "rigwright --help".')}`,
  );
}

export function refuseStrayWords(program: Command, command: Command): void {
  const { args, registeredArguments: wanted } = command;
  const commands = program.commands.map((each) => each.name());
  if (command === program) {
    refuseAsFile(args, commands);
    refuseOptions(program);
  }
  if (args.length <= wanted.length || wanted.at(-1)?.variadic) return;
  const advice = [
    wanted.length > 0 && 'Put quotes around a name or a value that holds spaces.',
    command.opts().watch && 'Join the readings of --watch with commas.',
    'Add --help to see the usage.',
  ];
  throw new CannotStart(`"${args[wanted.length]}" is one argument too many. ${advice.filter(Boolean).join(' ')}`);
}

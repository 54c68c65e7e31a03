// Commands, arguments and flags are kept for ever. This list may grow, but no line of it may change.
import { expect, test } from 'vitest';
import { rigwright } from './command.js';

const FLAGS = {
  'rigwright [options] [command] [file]': ['-V, --version', '--port <number>', '--no-open'],
  'rigwright list [options] <file>': [],
  'rigwright run [options] <file>': [
    '--seconds <number>',
    '--recording <file>',
    '--no-recording',
    '--watch <node.output>',
    '--set <node.parameter=value>',
    '--sweep <node.parameter=from:to:count>',
    '--format <format>',
  ],
  'rigwright check [options] <files...>': [],
  'rigwright convert [options] <in> <out>': ['--bake', '--seconds <number>', '--search <folder>'],
  'rigwright schema [options]': [],
};

const helpOf = (...command) => rigwright([...command, '--help']).stdout;
const termsUnder = (heading, help) =>
  [
    ...help
      .split(`${heading}:\n`)[1]
      .split('\n\n')[0]
      .matchAll(/^ {2}(\S+(?: \S+)*)/gm),
  ].map(([, term]) => term);

test('the command line has these commands and flags, and no others', () => {
  const main = helpOf();
  const commands = termsUnder('Commands', main).map((term) => term.split(' ')[0]);
  const helps = [main, ...commands.filter((name) => name !== 'help').map((name) => helpOf(name))];
  const found = helps.map((help) => [
    /^Usage: (.*)/.exec(help)[1],
    termsUnder('Options', help).filter((flag) => flag !== '-h, --help'),
  ]);
  expect(Object.fromEntries(found)).toEqual(FLAGS);
});

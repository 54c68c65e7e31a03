#!/usr/bin/env node
import { Command, CommanderError, Option } from 'commander';
import { description, version } from '../package.json';
import { rigSchema } from '../nodes/file/schema.ts';
import { readFormat, readPort, readSeconds, readSetting, readSweep, readWatches } from './arguments.ts';
import { check } from './check.ts';
import { convert, type ConvertOptions } from './convert.ts';
import { CannotStart, EXIT } from './exit.ts';
import { list } from './list.ts';
import { refuseStrayWords } from './stray-words.ts';
import { printable } from './rig-file.ts';
import { run, type RunOptions } from './run/run.ts';
import { serve, USUAL_PORT } from './serve/serve.ts';
import { causeOf, errorCode } from './system-errors.ts';

const EXAMPLES = `
Examples:
  rigwright door.rig.json
  rigwright list door.rig.json
  rigwright run door.rig.json --seconds 5 --watch pivot.position
  rigwright check *.rig.json`;

const RUN_EXAMPLES = `
Units are those of the file: metres, kilograms, seconds, newtons and degrees.

Examples:
  rigwright run door.rig.json --watch pivot.position,pivot.torque > door.csv
  rigwright run door.rig.json --set stops.max=90 --set "door.size=[1, 2, 0.1]"
  rigwright run four-bar.rig.json --sweep drive.speed=10:50:5 --watch output.position
  rigwright run crane.rig.json --recording lift.json --set crate.mass=400`;

const CONVERT_EXAMPLES = `
What could not be carried is listed on standard error.

Examples:
  rigwright convert door.rig.json door.glb
  rigwright convert "https://example.org/#rig1.…" truck.rig.json
  rigwright convert arm.urdf arm.rig.json
  rigwright convert door.rig.json swing.glb --bake --seconds 3`;

const STATUSES = `
Exit status: 0 done, 1 the rig has an error or a failed check, 2 wrong usage or an unreadable file.`;

const program = new Command('rigwright')
  .description(`${description}\n\nWith no command, serves the editor on this machine and opens it in a browser.`)
  .version(version)
  .exitOverride()
  .enablePositionalOptions()
  .allowExcessArguments()
  .allowUnknownOption()
  .hook('preAction', refuseStrayWords)
  .helpCommand(true)
  .showHelpAfterError('Add --help to see the usage.')
  .argument('[file]', 'a rig to open; the editor saves back to it, and follows its changes on disk')
  .option('--port <number>', `the port to listen on (default: ${USUAL_PORT}, or the next that is free)`, readPort)
  .option('--no-open', 'print the address, and start no browser')
  .addHelpText('after', EXAMPLES)
  .addHelpText('afterAll', STATUSES)
  .action(serve);

program
  .command('list')
  .description("print a rig's ids, labels, keys, sizes and readings")
  .argument('<file>', 'the rig, a link to it, or - for standard input')
  .action(async (file: string) => void (process.exitCode = await list(file)));

program
  .command('run')
  .description('run a rig with no window, and print its readings')
  .argument('<file>', 'the rig, a link to it, or - for standard input')
  .option('--seconds <number>', 'how much time to simulate (default: as long as the recording, or 5)', readSeconds)
  .option('--recording <file>', "play the recorded input of this file (default: the rig's own)")
  .option('--no-recording', "leave out the rig's recorded input")
  .option('--watch <node.output>', "a reading to print; repeatable (default: each body's position)", readWatches)
  .option('--set <node.parameter=value>', 'override a parameter; repeatable', readSetting)
  .option(
    '--sweep <node.parameter=from:to:count>',
    'run once for each value, and print the last readings of each run; repeat for a grid',
    readSweep,
  )
  .addOption(
    new Option('--format <format>', 'how to print').choices(['csv', 'json']).argParser(readFormat).default('csv'),
  )
  .addHelpText('after', RUN_EXAMPLES)
  .action(async (file: string, options: RunOptions) => void (process.exitCode = await run(file, options)));

program
  .command('check')
  .description('print the problems of rigs, and run their checks with their recorded input')
  .argument('<files...>', 'the rigs, links to them, or - for standard input')
  .action(async (files: string[]) => void (process.exitCode = await check(files)));

program
  .command('convert')
  .description('convert to or from another format, chosen by the extensions')
  .argument('<in>', 'a rig, a link to one, a .glb, .gltf or .urdf file, or a .zip that holds one')
  .argument('<out>', 'a .rig.json, .glb or .gltf file')
  .option('--bake', 'write a run as a plain glTF animation, with the recorded input if the rig has any')
  .option('--seconds <number>', 'how much time to bake (default: as long as the recording, or 5)', readSeconds)
  .option('--search <folder>', 'look here too for the meshes and other files that it needs, not only in its own folder')
  .addHelpText('after', CONVERT_EXAMPLES)
  .action(async (input: string, output: string, options: ConvertOptions) => {
    process.exitCode = await convert(input, output, options);
  });

program
  .command('schema')
  .description('print the JSON Schema of rig files, for a text editor')
  .action(() => console.log(JSON.stringify(rigSchema(), null, 2)));

process.stdout.on('error', (error) => {
  // A reader such as `head` that has seen enough is no failure.
  if (errorCode(error) === 'EPIPE') process.exit();
  console.error(`error: The output cannot be written: ${causeOf(error)}.`);
  process.exit(EXIT.cannotStart);
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CannotStart) console.error(printable(`error: ${error.message}`));
  else if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? EXIT.done : EXIT.cannotStart;
}

import { joinAddress, splitAddress } from '../../nodes/document/address.ts';
import type { Json, Rig } from '../../nodes/document/rig.ts';
import type { Problem } from '../../nodes/problem.ts';
import { playRig } from '../../nodes/recording/playback.ts';
import { lengthOf } from '../../nodes/recording/recording.ts';
import type { Vec3 } from '../../nodes/simulation/rig-simulation.ts';
import { Simulation } from '../../nodes/simulation/simulation.ts';
import { USUAL_SECONDS, type Setting, type Sweep } from '../arguments.ts';
import { CannotStart, EXIT, type ExitStatus } from '../exit.ts';
import { hasError, loadRecording, loadRig, problemLine } from '../rig-file.ts';
import { combinations, findSocket, override } from './overrides.ts';
import { type Format, printTable, type Row } from './table.ts';

export interface RunOptions {
  readonly seconds?: number;
  readonly format: Format;
  /** A file with recorded input, or false for none. The rig's own is played by default. */
  readonly recording?: string | false;
  readonly watch?: readonly string[];
  readonly set?: readonly Setting[];
  readonly sweep?: readonly Sweep[];
}

interface Watch {
  readonly heading: string;
  readonly address: string;
  /** Which component of a vector, when only one is wanted. */
  readonly axis?: number;
  /** What fills its columns while its node is left out of the run. */
  readonly blank: Json;
}

type Report = (problems: readonly Problem[], source?: string) => void;

/** Prints the table on standard output and the problems on standard error. What can run does, even after an error. */
export async function run(file: string, options: RunOptions): Promise<ExitStatus> {
  const { format, recording: played, watch, set = [], sweep } = options;
  if (file === '-' && played === '-')
    throw new CannotStart('Standard input can give the rig or its recording, but not both.');
  const loaded = await loadRig(file);
  const given = played ? await loadRecording(played) : undefined;
  const recording = played === undefined ? loaded.rig.recording : given?.recording;
  const rig = set.reduce(override, { ...loaded.rig, recording });
  const seconds = options.seconds ?? (recording ? lengthOf(recording) : USUAL_SECONDS);
  const addresses = watch ?? new Simulation(rig).bodies().map(({ id }) => joinAddress(id, 'position'));
  const watches = addresses.map((address) => findWatch(rig, address));
  // A bad value is refused before the first row, not hours into the sweep.
  for (const { values, ...address } of sweep ?? []) values.forEach((value) => override(rig, { ...address, value }));

  const printed = new Set<string>();
  let status: ExitStatus = EXIT.done;
  const report: Report = (problems, source = file) => {
    if (hasError(problems)) status = EXIT.faultyRig;
    for (const line of problems.map((problem) => problemLine(source, problem))) {
      if (!printed.has(line)) console.error(line);
      printed.add(line);
    }
  };
  report(loaded.problems);
  if (played && given) report(given.problems, played);
  const job = { seconds, watches, report };
  await printTable(sweep ? rowForEachRun(rig, sweep, job) : rowForEachStep(rig, job), format);
  return status;
}

function findWatch(rig: Rig, written: string): Watch {
  // One column may be asked for by its heading, as `door.position.x`.
  const [, whole = written, letter] = /^(.+\..+)\.([xyz])$/i.exec(written) ?? [];
  const { node, socket } = splitAddress(whole);
  const { type, name } = findSocket(rig, node, socket, 'outputs');
  const { kind } = type.outputs[name];
  if (kind !== 'number' && kind !== 'vector' && kind !== 'flag') {
    throw new CannotStart(`${written} is a ${kind}, which cannot be printed. Watch a number, a vector or a flag.`);
  }
  const address = joinAddress(node, name);
  if (!letter) return { heading: address, address, blank: kind === 'vector' ? [null, null, null] : null };
  if (kind !== 'vector') throw new CannotStart(`${address} is a ${kind}, so it has no ${letter}. Watch it whole.`);
  const axis = 'xyz'.indexOf(letter.toLowerCase());
  return { heading: `${address}.${'xyz'[axis]}`, address, axis, blank: null };
}

interface Job {
  readonly seconds: number;
  readonly watches: readonly Watch[];
  readonly report: Report;
}

/** Yields at the start and after each step, until `seconds` have passed. */
function* moments(rig: Rig, { seconds, report }: Job): Generator<Simulation> {
  let reported: readonly Problem[] | undefined;
  for (const { simulation, problems } of playRig(rig, seconds)) {
    if (problems.length > 0) report(problems.splice(0));
    if (simulation.problems !== reported) report((reported = simulation.problems));
    yield simulation;
  }
}

function readings(simulation: Simulation, { watches, report }: Job): Row {
  return watches.map(({ heading, address, axis, blank }) => {
    try {
      return [heading, axis === undefined ? simulation.read(address) : simulation.read<Vec3>(address)[axis]];
    } catch {
      report([{ severity: 'error', message: `${address} has no value, as its node is left out of the run.` }]);
      return [heading, blank];
    }
  });
}

function* rowForEachStep(rig: Rig, job: Job): Generator<Row> {
  for (const simulation of moments(rig, job)) {
    yield [['time', Number(simulation.time.toPrecision(12))], ...readings(simulation, job)];
  }
}

function* rowForEachRun(rig: Rig, sweeps: readonly Sweep[], job: Job): Generator<Row> {
  for (const settings of combinations(sweeps)) {
    let last: Simulation | undefined;
    for (const simulation of moments(settings.reduce(override, rig), job)) last = simulation;
    const swept = settings.map(({ node, socket, value }) => {
      // An input and an output may share a name, and JSON would then keep only one of them.
      const address = joinAddress(node, socket);
      return [job.watches.some((watch) => watch.heading === address) ? `${address} (set)` : address, value] as const;
    });
    if (last) yield [...swept, ...readings(last, job)];
  }
}

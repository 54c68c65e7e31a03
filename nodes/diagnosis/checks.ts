// Runs a rig's check nodes with no window, on its recorded input.
import { analyze } from '../analysis/analyze.ts';
import type { GraphNode } from '../analysis/graph.ts';
import { quantityOf } from '../analysis/node-view.ts';
import { UNITS } from '../catalog/quantities.ts';
import type { Rig } from '../document/rig.ts';
import type { Problem } from '../problem.ts';
import { playRig } from '../recording/playback.ts';
import { lengthOf } from '../recording/recording.ts';
import type { Simulation } from '../simulation/simulation.ts';

export interface Verdict {
  readonly node: string;
  readonly passed: boolean;
  readonly message: string;
}

type Demand = { min: number | null; max: number | null; time: number; when: 'always' | 'by' | 'end' };

function verdictOn({ id, source, status, values, incoming }: GraphNode, simulation: Simulation): Verdict {
  const name = source.label ? `${source.label} ("${id}")` : `"${id}"`;
  const link = incoming.find(({ inputName }) => inputName === 'value');
  if (status !== 'running' || !link) {
    const cause = status === 'running' ? 'nothing is wired to its value' : 'it is left out of the run';
    return { node: id, passed: false, message: `${name}: ${cause}.` };
  }
  const { min, max, time, when } = values as Demand;
  const quantity = quantityOf(link.output, link.from);
  const unit = quantity ? `${quantity.startsWith('ang') ? '' : ' '}${UNITS[quantity]}` : '';
  const isFlag = link.output.kind === 'flag';
  const say = (value: number): string => (isFlag ? `${value !== 0}` : `${Number(value.toPrecision(6))}${unit}`);
  const bounds = [min !== null && `at least ${say(min)}`, max !== null && `at most ${say(max)}`].filter(Boolean);
  const wanted = isFlag && max === 0 ? 'false' : bounds.join(' and ') || 'true';
  const span = { always: 'always', by: `by ${time} s`, end: `at ${time} s` }[when];

  const passed = simulation.read(`${id}.passed`) === true;
  const [seen, at] = ['seen', 'decidedAt'].map((output) => simulation.read(`${id}.${output}`) as number);
  const outcome =
    passed && when === 'always'
      ? `It was, for ${Number(simulation.time.toFixed(3))} s`
      : `It was ${say(seen)} at ${Number(at.toFixed(3))} s`;
  return { node: id, passed, message: `${name}: ${link.wire.from} must be ${wanted}, ${span}. ${outcome}.` };
}

/** The run lasts until the latest check's time, or to the end of the recording. With no check, nothing is stepped. */
export function runChecks(rig: Rig): { verdicts: Verdict[]; problems: Problem[] } {
  const checks = [...analyze(rig).nodes.values()].filter(
    ({ type, status }) => type?.type === 'check' && status !== 'muted',
  );
  const recorded = rig.recording && checks.length > 0 ? lengthOf(rig.recording) : 0;
  const seconds = checks.reduce((latest, { values }) => Math.max(latest, values.time as number), recorded);
  const run = playRig(rig, seconds);
  let playback = run.next().value!;
  for (playback of run);
  const { simulation, problems } = playback;
  return {
    verdicts: checks.map((node) => verdictOn(node, simulation)),
    problems: [...simulation.problems, ...problems],
  };
}

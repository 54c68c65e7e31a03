// One run of a sweep: the rig with another value, played with its recorded input and summed up in a number.
import { joinAddress } from '../document/address.ts';
import { disconnect, setParams } from '../document/edits.ts';
import { wiresInto } from '../document/lookup.ts';
import type { Json, Rig } from '../document/rig.ts';
import { playRig } from '../recording/playback.ts';
import type { Action } from '../recording/recording.ts';
import { readChannel } from './channels.ts';

/** The rig with a parameter set. A wire into it, or recorded input that sets it, would override that, and so goes. */
export function withValue(rig: Rig, node: string, name: string, value: Json): Rig {
  const address = joinAddress(node, name);
  const wires = wiresInto(rig, node).filter(({ to }) => to === address);
  const changed = setParams(disconnect(rig, wires), [node], { [name]: value });
  const { recording } = rig;
  const overrides = (action: Action) =>
    action.type === 'knob'
      ? joinAddress(action.node, 'value') === address
      : action.type === 'set' && action.address === address;
  return recording
    ? { ...changed, recording: { ...recording, actions: recording.actions.filter((action) => !overrides(action)) } }
    : changed;
}

/** `count` evenly spaced values, from the first to the last, so rounded that 0.3 is not 0.30000000000000004. */
export function evenlySpaced(first: number, last: number, count: number): number[] {
  const at = (index: number) => (first * (count - 1 - index) + last * index) / (count - 1);
  return count === 1 ? [first] : Array.from({ length: count }, (_, index) => Number(at(index).toPrecision(15)));
}

const largest = (values: readonly number[]) => values.reduce((a, b) => Math.max(a, b));
const smallest = (values: readonly number[]) => values.reduce((a, b) => Math.min(a, b));

/** Each takes a reading's value at the start and after every step, and the steps in a second. */
const SUMMARIES = {
  final: (values) => values.at(-1)!,
  largest,
  smallest,
  mean: (values) =>
    values.reduce((sum, value, i) => (i > 0 ? sum + (values[i - 1] + value) / 2 : 0), 0) / (values.length - 1),
  spread: (values) => largest(values) - smallest(values),
  onset(values, rate) {
    const step = values.findIndex((value) => value > 0);
    return step < 0 ? NaN : step / rate;
  },
} satisfies Record<string, (values: readonly number[], rate: number) => number>;

export type Summary = keyof typeof SUMMARIES;

export interface Measurement {
  /** Of a channel, and which of its numbers. */
  readonly key: string;
  readonly part: number;
  readonly summary: Summary;
  readonly seconds: number;
}

/** A run has no `result` if the reading had no value, or never set in. `fault` is the first error in its rig. */
export function measureRun(
  rig: Rig,
  { key, part, summary, seconds }: Measurement,
): { result?: number; fault?: string } {
  const values: number[] = [];
  let [rate, fault]: [number, string?] = [1];
  for (const { simulation } of playRig(rig, seconds)) {
    const value = readChannel(simulation, key)[part];
    // The energy in a spring may be unknown until the first step has been taken.
    if (values.length > 0 || !Number.isNaN(value)) values.push(value ?? NaN);
    rate = simulation.rate;
    fault ??= simulation.problems.find(({ severity }) => severity === 'error')?.message;
  }
  const result = values.length > 0 ? SUMMARIES[summary](values, rate) : NaN;
  return { result: Number.isFinite(result) ? result : undefined, fault };
}

// Reads the values of options. Commander prints each complaint after the option and the value.
import { InvalidArgumentError } from 'commander';
import { type Address, splitAddress } from '../nodes/document/address.ts';
import type { Json } from '../nodes/document/rig.ts';
import { readNumber } from '../nodes/file/fields.ts';
import { evenlySpaced } from '../nodes/readings/sweep.ts';

const MOST_SWEEP_VALUES = 100_000;

export interface Setting extends Address {
  readonly value: Json;
}

export interface Sweep extends Address {
  readonly values: readonly number[];
}

export function readPort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535) throw new InvalidArgumentError('Give a whole number up to 65535.');
  return Number(text);
}

/** How long a run lasts when neither `--seconds` nor a recording says. */
export const USUAL_SECONDS = 5;

export function readSeconds(text: string): number {
  const seconds = readNumber(text);
  if (seconds === undefined || seconds < 0) throw new InvalidArgumentError('Give a number of 0 or more, like 2.5.');
  return seconds;
}

export function readFormat(text: string): string {
  if (!/^(csv|json)$/i.test(text)) throw new InvalidArgumentError('Give one of csv, json.');
  return text.toLowerCase();
}

export function readWatches(text: string, earlier: readonly string[] = []): string[] {
  const addresses = text.split(/[\s,]+/).filter(Boolean);
  if (addresses.length === 0) throw new InvalidArgumentError('Name a reading, like pivot.position.');
  return [...new Set([...earlier, ...addresses])];
}

export function readSetting(text: string, earlier: readonly Setting[] = []): Setting[] {
  const [address, value] = splitAssignment(text, 'stop.max=90');
  return [...earlier, { ...address, value: jsonOrText(value) }];
}

export function readSweep(text: string, earlier: readonly Sweep[] = []): Sweep[] {
  const example = 'drive.speed=10:50:5';
  const [address, range] = splitAssignment(text, example);
  const [from, to, count, ...extra] = range.split(':').map(readNumber);
  if (from === undefined || to === undefined || count === undefined || extra.length > 0) {
    throw new InvalidArgumentError(`Give the first value, the last and how many, like ${example}.`);
  }
  if (!Number.isInteger(count) || count < 1 || count > MOST_SWEEP_VALUES) {
    throw new InvalidArgumentError('The third number is how many values to run: a whole number from 1 to 100,000.');
  }
  return [...earlier, { ...address, values: evenlySpaced(from, to, count) }];
}

function splitAssignment(text: string, example: string): [Address, string] {
  const equals = text.indexOf('=');
  if (equals < 0) throw new InvalidArgumentError(`Give a parameter and its value, like ${example}.`);
  return [requireAddress(text.slice(0, equals).trim(), example), text.slice(equals + 1).trim()];
}

function requireAddress(text: string, example: string): Address {
  const address = splitAddress(text);
  if (!address.node || !address.socket)
    throw new InvalidArgumentError(`Join a node's id and a name with a dot, like ${example}.`);
  return address;
}

/** A word needs no quotes, and any other text is read as it would be in a file. */
function jsonOrText(text: string): Json {
  try {
    return JSON.parse(text) as Json;
  } catch {
    return text;
  }
}

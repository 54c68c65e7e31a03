// The sweep that is being set up. It lasts until another rig is opened.
import { computed, shallowReactive, watch } from 'vue';
import { splitAddress } from '../../../nodes/document/address.ts';
import { ENERGY } from '../../../nodes/document/watching.ts';
import type { Summary } from '../../../nodes/readings/sweep.ts';
import { endTime } from '../../simulation/run.ts';
import { openings, rig } from '../../state/document.ts';
import { resolved, selectedNodes } from '../../state/resolved.ts';
import { labelOf } from '../../viewport/subjects.ts';
import {
  ENERGIES,
  likelyParameter,
  likelyReading,
  parametersOf,
  readingsOf,
  usualRange,
  type Choice,
  type Parameter,
  type Pointer,
} from './choices.ts';

export const SUMMARY_TITLES: Record<Summary, string> = {
  final: 'Final value',
  largest: 'Largest',
  smallest: 'Smallest',
  mean: 'Mean',
  spread: 'Peak to peak',
  onset: 'Time to pass 0',
};

interface Setup {
  varied?: Pointer;
  from: number;
  to: number;
  count: number;
  measured?: Pointer;
  summary: Summary;
  seconds: number;
}

const FRESH: Setup = {
  varied: undefined,
  from: 0,
  to: 1,
  count: 16,
  measured: undefined,
  summary: 'final',
  seconds: 5,
};

export const setup = shallowReactive({ ...FRESH });

const nodeAt = (pointer: Pointer | undefined) => pointer && resolved.value.node(splitAddress(pointer.address).node);
export const isAt = (pointer: Pointer | undefined) => (choice: Pointer) =>
  choice.address === pointer?.address && choice.part === pointer.part;

export const findParameter = (pointer: Pointer | undefined) => parametersOf(nodeAt(pointer)).find(isAt(pointer));

export const parameter = computed(() => findParameter(setup.varied));
export const reading = computed(() => [...ENERGIES, ...readingsOf(nodeAt(setup.measured))].find(isAt(setup.measured)));

export const titleOf = ({ address, label }: Choice): string =>
  address === ENERGY ? label : `${labelOf(splitAddress(address).node)}: ${label}`;

export function vary(chosen: Parameter | undefined): void {
  setup.varied = chosen;
  if (chosen) [setup.from, setup.to] = usualRange(rig.value, chosen);
}

/** Chooses whatever has not been chosen, or is no longer in the rig. */
export function completeSetup(): void {
  if (!setup.measured) setup.seconds = Math.min(20, Math.max(FRESH.seconds, Math.ceil(endTime.value)));
  if (!parameter.value) vary(likelyParameter(rig.value, selectedNodes.value));
  if (!reading.value) setup.measured = likelyReading(rig.value);
}

watch(openings, () => Object.assign(setup, FRESH), { flush: 'sync' });

// The last sweep, which is run on several workers at once.
import { computed, shallowRef, watch } from 'vue';
import { splitAddress } from '../../../nodes/document/address.ts';
import type { Rig } from '../../../nodes/document/rig.ts';
import { evenlySpaced, withValue } from '../../../nodes/readings/sweep.ts';
import { sameValue } from '../../../nodes/values/same-value.ts';
import type { Value } from '../../../nodes/catalog/declaration.ts';
import { setParamAlone } from '../../fields/set-param.ts';
import { presentInput } from '../../simulation/run.ts';
import { edit, openings } from '../../state/document.ts';
import { withUnit } from '../plots/channel-view.ts';
import { saveCsv } from '../save-csv.ts';
import { attempt, studiedRig, Study } from '../study.ts';
import { withPart, type Parameter } from './choices.ts';
import { findParameter, parameter, reading, setup, SUMMARY_TITLES, titleOf } from './sweep-setup.ts';

const MOST_WORKERS = 8;

interface Sweep {
  readonly rig: Rig;
  readonly parameter: Parameter;
  readonly names: { readonly varied: string; readonly result: string };
  readonly unit: string;
  /** Each value, with its result once there is one. */
  readonly rows: readonly (readonly [value: number, result: number | null])[];
  readonly done: number;
  /** How many of the player's actions each run replays. */
  readonly actions?: number;
  /** The first error in any run's rig. */
  readonly fault?: string;
}

const control = shallowRef<AbortController>();

export const sweep = shallowRef<Sweep>();
export const isSweeping = computed(() => control.value !== undefined);

/** Whether the rig has changed since, in more than the swept value. */
export const isStale = computed(() => {
  if (!sweep.value) return false;
  const { node, socket } = splitAddress(sweep.value.parameter.address);
  const [then, now] = [sweep.value.rig, studiedRig.value].map((rig) => withValue(rig, node, socket, 0));
  const meaningOf = ({ nodes }: Rig) => nodes.map(({ id, type, params, muted }) => [id, type, params, muted]);
  return then.wires !== now.wires || then.subrigs !== now.subrigs || !sameValue(meaningOf(then), meaningOf(now));
});

export function cancelSweep(): void {
  control.value?.abort();
  control.value = undefined;
}

export async function startSweep(): Promise<void> {
  const [varied, measured, rig] = [parameter.value, reading.value, studiedRig.value];
  if (!varied || !measured) return;
  cancelSweep();
  const own = (control.value = new AbortController());
  const { from, to, count, summary, seconds } = setup;
  const spaced = evenlySpaced(Math.min(from, to), Math.max(from, to), count);
  const values = [...new Set(varied.input.integer ? spaced.map(Math.round) : spaced)];
  sweep.value = {
    rig,
    parameter: varied,
    names: { varied: titleOf(varied), result: `${titleOf(measured)}, ${SUMMARY_TITLES[summary].toLowerCase()}` },
    unit: summary === 'onset' ? 's' : measured.unit,
    rows: values.map((value) => [value, null]),
    done: 0,
  };

  await attempt('The sweep', own, async (signal) => {
    const recording = await presentInput();
    const { node, socket } = splitAddress(varied.address);
    const measurement = { key: measured.address, part: measured.part, summary, seconds };
    const waiting = values.entries();
    async function work(study: Study): Promise<void> {
      for (const [index, value] of waiting) {
        const variant = withValue({ ...rig, recording }, node, socket, withPart(varied!, value));
        const { result = null, fault } = await study.run('measureRun', variant, measurement);
        const last = sweep.value!;
        const rows = last.rows.with(index, [value, result]);
        sweep.value = {
          ...last,
          rows,
          done: last.done + 1,
          actions: recording?.actions.length ?? 0,
          fault: last.fault ?? fault,
        };
      }
    }
    // One core is left to the page and its own run.
    const workers = Math.max(1, Math.min(navigator.hardwareConcurrency - 1, MOST_WORKERS, values.length));
    await Promise.all(Array.from({ length: workers }, () => work(new Study(signal))));
  });
  if (control.value === own) control.value = undefined;
}

/** Gives the rig one of the swept values. */
export function takeValue(value: number): void {
  const present = findParameter(sweep.value?.parameter);
  if (!present) return;
  const { node, socket } = splitAddress(present.address);
  edit(`Set ${present.label}`, (rig) => setParamAlone(rig, [node], socket, () => withPart(present, value) as Value));
}

export function saveSweep(): void {
  const { names, parameter: varied, unit, rows } = sweep.value!;
  saveCsv('sweep', [[withUnit(names.varied, varied.unit), withUnit(names.result, unit)], ...rows]);
}

watch(openings, () => {
  cancelSweep();
  sweep.value = undefined;
});

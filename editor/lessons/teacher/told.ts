// What the teacher has shown or tried of a student's work. It is no part of the lesson, and lasts as long as the page.
import { shallowReactive, watch } from 'vue';
import type { Rig } from '../../../nodes/document/rig.ts';
import type { Check, Step } from '../../../nodes/document/step.ts';
import { sameValue } from '../../../nodes/values/same-value.ts';
import { replacements } from '../../state/document.ts';
import { workText } from '../work.ts';
import type { Told } from './rig-at-step.ts';

/** By step id: the work that a demonstration began from, the rig that it left, and the checks that it gave. */
const demonstrations = shallowReactive(new Map<string, { before: string; after: Rig; checks: readonly Check[] }>());
const numbers = shallowReactive(new Map<string, number | undefined>());

export const told: Told = {
  shown(step, before) {
    const kept = demonstrations.get(step.id);
    const stands = kept?.checks.every((check) => step.checks.some((other) => sameValue(check, other)));
    return stands && kept?.before === workText(before) ? kept.after : undefined;
  },
  tried: (step, address) => numbers.get(`${step.id} ${address}`),
};

export function keepShown(step: Step, before: Rig, after: Rig, checks: readonly Check[]): void {
  demonstrations.set(step.id, { before: workText(before), after, checks });
}

export function tryNumber(step: Step, address: string, value: number | undefined): void {
  numbers.set(`${step.id} ${address}`, value);
}

watch(replacements, () => [demonstrations, numbers].forEach((map) => map.clear()), { flush: 'sync' });

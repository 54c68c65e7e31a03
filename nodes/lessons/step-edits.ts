// Edits of a lesson's steps.
import { idSource } from '../document/ids.ts';
import type { Rig } from '../document/rig.ts';
import type { Step } from '../document/step.ts';

function withSteps(rig: Rig, steps: readonly Step[]): Rig {
  const { steps: old, ...rest } = rig;
  return steps.length > 0 ? { ...rest, steps } : old ? rest : rig;
}

export function insertStep(rig: Rig, index: number, content: Omit<Step, 'id'> = { checks: [] }): Rig {
  const steps = rig.steps ?? [];
  const id = idSource(steps.map((step) => step.id))('step');
  return withSteps(rig, steps.toSpliced(index, 0, { ...content, id }));
}

export const removeStep = (rig: Rig, index: number): Rig => withSteps(rig, (rig.steps ?? []).toSpliced(index, 1));

export function moveStep(rig: Rig, from: number, to: number): Rig {
  const steps = rig.steps ?? [];
  if (from === to || !steps[from] || !steps[to]) return rig;
  return withSteps(rig, steps.toSpliced(from, 1).toSpliced(to, 0, steps[from]));
}

export function changeStep(rig: Rig, id: string, change: (step: Step) => Step): Rig {
  const steps = rig.steps ?? [];
  const changed = steps.map((step) => (step.id === id ? change(step) : step));
  return JSON.stringify(changed) === JSON.stringify(steps) ? rig : withSteps(rig, changed);
}

/** The mechanism of `work`, with what `lesson` has that no step changes: its words, its models and the view. */
export function withWork(lesson: Rig, work: Rig): Rig {
  const { name, description, steps, camera } = lesson;
  const assets = new Map([...(work.assets ?? []), ...(lesson.assets ?? [])]);
  return { ...work, name, description, steps, camera, assets: assets.size > 0 ? assets : undefined };
}

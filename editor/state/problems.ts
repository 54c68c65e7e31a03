import { computed, shallowRef } from 'vue';
import { ownerOf } from '../../nodes/document/address.ts';
import type { Problem } from '../../nodes/problem.ts';
import { startProblems } from '../why/state.ts';
import { runProblems } from './live.ts';
import { resolved } from './resolved.ts';

/** What was wrong with the file as it was read. They last until it is saved. */
export const fileProblems = shallowRef<readonly Problem[]>([]);

/** Of the file, the graph and the run, each once, with the errors first. */
export const problems = computed(() => {
  const all = [...fileProblems.value, ...resolved.value.problems, ...runProblems.value, ...startProblems.value];
  const distinct = [...new Map(all.map((problem) => [problem.message, problem])).values()];
  return distinct.sort((a, b) => Number(b.severity === 'error') - Number(a.severity === 'error'));
});

export const problemsByNode = computed<ReadonlyMap<string, readonly Problem[]>>(() => {
  const groups = new Map<string, Problem[]>();
  for (const problem of problems.value) {
    if (problem.node === undefined) continue;
    const id = ownerOf(problem.node);
    if (!groups.get(id)?.push(problem)) groups.set(id, [problem]);
  }
  return groups;
});

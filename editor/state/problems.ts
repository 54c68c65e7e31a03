import { shallowRef } from 'vue';
import type { Problem } from '../../nodes/problem.ts';

/** What was wrong with the file as it was read. They last until it is saved. */
export const fileProblems = shallowRef<readonly Problem[]>([]);

import type { Present } from './extension.ts';

export const answer = (present: Present, _query: undefined) => present.input();

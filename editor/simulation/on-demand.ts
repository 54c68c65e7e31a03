// Code that the simulation's worker loads when the page first wants it. It must use no DOM and no Vue.
import type { Question, WatcherModule } from './extension.ts';

/** Each exports `answer`. The page calls `ask` with its name. */
export const QUESTIONS = {
  // One line each.
  input: () => import('./input-question.ts'),
  moment: () => import('../why/moment-question.ts'),
} satisfies Record<string, () => Promise<Question>>;

/** Each exports `watcher`. The page calls `watchRun` with its name. */
export const WATCHERS = {
  // One line each.
  matrix: () => import('../lessons/matrix/matrix-watcher.ts'),
  plots: () => import('../seeing/plots/sampler.ts'),
  overlays: () => import('../seeing/overlays/vectors.ts'),
  breaks: () => import('../why/moment-question.ts'),
} satisfies Record<string, () => Promise<WatcherModule>>;

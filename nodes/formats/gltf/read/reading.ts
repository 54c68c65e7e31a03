import type { RigDraft } from '../../draft.ts';
import type { Losses } from '../../losses.ts';
import type { Source } from '../file/source.ts';
import type { Tree } from '../file/tree.ts';
import type { Dialect } from './dialect.ts';

/** One import, while it is under way. */
export interface Reading {
  readonly source: Source;
  readonly dialect: Dialect;
  readonly tree: Tree;
  readonly draft: RigDraft;
  readonly losses: Losses;
  /** Counts work that a small file can ask for many times over, and refuses the file past a limit. */
  spend(points: number): void;
}

// A node's readings, in the order in which they are likely to be wanted.
import type { NodeView, OutputView } from '../../nodes/analysis/node-view.ts';

const NEEDS = [
  [/^(effort|stalled|.+Effort)$/, 'motor'],
  [/^atStop$/, 'limit'],
  [/^broken$/, 'breakage'],
] as const;

/** What a joint lacks, without which this reading of it never changes. */
export function needOf({ family, inputs }: NodeView, reading: string): string | undefined {
  const need = family === 'joint' ? NEEDS.find(([names]) => names.test(reading))?.[1] : undefined;
  return inputs.some(({ kind, wired }) => kind === need && wired) ? undefined : need;
}

/** Those on its card come first. A joint's vectors repeat its force and torque, and so go last but for those that cannot change. */
export function readingsOf(view: NodeView): OutputView[] {
  const rank = ({ name, kind, onCard }: OutputView) =>
    needOf(view, name) ? 3 : onCard ? 0 : kind === 'vector' && view.family === 'joint' ? 2 : 1;
  return view.outputs
    .filter(({ reading, applies, wired }) => reading && (applies || wired))
    .sort((a, b) => rank(a) - rank(b));
}

import type { Command } from '../../commands/command.ts';
import { selection } from '../../state/selection.ts';
import { wholeBounds } from '../scene/current.ts';

type Row = Omit<Command, 'group'>;

export const hasNodes = () => selection.value.size > 0;
export const hasContent = () => wholeBounds.value !== undefined;

export const under = (shared: Pick<Command, 'group' | 'section' | 'pane'>, rows: readonly Row[]): Command[] =>
  rows.map((row) => ({ ...shared, ...row }));

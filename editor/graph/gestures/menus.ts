import type { MenuEntry, ScreenPoint } from '../../commands/command.ts';
import { openContextMenu } from '../../commands/context-menu.ts';
import { changeTypeMenu } from '../../inspector/change-type.ts';
import { subrigMenu } from '../../subrigs/actions.ts';
import { bodyMenu } from '../../viewport/body-actions.ts';
import { whyMenu } from '../../why/commands.ts';
import { isSelected, type Item, selectItem } from '../editing/selected.ts';

const CLIPBOARD = ['edit.cut', 'edit.copy', 'edit.duplicate', 'edit.delete'];

function jointEntries(): MenuEntry[] {
  const types = changeTypeMenu();
  return types.entries.length > 0 ? [types, 'node.swap-ends', 'node.break-at-peak', '-'] : [];
}

function entriesFor(item: Item | undefined): MenuEntry[] {
  switch (item?.among) {
    case 'nodes':
      return [
        ...['node.rename', 'node.mute', 'node.collapse', 'node.show-socket', 'node.inspect', 'plots.selected', '-'],
        ...[...whyMenu(), '-'],
        ...jointEntries(),
        ...bodyMenu(),
        ...subrigMenu(),
        ...['node.wire-together', 'node.disconnect', 'graph.select-wired', 'graph.add-frame', '-'],
        ...CLIPBOARD,
      ];
    case 'annotations':
      return ['node.rename', '-', ...CLIPBOARD];
    case 'wires':
      return ['edit.delete'];
    default:
      return [
        ...['graph.add-node', 'graph.add-frame', 'graph.add-note', '-'],
        ...['edit.paste', 'edit.select-all', '-'],
        ...['graph.find', 'graph.fit', 'graph.tidy'],
      ];
  }
}

/** Opens the context menu of a card, frame, note or wire, or of the empty graph. */
export function openMenu(item: Item | undefined, { x, y }: ScreenPoint): void {
  if (item && !isSelected(item)) selectItem(item);
  openContextMenu({ x, y }, entriesFor(item));
}

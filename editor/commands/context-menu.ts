import { shallowRef } from 'vue';
import type { MenuEntry, ScreenPoint } from './command.ts';

export const contextMenu = shallowRef<{ readonly at: ScreenPoint; readonly entries: readonly MenuEntry[] }>();

/** Opens a menu at a `contextmenu` event, or at any point of the window. */
export function openContextMenu(where: MouseEvent | ScreenPoint, entries: readonly MenuEntry[]): void {
  if (where instanceof MouseEvent) where.preventDefault();
  contextMenu.value = { at: { x: where.x, y: where.y }, entries };
}

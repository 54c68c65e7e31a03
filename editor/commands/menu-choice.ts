import type { MenuAction, ScreenPoint } from './command.ts';
import { leaveMenuButton } from './keyboard.ts';
import { runCommand } from './table.ts';

/**
 * Runs what was chosen from a menu once the menu has handed the focus back, so that a command which opens a dialog
 * or focuses a field keeps the focus.
 */
export function useMenuChoice() {
  let chosen: (() => Promise<void>) | undefined;
  return {
    choose(action: MenuAction, at?: ScreenPoint): void {
      chosen = () => {
        leaveMenuButton();
        return runCommand(action, at);
      };
    },
    /** For `close-auto-focus`. */
    closed(): void {
      if (chosen) setTimeout(chosen);
      chosen = undefined;
    },
  };
}

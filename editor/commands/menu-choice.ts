import type { MenuAction, ScreenPoint } from './command.ts';
import { leaveMenuButton } from './keyboard.ts';
import { runCommand } from './table.ts';

/**
 * Runs what was chosen from a menu once the menu has handed the focus back, so that a command which opens a dialog
 * or focuses a field keeps the focus. A press that comes sooner runs it at once, so that it meets the chosen tool.
 */
export function useMenuChoice() {
  let chosen: { readonly action: MenuAction; readonly at?: ScreenPoint } | undefined;

  function run(): void {
    removeEventListener('pointerdown', run, { capture: true });
    if (chosen) void runCommand(chosen.action, chosen.at);
    chosen = undefined;
  }

  return {
    choose(action: MenuAction, at?: ScreenPoint): void {
      chosen = { action, at };
      addEventListener('pointerdown', run, { capture: true });
    },
    /** For `close-auto-focus`. */
    closed(): void {
      if (!chosen) return;
      setTimeout(() => {
        leaveMenuButton();
        run();
      });
    },
  };
}

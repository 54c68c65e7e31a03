import type { MenuAction, ScreenPoint } from './command.ts';
import { leaveMenuButton } from './keyboard.ts';
import { runCommand } from './table.ts';

const PRESSES = ['pointerdown', 'keydown'];

/**
 * Runs what was chosen from a menu once the menu has handed the focus back, so that a command which opens a dialog
 * or focuses a field keeps the focus. A click or a key that comes sooner runs it at once, and so cannot overtake it.
 */
export function useMenuChoice() {
  let chosen: { readonly action: MenuAction; readonly at?: ScreenPoint } | undefined;

  function run(): void {
    for (const type of PRESSES) removeEventListener(type, run, { capture: true });
    if (chosen) void runCommand(chosen.action, chosen.at);
    chosen = undefined;
  }

  return {
    choose(action: MenuAction, at?: ScreenPoint): void {
      chosen = { action, at };
      for (const type of PRESSES) addEventListener(type, run, { capture: true });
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

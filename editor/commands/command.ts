import type { Component } from 'vue';
import type { Pane } from '../state/panes.ts';

export const COMMAND_GROUPS = [
  'File',
  'Edit',
  'Node',
  'Graph',
  'Build',
  'Run',
  'Measure',
  'View',
  'Learn',
  'Help',
] as const;

/** Where in the window a context menu was opened. */
export interface ScreenPoint {
  readonly x: number;
  readonly y: number;
}

/** Something the user can ask for. Menus, the palette, shortcuts and the shortcut sheet all derive from these. */
export interface Command {
  readonly id: string;
  /** A getter may make it follow the state. */
  readonly title: string;
  readonly group: (typeof COMMAND_GROUPS)[number];
  /** Menus draw a line where this changes between neighbours. */
  readonly section?: string;
  readonly icon?: Component;
  /** Such as `Mod+Shift+Z`, `F`, `?`, `Space` or `Delete`. `Mod` is ⌘ on a Mac, else Ctrl. Menus show the first. */
  readonly keys?: readonly string[];
  /** Its keys work only while this pane is the active one. */
  readonly pane?: Pane;
  /** While this is true, it takes its keys even from a command of the active pane. */
  readonly comesFirst?: () => boolean;
  /** Its keys are shown but left to the browser, as cut, copy and paste need. */
  readonly nativeKeys?: boolean;
  /** Holding its key runs it again and again. */
  readonly repeats?: boolean;
  /** Left out of the menu bar and the palette, as a nudge by an arrow key is. */
  readonly keysOnly?: boolean;
  enabled?(): boolean;
  /** Makes it a switch. */
  checked?(): boolean;
  run(at?: ScreenPoint): unknown;
}

/** An item that is made for one menu, and so needs no place in the table. */
export type MenuAction = Omit<Command, 'id' | 'group'> & {
  readonly hint?: string;
  /** A sentence beside the title, for choices whose names do not explain them. */
  readonly summary?: string;
};

export interface Submenu {
  readonly title: string;
  readonly icon?: Component;
  readonly entries: readonly MenuEntry[];
}

/** A string is a command's id, or `-` for a line. */
export type MenuEntry = string | MenuAction | Submenu;

import { ArrowRightToLine, Box, Columns2, Monitor, Moon, PanelBottom, Sun, TriangleAlert, Workflow } from '@lucide/vue';
import type { Command } from '../commands/command.ts';
import { inspectorOpen, showInspector, solePane } from '../state/panes.ts';
import { themeChoice } from '../theme/theme.ts';

const ARRANGEMENTS = [
  { pane: 'graph', title: 'Graph only', icon: Workflow },
  { pane: undefined, title: 'Graph and viewport', icon: Columns2 },
  { pane: 'viewport', title: 'Viewport only', icon: Box },
] as const;

const THEMES = [
  { choice: 'system', title: 'Theme of the system', icon: Monitor },
  { choice: 'dark', title: 'Dark theme', icon: Moon },
  { choice: 'light', title: 'Light theme', icon: Sun },
] as const;

function focusNextPane(): void {
  const panes = [...document.querySelectorAll<HTMLElement>('[data-pane]')].filter((pane) => pane.offsetParent);
  const next = panes[(panes.findIndex((pane) => pane.contains(document.activeElement)) + 1) % panes.length];
  next.querySelector<HTMLElement>('[tabindex="0"], input, button:enabled')?.focus();
}

export const viewCommands: readonly Command[] = [
  ...ARRANGEMENTS.map(({ pane, title, icon }, index): Command => ({
    id: `view.${pane ?? 'both'}`,
    title,
    group: 'View',
    section: 'panes',
    icon,
    keys: [`Alt+Shift+${index + 1}`],
    checked: () => solePane.value === pane,
    run: () => (solePane.value = pane),
  })),
  {
    id: 'view.inspector',
    title: 'Inspector',
    group: 'View',
    section: 'inspector',
    icon: PanelBottom,
    keys: ['Alt+I'],
    checked: () => inspectorOpen.value,
    run: () => (inspectorOpen.value ? (inspectorOpen.value = false) : showInspector('details')),
  },
  {
    id: 'view.problems',
    title: 'Problems',
    group: 'View',
    section: 'inspector',
    icon: TriangleAlert,
    keys: ['Alt+P'],
    run: () => showInspector('problems'),
  },
  {
    id: 'view.next-pane',
    title: 'Go to the next pane',
    group: 'View',
    section: 'inspector',
    icon: ArrowRightToLine,
    keys: ['F6'],
    run: focusNextPane,
  },
  ...THEMES.map(({ choice, title, icon }): Command => ({
    id: `view.theme-${choice}`,
    title,
    group: 'View',
    section: 'theme',
    icon,
    checked: () => themeChoice.value === choice,
    run: () => (themeChoice.value = choice),
  })),
];

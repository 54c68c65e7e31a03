import {
  ChevronsDownUp,
  ClipboardPaste,
  Copy,
  CopyPlus,
  Diamond,
  EyeOff,
  Focus,
  Frame,
  Link,
  Map as MapIcon,
  Maximize,
  Pencil,
  Plus,
  Scissors,
  Search,
  StickyNote,
  Trash2,
  Unlink,
  Workflow,
  ZoomIn,
  ZoomOut,
} from '@lucide/vue';
import { setMuted } from '../../nodes/document/edits.ts';
import type { Point } from '../../nodes/document/rig.ts';
import type { Command } from '../commands/command.ts';
import { edit } from '../state/document.ts';
import { selection } from '../state/selection.ts';
import {
  addFrame,
  addNote,
  areCollapsed,
  nudgeSelection,
  resizeSelection,
  toggleCollapsed,
} from './editing/arrange.ts';
import { chooseCardSockets } from './editing/card-sockets.ts';
import { copyByMenu, deleteSelection, duplicateSelection, hasSelectedGroup, pasteByMenu } from './editing/clipboard.ts';
import { renaming } from './editing/focus.ts';
import { boxOf, findNode, stepTowards } from './editing/navigate.ts';
import { leadItem, selectAll, selected, selectOnly, selectWired } from './editing/selected.ts';
import { tidy, tidying } from './layout/tidy.ts';
import { faces, restingScene, wholeBounds } from './scene/current.ts';
import { GRID } from './scene/metrics.ts';
import { sceneBounds } from './scene/scene.ts';
import { minimap } from './surface/detail.ts';
import { fit, goTo, showPane, workPoint, zoomTo } from './surface/view.ts';
import { openPalette } from './wiring/add-node.ts';
import { unplug, wireSelection, wiresOfSelection } from './wiring/plug.ts';

type Row = Omit<Command, 'group'>;

const ZOOM_STEP = 1.25;
const DIRECTIONS: Record<string, Point> = { Left: [-1, 0], Right: [1, 0], Up: [0, -1], Down: [0, 1] };
const RESIZED: Record<string, string> = { Left: 'narrower', Right: 'wider', Up: 'shorter', Down: 'taller' };

const hasNodes = () => selection.value.size > 0;
const hasContent = () => wholeBounds.value !== undefined;
const hasSelected = () => hasSelectedGroup() || selected.value.wires.size > 0;
const areMuted = () => hasNodes() && [...selection.value].every((id) => faces.value.get(id)?.muted);

function rename(): void {
  showPane();
  renaming.value = leadItem.value;
  goTo(leadItem.value && boxOf(leadItem.value));
}

function toggleMuted(): void {
  const muted = !areMuted();
  edit(muted ? 'Mute' : 'Unmute', (rig) => setMuted(rig, selection.value, muted));
}

const under = (shared: Pick<Command, 'group' | 'section' | 'pane'>, rows: readonly Row[]): Command[] =>
  rows.map((row) => ({ ...shared, ...row }));

const editCommands = [
  ...under({ group: 'Edit', section: 'clipboard' }, [
    {
      id: 'edit.cut',
      title: 'Cut',
      icon: Scissors,
      keys: ['Mod+X'],
      nativeKeys: true,
      enabled: hasSelectedGroup,
      run: () => copyByMenu({ cut: true }),
    },
    {
      id: 'edit.copy',
      title: 'Copy',
      icon: Copy,
      keys: ['Mod+C'],
      nativeKeys: true,
      enabled: hasSelectedGroup,
      run: () => copyByMenu({ cut: false }),
    },
    { id: 'edit.paste', title: 'Paste', icon: ClipboardPaste, keys: ['Mod+V'], nativeKeys: true, run: pasteByMenu },
    {
      id: 'edit.duplicate',
      title: 'Duplicate',
      icon: CopyPlus,
      keys: ['Mod+D', 'Shift+D'],
      enabled: hasSelectedGroup,
      run: duplicateSelection,
    },
    {
      id: 'edit.delete',
      title: 'Delete',
      icon: Trash2,
      keys: ['Delete', 'Backspace'],
      enabled: hasSelected,
      run: deleteSelection,
    },
  ]),
  ...under({ group: 'Edit', section: 'selection' }, [
    { id: 'edit.select-all', title: 'Select all', keys: ['Mod+A'], enabled: hasContent, run: selectAll },
    {
      id: 'edit.select-none',
      title: 'Select nothing',
      keys: ['Escape'],
      pane: 'graph',
      enabled: hasSelected,
      run: () => selectOnly({}),
    },
    {
      id: 'graph.select-wired',
      title: 'Select all that is wired to it',
      keys: ['L'],
      pane: 'graph',
      enabled: hasNodes,
      run: selectWired,
    },
  ]),
];

const nodeCommands = [
  ...under({ group: 'Node', section: 'add' }, [
    { id: 'graph.add-node', title: 'Add node…', icon: Plus, keys: ['Shift+A'], run: openPalette },
  ]),
  ...under({ group: 'Node', section: 'card' }, [
    { id: 'node.rename', title: 'Rename', icon: Pencil, keys: ['F2'], enabled: hasSelectedGroup, run: rename },
    {
      id: 'node.mute',
      title: 'Mute',
      icon: EyeOff,
      keys: ['M'],
      enabled: hasNodes,
      checked: areMuted,
      run: toggleMuted,
    },
    {
      id: 'node.collapse',
      title: 'Collapse',
      icon: ChevronsDownUp,
      keys: ['H'],
      pane: 'graph',
      enabled: hasNodes,
      checked: () => areCollapsed(selection.value),
      run: toggleCollapsed,
    },
    {
      id: 'node.show-socket',
      title: 'Show a socket…',
      icon: Diamond,
      keys: ['Shift+S'],
      pane: 'graph',
      enabled: () => selection.value.size === 1,
      run: () => chooseCardSockets([...selection.value][0]),
    },
  ]),
  ...under({ group: 'Node', section: 'wires', pane: 'graph' }, [
    {
      id: 'node.wire-together',
      title: 'Wire together',
      icon: Link,
      keys: ['C'],
      enabled: () => selection.value.size > 1,
      run: wireSelection,
    },
    {
      id: 'node.disconnect',
      title: 'Disconnect',
      icon: Unlink,
      keys: ['Shift+C'],
      enabled: () => wiresOfSelection().length > 0,
      run: () => unplug(wiresOfSelection()),
    },
  ]),
];

const paneCommands = [
  ...under({ group: 'Graph', section: 'arrange', pane: 'graph' }, [
    { id: 'graph.add-frame', title: 'Add frame', icon: Frame, keys: ['Shift+F'], run: (at) => addFrame(workPoint(at)) },
    {
      id: 'graph.add-note',
      title: 'Add note',
      icon: StickyNote,
      keys: ['Shift+N'],
      run: (at) => addNote(workPoint(at)),
    },
    {
      id: 'graph.tidy',
      title: 'Tidy layout',
      icon: Workflow,
      keys: ['Shift+L'],
      enabled: () => hasContent() && !tidying.value,
      run: tidy,
    },
  ]),
  ...under({ group: 'Graph', section: 'view', pane: 'graph' }, [
    {
      id: 'graph.find',
      title: 'Find node…',
      icon: Search,
      keys: ['Mod+F', '/'],
      pane: undefined,
      enabled: hasContent,
      run: findNode,
    },
    {
      id: 'graph.fit',
      title: 'Fit graph to view',
      icon: Maximize,
      keys: ['Home'],
      enabled: hasContent,
      run: () => fit(wholeBounds.value),
    },
    {
      id: 'graph.fit-selection',
      title: 'Fit selected cards to view',
      icon: Focus,
      keys: ['F'],
      enabled: hasContent,
      run: () => fit(sceneBounds(restingScene.value, selected.value) ?? wholeBounds.value),
    },
    {
      id: 'graph.zoom-in',
      title: 'Zoom in',
      icon: ZoomIn,
      keys: ['+', '='],
      repeats: true,
      run: () => zoomTo((k) => k * ZOOM_STEP),
    },
    {
      id: 'graph.zoom-out',
      title: 'Zoom out',
      icon: ZoomOut,
      keys: ['-'],
      repeats: true,
      run: () => zoomTo((k) => k / ZOOM_STEP),
    },
    { id: 'graph.zoom-reset', title: 'Zoom to 100%', keys: ['0'], run: () => zoomTo(() => 1) },
    {
      id: 'graph.minimap',
      title: 'Minimap',
      icon: MapIcon,
      checked: () => minimap.value === 'on',
      run: () => (minimap.value = minimap.value === 'on' ? 'off' : 'on'),
    },
  ]),
];

const arrowCommands = Object.entries(DIRECTIONS).flatMap(([name, [x, y]]) => {
  const way = name.toLowerCase();
  return [
    {
      id: `graph.go-${way}`,
      title: `Go ${way} to the next card`,
      keys: [`Arrow${name}`],
      run: () => stepTowards([x, y], false),
    },
    {
      id: `graph.extend-${way}`,
      title: `Extend the selection ${way}`,
      keys: [`Mod+Arrow${name}`],
      run: () => stepTowards([x, y], true),
    },
    {
      id: `graph.nudge-${way}`,
      title: `Move the selected cards ${way}`,
      keys: [`Shift+Arrow${name}`],
      enabled: hasSelectedGroup,
      run: () => nudgeSelection([x * GRID, y * GRID]),
    },
    {
      id: `graph.resize-${way}`,
      title: `Make the frame or note ${RESIZED[name]}`,
      keys: [`Mod+Shift+Arrow${name}`],
      enabled: () => selected.value.annotations.size > 0,
      run: () => resizeSelection([x * GRID, y * GRID]),
    },
  ].map((row): Command => ({
    ...row,
    group: 'Graph',
    section: 'arrows',
    pane: 'graph',
    repeats: true,
    keysOnly: true,
  }));
});

export const graphCommands: readonly Command[] = [...editCommands, ...nodeCommands, ...paneCommands, ...arrowCommands];

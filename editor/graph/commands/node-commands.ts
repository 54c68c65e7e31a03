import { ChevronsDownUp, Diamond, EyeOff, Link, Pencil, Plus, Unlink } from '@lucide/vue';
import { setMuted } from '../../../nodes/document/edits.ts';
import { edit } from '../../state/document.ts';
import { selection } from '../../state/selection.ts';
import { areCollapsed, toggleCollapsed } from '../editing/arrange.ts';
import { chooseCardSockets } from '../editing/card-sockets.ts';
import { hasSelectedGroup } from '../editing/clipboard.ts';
import { renaming } from '../editing/focus.ts';
import { boxOf } from '../editing/navigate.ts';
import { leadItem } from '../editing/selected.ts';
import { faces } from '../scene/current.ts';
import { goTo, showPane } from '../surface/view.ts';
import { openPalette } from '../wiring/add-node.ts';
import { unplug, wireSelection, wiresOfSelection } from '../wiring/plug.ts';
import { hasNodes, under } from './rows.ts';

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

export const nodeCommands = [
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

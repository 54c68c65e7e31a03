import { Boxes, Cable, FileInput, LogIn, LogOut, PackageOpen } from '@lucide/vue';
import type { Command } from '../commands/command.ts';
import { entered } from '../state/document.ts';
import { selection } from '../state/selection.ts';
import { canGroup, enter, groupSelection, leave, selectedSubrig, unpackable, unpackSelection } from './actions.ts';
import { bringInFromFile } from './palette.ts';
import { choosePartSocket } from './part-sockets.ts';

const PLACE = { group: 'Node', section: 'sub-rigs' } as const;

export const subrigCommands: readonly Command[] = [
  {
    ...PLACE,
    id: 'subrig.group',
    title: 'Group into a sub-rig',
    icon: Boxes,
    keys: ['Mod+G'],
    enabled: canGroup,
    run: groupSelection,
  },
  {
    ...PLACE,
    id: 'subrig.unpack',
    title: 'Unpack',
    icon: PackageOpen,
    keys: ['Mod+Shift+G'],
    enabled: () => unpackable.value.length > 0,
    run: unpackSelection,
  },
  {
    ...PLACE,
    id: 'subrig.enter',
    title: 'Enter the sub-rig',
    icon: LogIn,
    keys: ['Mod+E'],
    enabled: () => selectedSubrig.value !== undefined,
    run: () => enter(selectedSubrig.value!),
  },
  {
    ...PLACE,
    id: 'subrig.leave',
    title: 'Leave the sub-rig',
    icon: LogOut,
    keys: ['Mod+Shift+E'],
    enabled: () => entered.value.length > 0,
    run: () => leave(),
  },
  {
    ...PLACE,
    id: 'subrig.part-socket',
    title: 'Wire to a part…',
    icon: Cable,
    enabled: () => selection.value.size === 1 && unpackable.value.length === 1,
    run: () => choosePartSocket(unpackable.value[0]),
  },
  { ...PLACE, id: 'subrig.import', title: 'Sub-rig from a file…', icon: FileInput, run: () => bringInFromFile() },
];

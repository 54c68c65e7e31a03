// What can be done to the selected bodies from a menu.
import { Anchor, Blocks } from '@lucide/vue';
import { addPart } from '../../nodes/building/add-part.ts';
import { writeParams } from '../../nodes/building/write.ts';
import type { Command, MenuEntry } from '../commands/command.ts';
import { edit, rig } from '../state/document.ts';
import { selectedNodes } from '../state/resolved.ts';
import { reveal } from '../state/selection.ts';

const bodies = () => selectedNodes.value.filter(({ type }) => type?.type === 'body');
const motions = () => bodies().flatMap(({ inputs }) => inputs.filter(({ name, wired }) => name === 'motion' && !wired));
const areStatic = () => motions().length > 0 && motions().every(({ value }) => value === 'static');

export const bodyCommands: readonly Command[] = [
  {
    id: 'build.static',
    title: 'Fix in place (static)',
    group: 'Build',
    section: 'bodies',
    icon: Anchor,
    enabled: () => motions().length > 0,
    checked: areStatic,
    run() {
      const motion = areStatic() ? 'dynamic' : 'static';
      const changes = new Map(bodies().map(({ id }) => [id, { motion }]));
      edit(`Make ${motion}`, (before) => writeParams(before, changes));
    },
  },
  {
    id: 'build.add-part',
    title: 'Add a part to the body',
    group: 'Build',
    section: 'bodies',
    icon: Blocks,
    enabled: () => bodies().length === 1 && bodies()[0].status === 'running',
    run() {
      const added = addPart(rig.value, bodies()[0].id);
      edit('Add a part', () => added.rig);
      reveal(added.id);
    },
  },
];

export const bodyMenu = (): MenuEntry[] => (bodies().length > 0 ? [...bodyCommands.map(({ id }) => id), '-'] : []);

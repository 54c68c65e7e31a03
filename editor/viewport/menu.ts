import { Spline } from '@lucide/vue';
import { ownerOf } from '../../nodes/document/address.ts';
import type { MenuEntry } from '../commands/command.ts';
import { openContextMenu } from '../commands/context-menu.ts';
import { moment } from '../simulation/run.ts';
import { select, selection } from '../state/selection.ts';
import { subrigMenu } from '../subrigs/actions.ts';
import { whyMenu } from '../why/commands.ts';
import { bodyMenu } from './body-actions.ts';
import { jointMenu, shapeMenu } from './build-commands.ts';
import { showsGizmos } from './camera/camera-commands.ts';
import { view } from './camera/camera.ts';
import { handles } from './handles/handles.ts';
import { axisMenu } from './joint-actions.ts';
import { pickBody, pickNode } from './pointing/pick.ts';
import type { Pointer } from './pointing/pointer.ts';
import { soleJoint } from './subjects.ts';
import { hasPose } from './tools/demonstration.ts';

function trailEntries(pointer: Pointer): MenuEntry[] {
  const shown = moment.value;
  const hit = shown && pickBody(shown, view, pointer);
  if (!hit) return [];
  const run = async () => (await import('../seeing/overlays/trail-edits.ts')).trailPoint(shown, hit.index, hit.point);
  return [{ title: 'Trail this point', icon: Spline, run }];
}

/** Opens the menu of whatever is under the pointer, and selects that. */
export function openMenuAt(event: MouseEvent, pointer: Pointer, handle?: string): void {
  const actions = handles.value.find(({ id }) => id === handle)?.actions;
  if (actions) return openContextMenu(event, actions);

  const node = moment.value && !handle ? pickNode(moment.value, view, pointer, showsGizmos.value) : undefined;
  if (node && !selection.value.has(ownerOf(node))) select([node]);
  const pose = hasPose.value ? ['build.use-as-min', 'build.use-as-max', 'build.use-as-start', '-'] : [];
  if (!node && !handle) {
    const build = [{ title: 'Add', entries: shapeMenu }, 'build.bar', { title: 'Join', entries: jointMenu }];
    return openContextMenu(event, [...pose, ...build, '-', 'camera.frame-all', 'camera.gizmos']);
  }
  const own = soleJoint.value
    ? [
        'build.add-motor',
        'build.add-limit',
        'build.add-breakage',
        'node.break-at-peak',
        ...axisMenu(),
        'node.swap-ends',
        '-',
      ]
    : [...bodyMenu(), 'build.mirror', 'camera.follow'];
  openContextMenu(event, [
    ...pose,
    ...whyMenu(),
    'why.freedoms',
    '-',
    ...own,
    'camera.frame',
    '-',
    'plots.selected',
    ...trailEntries(pointer),
    '-',
    ...subrigMenu(),
    'edit.duplicate',
    'node.mute',
    'edit.delete',
  ]);
}

// What can be done to the selected joint from the viewport.
import { Gauge, Ruler, Zap } from '@lucide/vue';
import { toWorldPose } from '../../engine/math/pose.ts';
import { AXES, scale, type Vec3 } from '../../engine/math/vector.ts';
import { analyze } from '../../nodes/analysis/analyze.ts';
import { aimJoint } from '../../nodes/building/aim.ts';
import { addDrive } from '../../nodes/building/join.ts';
import { findNodeType } from '../../nodes/catalog/node-types.ts';
import { ownerOf } from '../../nodes/document/address.ts';
import { startPose } from '../../nodes/scene/moment.ts';
import type { Command, MenuEntry } from '../commands/command.ts';
import { refitWords } from '../fields/refit-words.ts';
import { edit, rig } from '../state/document.ts';
import { notify } from '../state/notices.ts';
import { reveal } from '../state/selection.ts';
import { AXIS_NAMES } from './handles/handle.ts';
import { axisIn } from '../../threejs/scene/freedom-axes.ts';
import { scene, soleJoint } from './subjects.ts';
import { swingOf } from './tools/demonstration.ts';

const DRIVES = { motor: Gauge, limit: Ruler, breakage: Zap };

/** The joint's motor, limit or breakage, where a second one would only fight it. */
function presentDrive(family: string): string | undefined {
  const joint = soleJoint.value?.joint;
  if (family === 'limit' && joint?.cones.length) return joint.cones[0].node;
  // A pin-slot's turn is seldom driven, whereas a wheel has a motor to drive it and another to steer it.
  if (!joint || (family !== 'breakage' && joint.freedoms.length > 1 && joint.type !== 'pinSlot')) return undefined;
  const incoming = analyze(rig.value).nodes.get(joint.node)?.incoming;
  return incoming?.find((link) => link.inputName === family)?.from.id;
}

export const driveAction = (family: string): string => `${presentDrive(family) ? 'Edit' : 'Add'} ${family}`;

export const driveCommands: readonly Command[] = Object.entries(DRIVES).map(([family, icon]) => ({
  id: `build.add-${family}`,
  get title() {
    return presentDrive(family) ? `Edit the joint’s ${family}` : `Add a ${family} to the joint`;
  },
  group: 'Build',
  section: 'drives',
  icon,
  enabled: () => soleJoint.value !== undefined && (family === 'breakage' || soleJoint.value.joint.freedoms.length > 0),
  run() {
    const present = presentDrive(family);
    if (present) return reveal(ownerOf(present));
    const placed = soleJoint.value!;
    const type = findNodeType(family === 'limit' && swingOf(placed) !== undefined ? 'coneLimit' : family)!;
    const added = addDrive(rig.value, placed.joint.node, type);
    const words = refitWords(rig.value, added.rig, `${placed.joint.node}.${family}`);
    edit(`Add a ${family}`, () => added.rig);
    reveal(added.id);
    if (words) notify(words);
  },
}));

export function axisMenu(): MenuEntry[] {
  const joint = soleJoint.value?.joint;
  if (joint?.kind !== 'frame' || !scene.value) return [];
  const aim = (title: string, direction: Vec3) => ({
    title,
    run: () => edit('Turn the axis', (open) => aimJoint(open, joint.node, direction)),
  });
  const present = axisIn(toWorldPose(startPose(scene.value, joint.a), joint.localFrameA), 'x');
  const entries = [...AXES.map((axis, i) => aim(`Along ${AXIS_NAMES[i]}`, axis)), aim('Reverse', scale(present, -1))];
  return [{ title: 'Axis', entries }];
}

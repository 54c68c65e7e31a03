// What can be done to the selected joint from the viewport.
import { Gauge, Ruler, Zap } from '@lucide/vue';
import { toWorldPose } from '../../engine/math/pose.ts';
import { scale, type Vec3 } from '../../engine/math/vector.ts';
import { aimJoint } from '../../nodes/building/aim.ts';
import { addDrive } from '../../nodes/building/join.ts';
import { findNodeType } from '../../nodes/catalog/node-types.ts';
import { startPose } from '../../nodes/scene/moment.ts';
import type { Command, MenuEntry } from '../commands/command.ts';
import { edit } from '../state/document.ts';
import { AXIS_NAMES } from './handles/handle.ts';
import { AXES } from './pointing/projection.ts';
import { axisIn } from './scene/joints/freedom-geometry.ts';
import { scene, soleJoint } from './subjects.ts';
import { swingOf } from './tools/demonstration.ts';

const DRIVES = { motor: Gauge, limit: Ruler, breakage: Zap };

export const driveCommands: readonly Command[] = Object.entries(DRIVES).map(([family, icon]) => ({
  id: `build.add-${family}`,
  title: `Add a ${family} to the joint`,
  group: 'Build',
  section: 'drives',
  icon,
  enabled: () => soleJoint.value !== undefined && (family === 'breakage' || soleJoint.value.joint.freedoms.length > 0),
  run() {
    const placed = soleJoint.value!;
    const type = findNodeType(family === 'limit' && swingOf(placed) !== undefined ? 'coneLimit' : family)!;
    edit(`Add a ${family}`, (rig) => addDrive(rig, placed.joint.node, type).rig);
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

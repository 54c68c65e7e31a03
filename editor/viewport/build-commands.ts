import {
  ArrowLeftToLine,
  ArrowRightToLine,
  Box,
  Flag,
  FlipHorizontal2,
  Hand,
  Link2,
  Magnet,
  Move,
  PenLine,
  RotateCw,
  Scaling,
} from '@lucide/vue';
import { AXES, scale } from '../../engine/math/vector.ts';
import { analyze } from '../../nodes/analysis/analyze.ts';
import { carryBodies } from '../../nodes/building/carry.ts';
import { mirrorBodies } from '../../nodes/building/mirror-bodies.ts';
import { PLACED_SHAPES } from '../../nodes/building/new-bodies.ts';
import { NODE_TYPES } from '../../nodes/catalog/node-types.ts';
import type { Command } from '../commands/command.ts';
import { dropPose, posed } from '../simulation/run.ts';
import { edit, rig } from '../state/document.ts';
import { notify } from '../state/notices.ts';
import { withLabels } from '../state/resolved.ts';
import { reveal, select, selection } from '../state/selection.ts';
import { view } from './camera/camera.ts';
import { gridStep } from './pointing/projection.ts';
import { selectedSolids } from './subjects.ts';
import { canUseAs, hasPose, useAs, useAsStart } from './tools/demonstration.ts';
import { firstSpot, jointType, placedShape, snapping, toolName, type ToolName } from './tools/tool-state.ts';
import { chooseTool, isBuilding } from './tools/tools.ts';

type Row = Omit<Command, 'group'>;

const toolRow = (name: ToolName, title: string, icon: Command['icon'], key: string): Row => ({
  id: `build.${name}`,
  title,
  section: 'tools',
  icon,
  keys: [key],
  checked: () => toolName.value === name,
  run: () => chooseTool(name),
});

/** Escape backs out one thing at a time. */
function backOut(): void {
  if (firstSpot.value) chooseTool(toolName.value);
  else if (posed.value) dropPose();
  else if (isBuilding.value || toolName.value === 'pose') chooseTool('move');
  else select([]);
}

/** Along the coordinate axis that is nearest to a direction on screen. */
function nudge(right: number, up: number): void {
  const wanted = view.target.clone().set(right, up, 0).applyQuaternion(view.camera.quaternion).toArray();
  const nearest = wanted.map(Math.abs).indexOf(Math.max(...wanted.map(Math.abs)));
  const shift = scale(AXES[nearest], Math.sign(wanted[nearest]) * gridStep(view));
  const ids = selectedSolids.value.map(({ node }) => node);
  edit('Move', (open) => carryBodies(open, ids, { shift }), `nudge ${[...selection.value]}`);
}

function mirrorable(): string[] {
  const { nodes } = analyze(rig.value);
  return [...selection.value].filter(
    (id) => nodes.get(id)?.type?.type === 'body' && nodes.get(id)?.status === 'running',
  );
}

function mirror(): void {
  const mirrored = mirrorBodies(rig.value, mirrorable());
  if ('refusal' in mirrored) return void notify(withLabels(mirrored.refusal), { kind: 'warning' });
  edit('Mirror', () => mirrored.rig);
  reveal(mirrored.id);
}

const NUDGES = { Left: [-1, 0], Right: [1, 0], Up: [0, 1], Down: [0, -1] };

const rows: Row[] = [
  toolRow('move', 'Move', Move, 'G'),
  toolRow('turn', 'Turn', RotateCw, 'R'),
  toolRow('size', 'Size', Scaling, 'S'),
  toolRow('pose', 'Pose', Hand, 'D'),
  toolRow('add', 'Add a body', Box, 'A'),
  toolRow('bar', 'Draw a bar', PenLine, 'B'),
  toolRow('join', 'Join', Link2, 'J'),
  {
    id: 'build.snap',
    title: 'Snap (hold Alt for the opposite)',
    section: 'tools',
    icon: Magnet,
    keys: ['X'],
    checked: () => snapping.value,
    run: () => (snapping.value = !snapping.value),
  },
  {
    id: 'build.mirror',
    title: 'Mirror to the other side',
    section: 'tools',
    icon: FlipHorizontal2,
    enabled: () => mirrorable().length > 0,
    run: mirror,
  },
  ...(['min', 'max'] as const).map((end, index) => ({
    id: `build.use-as-${end}`,
    title: `Use as ${end}`,
    section: 'pose',
    icon: [ArrowLeftToLine, ArrowRightToLine][index],
    keys: ['[]'[index]],
    enabled: () => canUseAs(end),
    run: () => useAs(end),
  })),
  {
    id: 'build.use-as-start',
    title: 'Use as start pose',
    section: 'pose',
    icon: Flag,
    enabled: () => hasPose.value,
    run: useAsStart,
  },
  {
    id: 'build.back-out',
    title: 'Put the tool away',
    keys: ['Escape'],
    keysOnly: true,
    // A tool stays out while values are typed in the graph.
    pane: undefined,
    comesFirst: () => isBuilding.value,
    run: backOut,
  },
  ...Object.entries(NUDGES).map(([name, [right, up]]) => ({
    id: `build.nudge-${name.toLowerCase()}`,
    title: `Nudge bodies ${name.toLowerCase()}`,
    keys: [`Arrow${name}`],
    keysOnly: true,
    repeats: true,
    enabled: () => selectedSolids.value.length > 0,
    run: () => nudge(right, up),
  })),
];

export const buildCommands: readonly Command[] = rows.map((row) => ({ group: 'Build', pane: 'viewport', ...row }));

export const shapeMenu = PLACED_SHAPES.map((shape) => ({
  title: shape[0].toUpperCase() + shape.slice(1),
  checked: () => placedShape.value === shape,
  run() {
    placedShape.value = shape;
    chooseTool('add');
  },
}));

const EVERYDAY_JOINTS = ['hinge', 'slider', 'pinSlot', 'ball', 'weld', 'rod', 'rope', 'spring'];

const jointChoices = NODE_TYPES.filter(({ joint }) => joint).map(({ type, title, help }) => ({
  type,
  title,
  summary: help.split(/(?<=\.) /)[0],
  checked: () => jointType.value === type,
  run() {
    jointType.value = type;
    chooseTool('join');
  },
}));

export const jointMenu = [
  ...EVERYDAY_JOINTS.flatMap((name) => jointChoices.filter(({ type }) => type === name)),
  '-',
  ...jointChoices.filter(({ type }) => !EVERYDAY_JOINTS.includes(type)),
];

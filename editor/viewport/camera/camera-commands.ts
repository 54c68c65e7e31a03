import { Crosshair, Focus, Maximize } from '@lucide/vue';
import { computed, ref } from 'vue';
import { vehicleIn } from '../../../nodes/scene/driven.ts';
import type { Command } from '../../commands/command.ts';
import { selection } from '../../state/selection.ts';
import type { ViewName } from '../scene/view.ts';
import { scene, selectedBodies } from '../subjects.ts';
import { followed, frameNodes, rememberCamera, switchView, viewName } from './camera.ts';

export const VIEW_TITLES: Record<ViewName, string> = {
  front: 'Front',
  side: 'Side',
  top: 'Top',
  perspective: 'Perspective',
};

export const showsGizmos = ref(true);

/** With no body selected, it is the vehicle, which cannot be clicked once it has left the picture. */
const toFollow = computed(() => {
  const vehicle = scene.value?.bodies[vehicleIn(scene.value) ?? -1];
  return (selectedBodies.value.at(-1)?.body ?? (followed.value === undefined ? vehicle : undefined))?.node;
});

function frame(nodes: ReadonlySet<string>): void {
  frameNodes(nodes);
  rememberCamera();
}

const views = (Object.keys(VIEW_TITLES) as ViewName[]).map((name, index) => ({
  id: `camera.${name}`,
  title: `${VIEW_TITLES[name]} view`,
  section: 'views',
  keys: [String(index + 1)],
  checked: () => viewName.value === name,
  run: () => switchView(name),
}));

export const cameraCommands: readonly Command[] = [
  ...views,
  { id: 'camera.frame', title: 'Frame the selection', icon: Focus, keys: ['F'], run: () => frame(selection.value) },
  { id: 'camera.frame-all', title: 'Frame everything', icon: Maximize, keys: ['Home'], run: () => frame(new Set()) },
  {
    id: 'camera.follow',
    title: 'Follow the body',
    icon: Crosshair,
    keys: ['L'],
    enabled: () => followed.value !== undefined || toFollow.value !== undefined,
    checked: () => followed.value !== undefined,
    run: () => (followed.value = toFollow.value === followed.value ? undefined : toFollow.value),
  },
  {
    id: 'camera.gizmos',
    title: 'Show every joint’s gizmo',
    keys: ['H'],
    checked: () => showsGizmos.value,
    run: () => (showsGizmos.value = !showsGizmos.value),
  },
].map((command) => ({ group: 'View', section: 'camera', pane: 'viewport', ...command }));

import { Crosshair, Focus, Maximize } from '@lucide/vue';
import { ref } from 'vue';
import type { Command } from '../../commands/command.ts';
import { selection } from '../../state/selection.ts';
import type { ViewName } from '../scene/view.ts';
import { selectedBodies } from '../subjects.ts';
import { followed, frameNodes, rememberCamera, switchView, viewName } from './camera.ts';

export const VIEW_TITLES: Record<ViewName, string> = {
  front: 'Front',
  side: 'Side',
  top: 'Top',
  perspective: 'Perspective',
};

export const showsGizmos = ref(true);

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
    enabled: () => followed.value !== undefined || selectedBodies.value.length > 0,
    checked: () => followed.value !== undefined,
    run() {
      const chosen = selectedBodies.value.at(-1)?.body.node;
      followed.value = chosen === followed.value ? undefined : chosen;
    },
  },
  {
    id: 'camera.gizmos',
    title: 'Show every joint’s gizmo',
    keys: ['H'],
    checked: () => showsGizmos.value,
    run: () => (showsGizmos.value = !showsGizmos.value),
  },
].map((command) => ({ group: 'View', section: 'camera', pane: 'viewport', ...command }));

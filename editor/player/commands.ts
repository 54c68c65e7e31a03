import { Axis3d, CassetteTape, Focus, Info, Maximize2 } from '@lucide/vue';
import { ref } from 'vue';
import type { Camera } from '../../nodes/document/rig.ts';
import type { Command } from '../commands/command.ts';
import { greeting } from '../sharing/greeting.ts';
import { runCommands } from '../simulation/run-commands.ts';
import { replay } from '../simulation/run.ts';
import { wholeRig } from '../state/document.ts';
import { showsGizmos } from '../viewport/camera/camera-commands.ts';
import { frameNodes, switchView, view } from '../viewport/camera/camera.ts';

export const showsAbout = ref(true);

/** The document's own camera follows the visitor's, so the author's is given here. */
export const playerCommands = (firstCamera: Camera | undefined): Command[] => [
  ...runCommands.filter(({ id }) => /^run\.(?:play|step|restart|speed)/.test(id)),
  {
    id: 'player.recording',
    title: 'Watch the author play',
    group: 'Run',
    icon: CassetteTape,
    enabled: () => wholeRig.value.recording !== undefined,
    run: () => replay(wholeRig.value.recording),
  },
  {
    id: 'player.view',
    title: 'Back to the first view',
    group: 'View',
    icon: Focus,
    keys: ['Home'],
    run() {
      view.reset(firstCamera);
      switchView(greeting.value?.view ?? 'perspective');
      if (!firstCamera) frameNodes(new Set());
    },
  },
  {
    id: 'player.joints',
    title: 'Show the joints',
    group: 'View',
    icon: Axis3d,
    keys: ['H'],
    checked: () => showsGizmos.value,
    run: () => (showsGizmos.value = !showsGizmos.value),
  },
  {
    id: 'player.about',
    title: 'About this rig',
    group: 'View',
    icon: Info,
    checked: () => showsAbout.value,
    run: () => (showsAbout.value = !showsAbout.value),
  },
  {
    id: 'player.fullscreen',
    title: 'Full screen',
    group: 'View',
    icon: Maximize2,
    enabled: () => document.fullscreenEnabled === true,
    run: () => (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()),
  },
];

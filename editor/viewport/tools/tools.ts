import { computed, watch } from 'vue';
import { atStart, pause, pending, playing, stop, time } from '../../simulation/run.ts';
import { openings } from '../../state/document.ts';
import { notify } from '../../state/notices.ts';
import { resolved } from '../../state/resolved.ts';
import { addTool, barTool } from './body-tools.ts';
import { joinTool } from './join-tool.ts';
import { selectTool } from './select-tool.ts';
import { clearPreview, firstSpot, toolName, type Tool, type ToolName } from './tool-state.ts';

const BUILDERS: Partial<Record<ToolName, Tool>> = { add: addTool, bar: barTool, join: joinTool };

export const tool = computed(() => BUILDERS[toolName.value] ?? selectTool);
export const isBuilding = computed(() => toolName.value in BUILDERS);

let hasTold = false;

function goToStart(): void {
  stop();
  if (!hasTold) notify('Things are built at the start, so the run has gone back there.');
  hasTold = true;
}

export function chooseTool(name: ToolName): void {
  toolName.value = name;
  firstSpot.value = undefined;
  clearPreview();
  // The file holds start poses, so things are built among those.
  if (isBuilding.value && !atStart.value) goToStart();
  else if (name === 'pose') pause();
}

/** Puts a tool away when it no longer has a use. */
export function mindTools(): void {
  watch(openings, () => chooseTool('move'));
  watch(playing, () => playing.value && (isBuilding.value || toolName.value === 'pose') && chooseTool('move'));
  watch(time, (now, before) => {
    // A frame that was on its way when the tool stopped the run is not the run starting again.
    const isLate = pending.value && !playing.value;
    if (now > 0 && before === 0 && !isLate && isBuilding.value) chooseTool('move');
  });
  watch(resolved, (nodes) => {
    const body = firstSpot.value?.body;
    if (body && !nodes.node(body)) firstSpot.value = undefined;
  });
}

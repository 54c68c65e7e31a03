import type { Point } from '../../../nodes/document/rig.ts';
import type { Command } from '../../commands/command.ts';
import { nudgeSelection, resizeSelection } from '../editing/arrange.ts';
import { hasSelectedGroup } from '../editing/clipboard.ts';
import { stepTowards } from '../editing/navigate.ts';
import { selected } from '../editing/selected.ts';
import { GRID } from '../scene/metrics.ts';

const DIRECTIONS: Record<string, Point> = { Left: [-1, 0], Right: [1, 0], Up: [0, -1], Down: [0, 1] };
const RESIZED: Record<string, string> = { Left: 'narrower', Right: 'wider', Up: 'shorter', Down: 'taller' };

export const arrowCommands = Object.entries(DIRECTIONS).flatMap(([name, [x, y]]) => {
  const way = name.toLowerCase();
  return [
    {
      id: `graph.go-${way}`,
      title: `Go ${way} to the next card`,
      keys: [`Arrow${name}`],
      run: () => stepTowards([x, y], false),
    },
    {
      id: `graph.extend-${way}`,
      title: `Extend the selection ${way}`,
      keys: [`Mod+Arrow${name}`],
      run: () => stepTowards([x, y], true),
    },
    {
      id: `graph.nudge-${way}`,
      title: `Move the selected cards ${way}`,
      keys: [`Shift+Arrow${name}`],
      enabled: hasSelectedGroup,
      run: () => nudgeSelection([x * GRID, y * GRID]),
    },
    {
      id: `graph.resize-${way}`,
      title: `Make the frame or note ${RESIZED[name]}`,
      keys: [`Mod+Shift+Arrow${name}`],
      enabled: () => selected.value.annotations.size > 0,
      run: () => resizeSelection([x * GRID, y * GRID]),
    },
  ].map((row): Command => ({
    ...row,
    group: 'Graph',
    section: 'arrows',
    pane: 'graph',
    repeats: true,
    keysOnly: true,
  }));
});

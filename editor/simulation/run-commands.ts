import { Pause, Play, RotateCcw, Square, StepForward } from '@lucide/vue';
import type { Command } from '../commands/command.ts';
import { atStart, pause, play, playing, restart, speed, step, stop } from './run.ts';

export const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4];

export const runCommands: readonly Command[] = [
  {
    id: 'run.play',
    get title() {
      return playing.value ? 'Pause' : 'Play';
    },
    get icon() {
      return playing.value ? Pause : Play;
    },
    group: 'Run',
    keys: ['Space', 'P'],
    run: () => (playing.value ? pause() : play()),
  },
  { id: 'run.step', title: 'Step', group: 'Run', icon: StepForward, keys: ['.'], repeats: true, run: step },
  { id: 'run.restart', title: 'Restart', group: 'Run', icon: RotateCcw, keys: ['Shift+R'], run: restart },
  {
    id: 'run.stop',
    title: 'Stop at the start',
    group: 'Run',
    icon: Square,
    keys: ['Shift+Space', 'Shift+P'],
    enabled: () => !atStart.value,
    run: stop,
  },
  ...SPEEDS.map((factor): Command => ({
    id: `run.speed-${factor}`,
    title: `Speed ${factor}×`,
    group: 'Run',
    section: 'speed',
    checked: () => speed.value === factor,
    run: () => (speed.value = factor),
  })),
];

import { ChartLine, ChartScatter, Columns3, Download, Spline, Zap } from '@lucide/vue';
import { ENERGY } from '../../nodes/document/watching.ts';
import type { Command } from '../commands/command.ts';
import { selectedNodes } from '../state/resolved.ts';
import { selectedBodies } from '../viewport/subjects.ts';
import {
  drawer,
  overlays,
  plots,
  setPlotted,
  showDrawer,
  togglePlot,
  trails,
  type Overlay,
  type Tab,
} from './state.ts';

export const OVERLAY_TITLES: Record<Overlay, string> = {
  forces: 'Joint forces',
  torques: 'Joint torques',
  loads: 'Share of breaking load',
  contacts: 'Contacts',
  centers: 'Centres of mass',
  velocities: 'Velocities',
  sleep: 'Sleeping bodies',
};

const loadTrails = () => import('./overlays/trail-edits.ts');
const mainReadings = () => selectedNodes.value.flatMap(({ id, reading }) => (reading ? `${id}.${reading}` : []));

const tabSwitch = (tab: Tab) => ({
  checked: () => drawer.value === tab,
  run: () => (drawer.value === tab ? (drawer.value = undefined) : showDrawer(tab)),
});

const overlayCommands = (Object.keys(OVERLAY_TITLES) as Overlay[]).map((name) => ({
  id: `overlay.${name}`,
  title: OVERLAY_TITLES[name],
  section: 'overlays',
  checked: () => overlays.value.has(name),
  run() {
    const shown = new Set(overlays.value);
    if (!shown.delete(name)) shown.add(name);
    overlays.value = shown;
  },
}));

export const seeingCommands: readonly Command[] = [
  { id: 'plots.show', title: 'Plots', icon: ChartLine, keys: ['Alt+L'], ...tabSwitch('plots') },
  { id: 'sweep.show', title: 'Sweep a parameter', icon: ChartScatter, ...tabSwitch('sweep') },
  { id: 'compare.show', title: 'In a game engine', icon: Columns3, ...tabSwitch('compare') },
  {
    id: 'plots.selected',
    title: 'Plot the main reading',
    section: 'plots',
    icon: ChartLine,
    enabled: () => mainReadings().length > 0,
    run: () => mainReadings().forEach((address) => setPlotted(address, true)),
  },
  {
    id: 'plots.energy',
    title: 'Plot the energy',
    section: 'plots',
    icon: Zap,
    checked: () => plots.value.includes(ENERGY),
    run: () => togglePlot(ENERGY),
  },
  {
    id: 'plots.save',
    title: 'Save the plots as CSV',
    section: 'plots',
    icon: Download,
    enabled: () => plots.value.length > 0,
    run: async () => (await import('./plots/save-plots.ts')).savePlots(),
  },
  {
    id: 'plots.trail',
    title: 'Leave a trail',
    section: 'trails',
    icon: Spline,
    enabled: () => selectedBodies.value.length > 0,
    checked: () => selectedBodies.value.some(({ body }) => trails.value.some((trail) => trail.body === body.node)),
    run: async () => (await loadTrails()).toggleTrails(),
  },
  {
    id: 'plots.clear-trails',
    title: 'Remove all trails',
    section: 'trails',
    enabled: () => trails.value.length > 0,
    run: async () => (await loadTrails()).removeTrails(),
  },
  ...overlayCommands,
].map((command) => ({ group: 'Measure', ...command }));

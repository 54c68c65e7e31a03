// What is being looked at: plots, trails, overlays and the drawer. The views themselves are loaded on demand.
import { computed, ref, shallowRef, watch } from 'vue';
import type { Trail } from '../../nodes/document/rig.ts';
import { setWatched } from '../../nodes/document/watching.ts';
import type { Classroom } from '../../nodes/readings/classroom.ts';
import { edit, openings, rig } from '../state/document.ts';
import { solePane } from '../state/panes.ts';

export type Tab = 'plots' | 'sweep' | 'compare';
export type Overlay = 'forces' | 'torques' | 'loads' | 'contacts' | 'centers' | 'velocities' | 'sleep';

const NONE = [] as const;

export const plots = computed<readonly string[]>(() => rig.value.plots ?? NONE);
export const trails = computed<readonly Trail[]>(() => rig.value.trails ?? NONE);
export const overlays = shallowRef<ReadonlySet<Overlay>>(new Set());
/** The open tab. The comparison runs for as long as that is `compare`. */
export const drawer = ref<Tab>();
/** Which classroom solvers run beside the rig, and how. */
export const rivals = shallowRef<Classroom & { readonly soft: boolean; readonly baumgarte: boolean }>({
  soft: true,
  baumgarte: true,
  substeps: 4,
  iterations: 1,
  warmStart: true,
});
export const compared = computed(() =>
  (['soft', 'baumgarte'] as const).filter((solver) => drawer.value === 'compare' && rivals.value[solver]),
);

watch(openings, () => (drawer.value = plots.value.length > 0 ? 'plots' : undefined), { flush: 'sync' });

export function showDrawer(tab: Tab): void {
  drawer.value = tab;
  if (solePane.value === 'graph') solePane.value = undefined;
}

export function setPlotted(address: string, isPlotted: boolean): void {
  if (isPlotted) showDrawer('plots');
  if (isPlotted === plots.value.includes(address)) return;
  const changed = isPlotted ? [...plots.value, address] : plots.value.filter((other) => other !== address);
  edit(isPlotted ? 'Plot a reading' : 'Remove a plot', (open) => setWatched(open, { plots: changed }));
}

/** A plot that is out of sight is shown, and not removed. */
export function togglePlot(address: string): void {
  setPlotted(address, !plots.value.includes(address) || drawer.value !== 'plots');
}

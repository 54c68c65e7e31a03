import { ref, watch } from 'vue';

export type Pane = 'graph' | 'viewport';

/** The pane last pointed at or focused. It gets the shortcuts that both panes have a use for. */
export const activePane = ref<Pane>('graph');

/** The pane that fills the window, if one does. */
export const solePane = ref<Pane>();

export const inspectorTab = ref<'details' | 'problems' | 'why' | 'freedoms'>('details');
export const inspectorOpen = ref(true);

watch(solePane, (pane) => (activePane.value = pane ?? activePane.value), { flush: 'sync' });

export function showInspector(tab: typeof inspectorTab.value): void {
  inspectorTab.value = tab;
  inspectorOpen.value = true;
  if (solePane.value === 'viewport') solePane.value = 'graph';
}

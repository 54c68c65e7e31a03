import { ref } from 'vue';

export type Pane = 'graph' | 'viewport';

/** The pane last pointed at or focused. It gets the shortcuts that both panes have a use for. */
export const activePane = ref<Pane>('graph');

/** The pane that fills the window, if one does. */
export const solePane = ref<Pane>();

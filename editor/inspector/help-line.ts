import { ref } from 'vue';

/** The help of the row that is pointed at or focused. */
export const rowHelp = ref<{ readonly label: string; readonly help: string }>();

import { ref } from 'vue';

export const openDialog = ref<
  'palette' | 'shortcuts' | 'recent' | 'gallery' | 'imported' | 'export' | 'lessons' | 'share'
>();

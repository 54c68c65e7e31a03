import { ref } from 'vue';

export const openDialog = ref<'palette' | 'shortcuts' | 'recent' | 'gallery' | 'lessons' | 'share'>();

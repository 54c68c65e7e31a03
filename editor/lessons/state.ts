// What the rest of the editor must know of lessons. All else in this folder is loaded when it is needed.
import { computed, ref, watch } from 'vue';
import { replacements, wholeRig } from '../state/document.ts';
import { preference } from '../state/preference.ts';

/** A teacher who is `trying` sees the lesson as a student does, and no progress is kept. */
export const role = ref<'learning' | 'writing' | 'trying'>('learning');
export const lessonHidden = ref(false);
/** In a narrow window, all but the top line of a student's panel can be put away. */
export const lessonFolded = ref(false);
export const invitation = preference('invitation', ['open', 'closed']);
export const projector = preference('projector', ['off', 'on']);

export const isLesson = computed(() => wholeRig.value.steps !== undefined);
export const showsLesson = computed(() => !lessonHidden.value && (isLesson.value || role.value === 'writing'));
export const isStudying = computed(() => showsLesson.value && role.value !== 'writing');

watch(replacements, () => ([role.value, lessonHidden.value, lessonFolded.value] = ['learning', false, false]), {
  flush: 'sync',
});

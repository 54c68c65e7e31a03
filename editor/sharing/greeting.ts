import { shallowRef } from 'vue';
import type { LinkNotes } from '../../nodes/link/link.ts';

/** Set while a rig that has just come by a link introduces itself. */
export const greeting = shallowRef<LinkNotes>();

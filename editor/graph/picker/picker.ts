// The searchable list that adds a node, finds one, or picks the other end of a wire.
import { ref, shallowRef } from 'vue';
import type { ScreenPoint } from '../../commands/command.ts';
import { showPane } from '../surface/view.ts';
import type { Entry } from './search.ts';

export interface Picker {
  readonly title: string;
  /** A line above the list until something is typed, for what is too far down it to be seen. */
  readonly hint?: string;
  readonly entries: readonly Entry[];
  /** Its top left corner. By default it hangs at the top of the pane. */
  readonly at?: ScreenPoint;
  /** Called when it goes, whether or not anything was chosen. */
  closed?(): void;
}

export const picker = shallowRef<Picker>();

export const query = ref('');

/** Letters that come before the field has the focus belong to it, and not to the shortcuts. */
function typeAhead(event: KeyboardEvent): void {
  if (event.target instanceof Element && event.target.closest('.graph-picker')) return;
  if (event.key.length > 1 || event.ctrlKey || event.metaKey || event.altKey) return;
  query.value += event.key;
  event.preventDefault();
  event.stopPropagation();
}

export function closePicker(): void {
  removeEventListener('keydown', typeAhead, { capture: true });
  picker.value?.closed?.();
  picker.value = undefined;
}

export function openPicker(next: Picker): void {
  closePicker();
  showPane();
  query.value = '';
  picker.value = next;
  addEventListener('keydown', typeAhead, { capture: true });
}

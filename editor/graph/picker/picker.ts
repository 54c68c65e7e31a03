// The searchable list that adds a node, finds one, or picks the other end of a wire.
import { shallowRef } from 'vue';
import type { ScreenPoint } from '../../commands/command.ts';
import { showPane } from '../surface/view.ts';
import type { Entry } from './search.ts';

export interface Picker {
  readonly title: string;
  readonly entries: readonly Entry[];
  /** Its top left corner. By default it hangs at the top of the pane. */
  readonly at?: ScreenPoint;
  /** Called when it goes, whether or not anything was chosen. */
  closed?(): void;
}

export const picker = shallowRef<Picker>();

export function closePicker(): void {
  picker.value?.closed?.();
  picker.value = undefined;
}

export function openPicker(next: Picker): void {
  closePicker();
  showPane();
  picker.value = next;
}

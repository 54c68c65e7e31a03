import type { Ray } from 'three';
import type { Point, Rig } from '../../../nodes/document/rig.ts';
import { beginGesture, type Gesture } from '../../state/document.ts';

export interface Pointer {
  /** In CSS pixels from the viewport's top left corner. */
  readonly at: Point;
  readonly ray: Ray;
  /** How far, in pixels, it may miss what it means: more for a finger. */
  readonly reach: number;
  readonly snaps: boolean;
  /** Shift, Ctrl or ⌘ is down. */
  readonly extends: boolean;
}

/** What a press does if the pointer then moves. A press that ends where it began is cancelled, and becomes a click. */
export interface Drag {
  move(pointer: Pointer): void;
  end(pointer: Pointer): void;
  cancel(): void;
}

/** A drag that is one undo step. `change` is always given the rig as it was when the drag began. */
export function editingDrag(label: string, change: (rig: Rig, pointer: Pointer) => Rig | undefined): Drag {
  let gesture: Gesture | undefined;
  let latest: Rig | undefined;
  return {
    move(pointer) {
      gesture ??= beginGesture(label);
      // Where the pointer means nothing, as above the horizon, things stay as they last were.
      gesture.update((start) => (latest = change(start, pointer) ?? latest) ?? start);
    },
    end: () => gesture?.commit(),
    cancel: () => gesture?.cancel(),
  };
}

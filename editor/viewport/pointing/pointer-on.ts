import type { Point } from '../../../nodes/document/rig.ts';
import { magnification } from '../../layout/magnification.ts';
import { view } from '../camera/camera.ts';
import { snapping } from '../tools/tool-state.ts';
import type { Pointer } from './pointer.ts';

/** What an event points at in the picture that fills `surface`. */
export function pointerOn(surface: HTMLElement, event: MouseEvent, pointerType: string): Pointer {
  const { left, top } = surface.getBoundingClientRect();
  const scale = magnification(surface);
  const at: Point = [(event.clientX - left) / scale, (event.clientY - top) / scale];
  return {
    at,
    ray: view.rayThrough(at),
    reach: pointerType === 'touch' ? 22 : 11,
    snaps: snapping.value !== event.altKey,
    extends: event.shiftKey || event.ctrlKey || event.metaKey,
  };
}

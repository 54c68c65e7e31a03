// In the player a press pulls a body, works the rig's own pointer or moves the camera. It never selects or edits.
import { onScopeDispose } from 'vue';
import { playing } from '../simulation/run.ts';
import { orbitOn } from '../viewport/camera/orbit.ts';
import { aimRig, rigTakesPointer } from '../viewport/playing/rig-pointer.ts';
import { pointerOn } from '../viewport/pointing/pointer-on.ts';
import type { Drag } from '../viewport/pointing/pointer.ts';
import { selectTool } from '../viewport/tools/select-tool.ts';

export function listenToVisitor(surface: HTMLElement): void {
  let held: { readonly id: number; readonly drag: Drag } | undefined;
  const pointerOf = (event: PointerEvent) => pointerOn(surface, event, event.pointerType);

  function letGo(): void {
    held?.drag.cancel();
    held = undefined;
  }

  function down(event: PointerEvent): void {
    // Another finger may be on a control, so only a second one on the picture means the camera.
    if (held) return letGo();
    const drag = event.button === 0 && playing.value ? selectTool.press?.(pointerOf(event)) : undefined;
    held = drag && { id: event.pointerId, drag };
    orbit.yieldTo(drag !== undefined);
  }

  function move(event: PointerEvent): void {
    if (event.pointerId === held?.id) held.drag.move(pointerOf(event));
    else if (event.buttons === 0 && rigTakesPointer.value) aimRig(pointerOf(event));
  }

  /** Within another page, the wheel scrolls that page until the player has been clicked. */
  function wheel(event: WheelEvent): void {
    if (window !== parent && !document.hasFocus() && !event.ctrlKey) event.stopImmediatePropagation();
  }

  const listening = new AbortController();
  // In the capture phase, ahead of the camera's controls.
  const options = { signal: listening.signal, capture: true };
  surface.addEventListener('pointerdown', down, options);
  surface.addEventListener('pointermove', move, options);
  surface.addEventListener('pointerup', ({ pointerId }) => pointerId === held?.id && letGo(), options);
  surface.addEventListener('pointercancel', letGo, options);
  surface.addEventListener('wheel', wheel, { ...options, passive: true });
  addEventListener('blur', letGo, { signal: listening.signal });
  const orbit = orbitOn(surface);
  onScopeDispose(() => {
    listening.abort();
    orbit.dispose();
  });
}

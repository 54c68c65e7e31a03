// Gamepads and the viewport's buttons, as far as the open rig listens to them. Only changes are sent to the run.
import { computed, onScopeDispose, shallowReactive, watch } from 'vue';
import { PAD_AXES, PAD_BUTTONS } from '../../../nodes/catalog/signals/input/gamepad.ts';
import { sendInput } from '../../simulation/run.ts';
import { openings } from '../../state/document.ts';
import { scene } from '../subjects.ts';

const BUTTON_NAMES = Object.keys(PAD_BUTTONS);

const levels = shallowReactive(new Map<string, number>());
const pressed = shallowReactive(new Set<string>());

export const padLevel = (pad: number, control: string): number => levels.get(`${control} ${pad}`) ?? 0;

export function setPadLevel(pad: number, control: string, value: number): void {
  if (padLevel(pad, control) === value) return;
  levels.set(`${control} ${pad}`, value);
  sendInput({ type: 'gamepad', pad, control, value });
}

export const isPressed = (node: string): boolean => pressed.has(node);

export function setPressed(node: string, down: boolean): void {
  if (pressed.has(node) === down) return;
  if (down) pressed.add(node);
  else pressed.delete(node);
  sendInput({ type: 'button', node, down });
}

const wanted = computed(() =>
  (scene.value?.controls ?? []).flatMap(({ widget }) => {
    if (widget?.kind === 'stick') return widget.axes.map((control) => ({ pad: widget.pad, control }));
    return widget?.kind === 'padButton' ? { pad: widget.pad, control: widget.button } : [];
  }),
);

function readPad(gamepad: Gamepad | undefined, control: string): number {
  const axis = PAD_AXES.findIndex((name) => name === control);
  if (axis < 0) return gamepad?.buttons.at(BUTTON_NAMES.indexOf(control))?.value ?? 0;
  // Browsers count down as positive. Rounding keeps a resting stick's tremor out of the run.
  return Math.round((axis % 2 ? -100 : 100) * (gamepad?.axes.at(axis) ?? 0)) / 100 + 0;
}

/** Browsers send no events for sticks and buttons, so a connected gamepad is asked at every frame. */
export function listenToGamepads(): void {
  const seen = new Map<string, number>();
  let request = 0;
  function poll(): void {
    cancelAnimationFrame(request);
    if (wanted.value.length === 0 || !('getGamepads' in navigator)) return;
    const gamepads = navigator.getGamepads().filter((gamepad) => gamepad !== null);
    for (const { pad, control } of wanted.value) {
      // Only a change counts, so that the stick on the screen works beside a real one at rest.
      const [name, value] = [`${control} ${pad}`, readPad(gamepads.at(pad - 1), control)];
      if (value !== (seen.get(name) ?? 0)) setPadLevel(pad, control, value);
      seen.set(name, value);
    }
    if (gamepads.length > 0) request = requestAnimationFrame(poll);
  }
  watch(() => wanted.value.length, poll);
  watch(openings, () => [levels, pressed, seen].forEach((held) => held.clear()));
  addEventListener('gamepadconnected', poll);
  onScopeDispose(() => {
    cancelAnimationFrame(request);
    removeEventListener('gamepadconnected', poll);
  });
}

// What the player is doing with keys, buttons, gamepads and the pointer.
import { length, normalize, type Vec3 } from '../../engine/math/vector.ts';
import type { Player } from '../catalog/declaration.ts';
import { LARGEST } from '../catalog/inputs.ts';
import { MOST_PADS, PAD_AXES, PAD_BUTTONS } from '../catalog/signals/input/gamepad.ts';
import { findKeyCode } from '../values/key-codes.ts';
import { didYouMean, nearestName, quote } from '../values/names.ts';
import { Keys, type KeysSnapshot } from './keys.ts';
import type { PlayerInput } from './rig-simulation.ts';

export interface PlayerSnapshot {
  readonly keys: KeysSnapshot;
  readonly buttons: KeysSnapshot;
  readonly levels: ReadonlyMap<string, number>;
  readonly sight: Player['sight'];
}

/** No key's code has a space in it. */
const POINTER = 'the pointer';
const PAD_CONTROLS: readonly string[] = [...PAD_AXES, ...Object.keys(PAD_BUTTONS)];

export function checkPoint(point: Vec3): Vec3 {
  if (
    Array.isArray(point) &&
    point.length === 3 &&
    point.every((part) => Number.isFinite(part) && Math.abs(part) <= LARGEST)
  )
    return [point[0], point[1], point[2]];
  throw new Error(`A point needs three finite numbers, but this is [${String(point).replaceAll(',', ', ')}].`);
}

export class PlayerState implements Player {
  sight: Player['sight'];
  private readonly keys = new Keys();
  /** Those in the viewport, by the id of their node. */
  private readonly buttons = new Keys();
  private levels = new Map<string, number>();

  get isPointerDown(): boolean {
    return this.keys.isDown(POINTER);
  }

  isDown(code: string): boolean {
    return this.keys.isDown(code);
  }

  isPressed(button: string): boolean {
    return this.buttons.isDown(button);
  }

  padControl(pad: number, control: string): string {
    return `${control} ${pad}`;
  }

  level(control: string): number {
    return this.levels.get(control) ?? 0;
  }

  take(input: Exclude<PlayerInput, { type: 'knob' }>): void {
    switch (input.type) {
      case 'key':
        return this.keys.set(findKeyCode(input.code) ?? input.code, Boolean(input.down));
      case 'button':
        return this.buttons.set(input.node, Boolean(input.down));
      case 'gamepad':
        return this.takePad(input.pad ?? 1, input.control, input.value);
      case 'pointer': {
        const [origin, direction] = [checkPoint(input.origin), checkPoint(input.direction)];
        if (length(direction) === 0)
          throw new Error('The direction of the pointer is zero. Give it one, such as [0, 0, -1].');
        this.sight = { origin, direction: normalize(direction) };
        return this.keys.set(POINTER, Boolean(input.down));
      }
      default: {
        const { type } = input as { type: unknown };
        throw new Error(`There is no input of type ${quote(type)}. Use key, button, knob, gamepad or pointer.`);
      }
    }
  }

  /** A step has read the input. */
  advance(): void {
    this.keys.advance();
    this.buttons.advance();
  }

  snapshot(): PlayerSnapshot {
    const { keys, buttons, levels, sight } = this;
    return { keys: keys.snapshot(), buttons: buttons.snapshot(), levels: new Map(levels), sight };
  }

  restore({ keys, buttons, levels, sight }: PlayerSnapshot): void {
    this.keys.restore(keys);
    this.buttons.restore(buttons);
    this.levels = new Map(levels);
    this.sight = sight;
  }

  private takePad(pad: number, control: string, value: number): void {
    if (!PAD_CONTROLS.includes(control)) {
      const mend = didYouMean(nearestName(String(control), PAD_CONTROLS), `It has ${PAD_CONTROLS.join(', ')}.`);
      throw new Error(`A gamepad has no control ${quote(control)}. ${mend}`);
    }
    if (!(Number.isInteger(pad) && pad >= 1 && pad <= MOST_PADS))
      throw new Error(`There is no gamepad ${quote(pad)}. They count from 1 to ${MOST_PADS}.`);
    if (!Number.isFinite(value))
      throw new Error(`${control} is ${quote(value)}, but it must be a number from -1 to 1.`);
    const name = this.padControl(pad, control);
    this.levels.set(name, Math.min(1, Math.max(control in PAD_BUTTONS ? 0 : -1, value)));
    this.keys.set(name, value >= 0.5);
  }
}

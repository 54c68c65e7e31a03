import type { Vec3 } from '../../../engine/math/vector.ts';
import type { MenuAction } from '../../commands/command.ts';
import { formatSetting, inWords } from '../../fields/format.ts';
import type { Drag, Pointer } from '../pointing/pointer.ts';
import { preview } from '../tools/tool-state.ts';

/** Something on screen that can be dragged to change the rig. */
export interface Handle {
  readonly id: string;
  /** What dragging it does, for the hint line. */
  readonly title: string;
  readonly tone: 'x' | 'y' | 'z' | 'plain' | 'joint' | 'limit';
  /** An arrow or a stalk runs from its first point to its last, a ring and a plane through all, and the rest are at the last. */
  readonly look: 'arrow' | 'stalk' | 'ring' | 'plane' | 'knob' | 'block' | 'plus';
  readonly points: readonly Vec3[];
  /** Shown beyond its last point, on the far side from its first. */
  readonly label?: string;
  /** A point of the line that it slides on, which its label keeps off. */
  readonly track?: Vec3;
  readonly actions?: readonly MenuAction[];
  drag(start: Pointer): Drag;
}

export const AXIS_NAMES = ['x', 'y', 'z'] as const;

export const figure = (value: number, unit: string): string =>
  inWords(formatSetting(Math.round(value * 1000) / 1000, unit));

/** Shows how far a drag has got, beside its handle. */
export function caption(text: string): void {
  preview.value = { caption: text };
}

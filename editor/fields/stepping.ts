// How far a drag or an arrow key moves a number.

export interface Bounds {
  readonly min?: number;
  readonly max?: number;
  /** The value must be more than this. */
  readonly above?: number;
  readonly integer?: boolean;
}

/** A round step of a few percent of the value, and no finer than suits the unit. */
export function stepFor(value: number, unit: string, { integer }: Bounds): number {
  const finest = integer || unit.startsWith('°') ? 1 : unit.startsWith('N') ? 0.1 : 0.01;
  const magnitude = Math.floor(Math.log10(Math.abs(value) * 0.5));
  return value === 0 && !integer && unit.startsWith('N')
    ? 1
    : Math.max(finest, Number(`1e${Math.max(magnitude - 1, -9)}`));
}

/** Shift is ten times coarser, and Alt ten times finer. */
export function stepScale(keys: { shiftKey: boolean; altKey: boolean }): number {
  return keys.shiftKey ? 10 : keys.altKey ? 0.1 : 1;
}

/** `start` plus `change`, kept within bounds. */
export function stepped(start: number, change: number, step: number, bounds: Bounds): number {
  const { min = -Infinity, max = Infinity, above = -Infinity, integer } = bounds;
  const sum = Number((start + change).toFixed(integer ? 0 : 10));
  return Math.min(max, Math.max(min, sum > above ? sum : Math.min(start, above + step))) + 0;
}

export function outOfBounds(value: number, { min, max, above, integer }: Bounds): string | undefined {
  if (integer && !Number.isInteger(value)) return 'It must be a whole number.';
  if (above !== undefined && value <= above) return `It must be more than ${above}.`;
  if (min !== undefined && value < min) return `It must be at least ${min}.`;
  if (max !== undefined && value > max) return `It must be at most ${max}.`;
  return undefined;
}

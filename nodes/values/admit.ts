import type { Input } from '../catalog/declaration.ts';
import { LARGEST } from '../catalog/inputs.ts';

function clamp(value: number, { min = -LARGEST, max = LARGEST, integer }: Input): number {
  return Math.min(max, Math.max(min, integer ? Math.round(value) : value));
}

/** What an input makes of the value on its wire: numbers are kept in bounds, and nonsense leaves it as it `was`. */
export function admit(input: Input, value: unknown, was: unknown): unknown {
  if (input.kind === 'number') return Number.isNaN(value) ? was : clamp(Number(value), input);
  if (input.kind !== 'vector') return value;
  const parts = value as readonly number[];
  if (parts.some(Number.isNaN) || (input.direction && parts.every((part) => part === 0))) return was;
  return parts.map((part) => clamp(part, input));
}

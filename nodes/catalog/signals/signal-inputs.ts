// Inputs that many signal nodes have.
import type { Input } from '../declaration.ts';
import { choice, flag, number, type Options } from '../inputs.ts';

export const trigger = (label: string, help: string): Input<boolean> => flag(label, help, false, { trigger: true });

export const seconds = (label: string, help: string, initial: number, options?: Options): Input<number> =>
  number(label, help, initial, { quantity: 'time', min: 0, slider: [0, 10], ...options });

/** A choice that says what the node is, and so has no socket. */
export const mode = <Name extends string>(label: string, help: string, labels: Readonly<Record<Name, string>>) =>
  choice(label, help, labels, { timing: 'fixed' });

export const operand = (label: string, help: string, initial = 0, options?: Options): Input<number> =>
  number(label, help, initial, { slider: [-10, 10], ...options });

/** Sums of steps are a rounding error off the times that people type. */
export const INSTANT = 1e-9;

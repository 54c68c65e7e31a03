// Builders for the inputs of a declaration.
import type { Vec3 } from '../../engine/math/vector.ts';
import type { Choice, Input, InputKind, Inputs, LinkKind, Timing } from './declaration.ts';
import type { ByMeasure } from './quantities.ts';

export type Options = Partial<Omit<Input, 'kind' | 'label' | 'help' | 'default'>>;
type Label = ByMeasure<string>;

/** The largest size of any number. Products of a few such stay far from overflow. */
export const LARGEST = 1e15;
/** The least that a size or a mass may be. */
export const SMALLEST = 1e-6;

const builder =
  <T>(kind: InputKind, timing: Timing) =>
  <Default extends T | null>(label: Label, help: string, initial: Default, options?: Options) =>
    ({ kind, label, help, default: initial, timing, ...options }) as Input<Default extends null ? T | null : T>;

export const number = builder<number>('number', 'live');
export const vector = builder<Vec3>('vector', 'live');
export const flag = builder<boolean>('flag', 'live');
export const color = builder<string>('color', 'fixed');
export const keyCode = builder<string>('key', 'fixed');
export const text = builder<string>('text', 'fixed');
export const numbers = builder<readonly number[]>('numbers', 'fixed');
export const vectors = builder<readonly Vec3[]>('vectors', 'fixed');

export const listChoices = (labels: Readonly<Record<string, string>>): Choice[] =>
  Object.entries(labels).map(([value, label]) => ({ value, label }));

/** The first choice is the default. */
export function choice<Name extends string>(
  label: string,
  help: string,
  labels: Readonly<Record<Name, string>>,
  options?: Options,
): Input<Name> {
  const choices = listChoices(labels);
  return { kind: 'choice', label, help, default: choices[0].value as Name, timing: 'live', choices, ...options };
}

/** An input that only a wire can give. It is `undefined` without one. */
export function link<T>(kind: LinkKind, label: string, help: string, options?: Options): Input<T | undefined> {
  return { kind, label, help, default: undefined, timing: 'live', ...options };
}

export function links<T>(kind: LinkKind, label: string, help: string, options?: Options): Input<readonly T[]> {
  return { kind, label, help, default: [], timing: 'live', many: true, ...options };
}

/** Gives each of `inputs` the options that it does not set itself, such as a section. */
export function group<I extends Inputs>(shared: Options, inputs: I): NoInfer<I> {
  return Object.fromEntries(Object.entries(inputs).map(([name, input]) => [name, { ...shared, ...input }])) as I;
}

export const enabled = flag('Enabled', 'Switched off, it has no effect.', true);

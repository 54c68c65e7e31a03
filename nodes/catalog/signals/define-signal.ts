// Declares a node that works on signals: one of input, time, logic, sensing or acting.
import type { Vec3 } from '../../../engine/math/vector.ts';
import type { Inputs, NodeType, Output, Stage, Values, ValuesOf } from '../declaration.ts';
import { Cell, Clock, type Behaviour, type Board, type SignalForm } from './cell.ts';
import type { Register, VectorRegister } from './registers.ts';

type Kind = 'number' | 'flag' | 'vector' | 'body';

interface Outlet<K extends Kind = Kind> extends Pick<Output, 'label' | 'help' | 'quantity' | 'applies' | 'counts'> {
  readonly kind: K;
  /** It is set by `sense`, and so is a reading, through which wires may lead back. */
  readonly sensed?: boolean;
}

const outlet =
  <K extends Kind>(kind: K) =>
  (label: string, help: string, options?: Omit<Outlet, 'kind' | 'label' | 'help'>): Outlet<K> => ({
    kind,
    label,
    help,
    ...options,
  });

/** Builders for the outputs. */
export const gives = { number: outlet('number'), flag: outlet('flag'), vector: outlet('vector'), body: outlet('body') };

type PortOf<T> = undefined extends T
  ? Register
  : [T] extends [number | boolean | null]
    ? Register
    : [T] extends [Vec3 | null]
      ? VectorRegister
      : [T] extends [readonly (string | null)[]]
        ? readonly Register[]
        : T;

/** A trigger's register is 1 only in the step in which it turns true. Lists and choices are as they were typed. */
export type InputPorts<I extends Inputs> = { readonly [Name in keyof I]: PortOf<I[Name]['default']> };
type Outlets = Readonly<Record<string, Outlet>>;
type OutputPorts<O extends Outlets> = {
  readonly [Name in keyof O]: O[Name]['kind'] extends 'vector' ? VectorRegister : Register;
};

interface Signal<I extends Inputs, O extends Outlets> extends Pick<
  NodeType<I>,
  'type' | 'title' | 'help' | 'aliases' | 'card' | 'check' | 'control'
> {
  readonly inputs: I;
  readonly outputs: O;
  readonly follows: SignalForm['follows'];
  readonly fault?: (values: ValuesOf<I>) => string | undefined;
  wire(inputs: InputPorts<I>, outputs: OutputPorts<O>, board: Board, stage: Stage): Behaviour;
}

function valueOf(cell: Cell, name: string, kind: Kind): number | boolean | Vec3 {
  const port = cell.outputs[name];
  if (kind === 'vector') return (port as VectorRegister).get();
  // Adding zero turns -0 into 0.
  return kind === 'flag' ? (port as Register).value !== 0 : (port as Register).value + 0;
}

function outputOf(name: string, { sensed, ...outlet }: Outlet, type: NodeType): Output<Values, Cell> {
  const { kind } = outlet;
  const { follows } = type.signal!;
  const atStart = (values: Values, node: string): unknown => {
    if (follows === 'world') return kind === 'body' ? null : undefined;
    const cell = new Cell(node, type, new Clock(1));
    cell.connect(values, () => []);
    cell.run();
    return valueOf(cell, name, kind);
  };
  return {
    ...outlet,
    varies: follows !== 'inputs',
    ...(sensed ? kind === 'body' && { atStart: () => null } : { compute: atStart }),
    ...(kind !== 'body' && { read: (cell) => valueOf(cell, name, kind) }),
  };
}

export function defineSignal<I extends Inputs, O extends Outlets>(signal: Signal<I, O>): NodeType {
  const { follows, fault, wire, outputs: outlets, ...heading } = signal;
  const outputs: Record<string, Output<Values, Cell>> = {};
  const type = { ...heading, family: 'signal', outputs, signal: { follows, fault, wire } } as unknown as NodeType;
  for (const name in outlets) outputs[name] = outputOf(name, outlets[name], type);
  return type;
}

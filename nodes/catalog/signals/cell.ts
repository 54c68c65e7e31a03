// One signal node at work. All that it remembers is in its registers and histories, so saving those saves it.
import type { Mark } from '../../scene/marks.ts';
import type { Input, InputKind, NodeType, Stage, Values } from '../declaration.ts';
import { LARGEST } from '../inputs.ts';
import { NO_BODY, Register, registersOf, VectorRegister, WORLD_BODY, type Port } from './registers.ts';

export class Clock {
  /** In seconds. `elapsed` is the time since the signals last ran. */
  time = NaN;
  elapsed = NaN;

  constructor(readonly rate: number) {
    this.time = this.elapsed = 0;
  }
}

/** What a node may ask for while it is being wired up. */
export interface Board {
  readonly node: string;
  readonly clock: Clock;
  remember(initial?: number): Register;
  rememberVector(): VectorRegister;
  rememberBody(): Register;
  isWired(input: string): boolean;
  /** A look ahead does not put it back, so write to it only what may be written twice. */
  history(length: number): Float64Array;
}

/** The first two also run when someone looks ahead at the readings, so only `act` may touch the world. */
export interface Behaviour {
  /** Sets the outputs that are readings, before any node follows its inputs. */
  sense?(): void;
  /** Sets the outputs that follow from the inputs. */
  follow?(): void;
  /** Just before the world steps. */
  act?(): void;
  /** What a viewport draws for it. */
  mark?(): Mark | undefined;
}

type Ports = Readonly<Record<string, unknown>>;

export interface SignalForm {
  /** What its outputs depend on besides its inputs. Those of the `world` are not known before a run. */
  readonly follows: 'inputs' | 'time' | 'world';
  /** What has happened when an output is not a number, and the mend. */
  readonly fault?: (values: Values) => string | undefined;
  wire(inputs: Ports, outputs: Ports, board: Board, stage: Stage): Behaviour;
}

/** Gives the ports that feed an input, one for each wire. */
export type Sources = (input: string) => readonly Port[];

const REGISTERED: readonly InputKind[] = ['number', 'flag', 'vector', 'body'];

export class Cell implements Board {
  readonly registers: Register[] = [];
  readonly histories: Float64Array[] = [];
  readonly outputs: Record<string, Port> = {};
  /** When an output first failed to be a number, or −1. */
  readonly failedAt = this.remember(-1);
  behaviour: Behaviour = {};

  /** The inputs that have no wire. */
  private readonly typed = new Map<string, Port>();
  private readonly bodies: Register[] = [];
  private readonly kicks = new Map<string, Register>();
  private readonly preparations: (() => void)[] = [];
  private readonly results: Register[];
  private follow?: () => void;

  constructor(
    readonly node: string,
    private readonly type: NodeType,
    readonly clock: Clock,
  ) {
    for (const name in type.outputs) this.outputs[name] = this.port(type.outputs[name].kind);
    this.results = Object.values(this.outputs).flatMap(registersOf);
  }

  remember(initial = 0): Register {
    const register = new Register();
    register.value = initial;
    this.registers.push(register);
    return register;
  }

  rememberVector(): VectorRegister {
    return new VectorRegister(this.remember(), this.remember(), this.remember());
  }

  rememberBody(): Register {
    this.bodies.push(this.remember(NO_BODY));
    return this.bodies.at(-1)!;
  }

  isWired(input: string): boolean {
    return !this.typed.has(input);
  }

  history(length: number): Float64Array {
    this.histories.push(new Float64Array(length));
    return this.histories.at(-1)!;
  }

  port(kind: InputKind): Port {
    return kind === 'vector' ? this.rememberVector() : this.remember(kind === 'body' ? NO_BODY : 0);
  }

  /** A register that never changes, and so is no part of what the node remembers. */
  fix(value: number): Register {
    return Object.assign(new Register(), { value });
  }

  /** Goes on from where its like in an older run is. `renumber` gives a body's index in this run. */
  takeOver(old: Cell, renumber: (body: number) => number): void {
    this.registers.forEach((register, i) => (register.value = old.registers[i].value));
    this.histories.forEach((history, i) => history.set(old.histories[i].subarray(0, history.length)));
    this.failedAt.value = -1;
    for (const body of this.bodies) if (body.value >= 0) body.value = renumber(body.value);
  }

  /** Only a node that does not follow the world can do without the stage. */
  connect(values: Values, sources: Sources, stage?: Stage): void {
    const inputs: Record<string, unknown> = { ...values };
    for (const [name, input] of Object.entries(this.type.inputs)) {
      if (!REGISTERED.includes(input.kind)) continue;
      const wired = sources(name);
      if (input.many) {
        inputs[name] = wired;
        continue;
      }
      const port = wired.length > 0 ? this.bounded(wired[0], input) : this.port(input.kind);
      if (wired.length === 0) {
        this.typed.set(name, port);
        write(port, input.kind === 'body' ? WORLD_BODY : values[name]);
      }
      inputs[name] = input.trigger ? this.edgeOf(port as Register, name) : port;
    }
    this.behaviour = this.type.signal!.wire(inputs, this.outputs, this, stage!);
    this.follow = this.behaviour.follow;
  }

  /** Gives a new value to an input that has no wire. A trigger acts even if it is off again by the next step. */
  take(name: string, value: unknown): void {
    const [port, kick] = [this.typed.get(name), this.kicks.get(name)];
    if (kick && value === true && (port as Register).value === 0) kick.value = 1;
    if (port) write(port, value);
  }

  run(): void {
    const { preparations, results } = this;
    for (let i = 0; i < preparations.length; i++) preparations[i]();
    this.follow?.();
    for (let i = 0; i < results.length; i++) {
      if (Math.abs(results[i].value) <= LARGEST) continue;
      results[i].value = 0;
      if (this.failedAt.value < 0) this.failedAt.value = this.clock.time;
    }
  }

  private bounded(source: Port, { kind, min = -Infinity, max = Infinity, integer }: Input): Port {
    if (min === -Infinity && max === Infinity && !integer) return source;
    const port = this.port(kind);
    const given = registersOf(source);
    registersOf(port).forEach((register, i) => {
      this.preparations.push(() => {
        register.value = Math.min(max, Math.max(min, integer ? Math.round(given[i].value) : given[i].value));
      });
    });
    return port;
  }

  /** A register that is 1 in the step in which `level` turns true. */
  private edgeOf(level: Register, name: string): Register {
    const [edge, was, kick] = [this.remember(), this.remember(), this.remember()];
    this.kicks.set(name, kick);
    this.preparations.push(() => {
      edge.value = kick.value || (was.value ? 0 : level.value);
      was.value = level.value;
      kick.value = 0;
    });
    return edge;
  }
}

/** Puts a value as a file or a reading has it into a port. */
export function write(port: Port, value: unknown): void {
  if (port instanceof Register) port.value = value === null ? NaN : Number(value);
  else port.set((value as [number, number, number] | null) ?? [NaN, NaN, NaN]);
}

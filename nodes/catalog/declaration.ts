// What a node type declares. Cards, the inspector, the palette, validation, the reference page and the run derive from it.
import type { Body, Joint, World } from '../../engine/index.ts';
import type { Freedom } from '../../engine/joints/definition.ts';
import type { Pose } from '../../engine/math/pose.ts';
import type { Vec3 } from '../../engine/math/vector.ts';
import type { Widget } from '../scene/widget.ts';
import type { Generator } from './generators/generator.ts';
import type { JointForm } from './joints/joint-form.ts';
import type { ByMeasure, Measure, Quantity } from './quantities.ts';
import type { SignalForm } from './signals/cell.ts';

export type Family = 'world' | 'body' | 'joint' | 'limit' | 'motor' | 'breakage' | 'signal';

/** Kinds that only a wire can give. */
export type LinkKind = 'body' | 'part' | 'clip' | 'joint' | 'limit' | 'motor' | 'breakage';
const VALUE_KINDS = ['number', 'vector', 'flag', 'choice'] as const;
export type WireKind = LinkKind | (typeof VALUE_KINDS)[number];
/** Whether a wire of that kind carries a value, and not a link to another node. */
export const isValueKind = (kind: string | undefined): boolean => VALUE_KINDS.some((each) => each === kind);
/** The rest can only be typed: `#rrggbb`, a `KeyboardEvent.code`, a name, and lists of numbers, vectors and choices. */
export type InputKind = WireKind | 'color' | 'key' | 'text' | 'numbers' | 'vectors' | 'choices';

/**
 * When an input is read: `live`, at every step; `attach`, at the start and whenever the joint takes hold; `start`, once,
 * so that only constants may feed it; `fixed`, once, and it has no socket.
 */
export type Timing = 'live' | 'attach' | 'start' | 'fixed';

/** A parameter's value, in the units of the file. */
export type Value = null | boolean | number | string | readonly number[] | readonly string[] | readonly Vec3[];
/** A node's inputs by name: parameters, and the plain data that wires carry. */
export type Values = Readonly<Record<string, unknown>>;

export interface Choice {
  readonly value: string;
  readonly label: string;
}

/** What a joint's `joint` output carries, and what limits and motors know of the joints that they feed. */
export interface JointLink {
  readonly node: string;
  readonly title: string;
  readonly kind: JointForm['kind'];
  readonly freedoms: readonly Freedom[];
}

/** What a node's place in the graph tells it. */
export interface Surroundings {
  readonly measure: Measure;
  /** The joints that a limit, a motor or a breakage feeds. */
  readonly driven: readonly JointLink[];
  /** What an input or an output of a sub-rig carries, once it has a wire. */
  readonly portKind?: WireKind;
}

/** The rig at its start. */
export interface Start {
  /** Of a body, by id. The world's is the origin. */
  pose(body: string | null | undefined): Pose;
  values(node: string): Values;
}

interface Socket {
  readonly label: ByMeasure<string>;
  readonly help: string;
  readonly quantity?: ByMeasure<Quantity> | ((values: Values, around: Surroundings) => Quantity | undefined);
  /** False while it has no effect, as a box's radius has none. */
  readonly applies?: (values: Values, around: Surroundings) => boolean;
}

export interface Input<T = unknown> extends Socket {
  readonly kind: InputKind;
  readonly default: T;
  readonly timing: Timing;
  /** A live input counts as `start` while this is false. */
  readonly liveWhen?: (values: Values) => boolean;
  /** With `liveWhen`, when that is not for a kinematic body: the condition in a word, and how to meet it. */
  readonly liveIf?: { readonly state: string; readonly mend: string };
  /** It is in the unit of whatever is wired to the input of this name. */
  readonly unitFrom?: string;
  /** It is passed on by the output of this name, so both are in the unit of whatever that feeds. */
  readonly unitTo?: string;
  /** The inspector's heading for it. */
  readonly section?: string;
  /** Makes `null` a value, and says what it means: "No cap". */
  readonly none?: string;
  /** The value that stands in for `null`. */
  readonly automatic?: (values: Values, around: Surroundings, start: Start) => Value;
  /** Hard bounds, on each number in the value. */
  readonly min?: number;
  readonly max?: number;
  readonly integer?: boolean;
  /** The range of everyday values. */
  readonly slider?: ByMeasure<readonly [number, number]>;
  readonly choices?: readonly Choice[];
  /** Whether a choice is worth offering here. */
  readonly offers?: (choice: string, around: Surroundings) => boolean;
  /** A vector that must not be zero. */
  readonly direction?: boolean;
  /** How a value in rig space follows the placement of a sub-rig. A `rotation` is Euler angles. */
  readonly space?: 'point' | 'direction' | 'rotation';
  /** A flag that acts when it turns true. */
  readonly trigger?: boolean;
  /** Takes several wires; its value lists theirs, in the order of their sources' ids. */
  readonly many?: boolean;
  /** Changes nothing in the run. */
  readonly looks?: boolean;
  /** Why it cannot take this joint. */
  readonly refuses?: (joint: JointLink) => string | undefined;
}

/**
 * With `compute` it follows from the node's inputs. Without, it is as the last step left it, and may close a loop.
 * A signal node's `compute` gives only the value at the start, or `undefined` when that is not known.
 */
export interface Output<V = Values, Subject = unknown> extends Socket {
  readonly kind: WireKind;
  compute?(values: V, node: string): unknown;
  /** It names the node's body or joint, so it never changes, whatever the inputs do. */
  readonly constant?: boolean;
  /** It changes in a run even while the node's inputs do not. */
  readonly varies?: boolean;
  read?(subject: Subject, values: V): number | boolean | Vec3;
  /** It stands for an output of a node that this one generates. */
  readonly relayed?: boolean;
  /** It counts things, so it is shown without decimals while it is whole. */
  readonly counts?: boolean;
  /** Though it is no reading, the card shows it only when asked to. */
  readonly offCard?: boolean;
  /** A reading before the first step, where that is known without the engine. */
  atStart?(values: V): Value;
}

export interface Report {
  error(input: string | undefined, text: string): void;
  warn(input: string | undefined, text: string): void;
  /** Leaves the node out with only a warning, since it is unfinished and not wrong. */
  idle(input: string | undefined, text: string): void;
}

export interface Keyboard {
  isDown(code: string): boolean;
}

export interface Player extends Keyboard {
  /** The line from the eye through the pointer, once that has been in the viewport. */
  readonly sight?: { readonly origin: Vec3; readonly direction: Vec3 };
  readonly isPointerDown: boolean;
  /** Of a button in the viewport, by the id of its node. */
  isPressed(button: string): boolean;
  /** The name by which `level` and `isDown` know an axis or a button of a gamepad. */
  padControl(pad: number, control: string): string;
  level(control: string): number;
}

/** The run, as its nodes see it. */
export interface Stage {
  readonly world: World;
  readonly player: Player;
  readonly start: Start;
  body(node: string): Body;
  joint(node: string): Joint;
  idOf(body: Body): string;
  /** Sets a body's `present` at once, unless a wire gives it. */
  setPresent(body: Body, present: boolean): void;
  /** Puts these bodies back as they started, with the joints among them. */
  reset(bodies: readonly Body[]): void;
  /** What a node is called, and what sort of value the wire into one of its inputs carries. */
  captionOf(node: string, input: string): { text: string; quantity?: Quantity; isFlag: boolean };
}

/** The subject of a node that `acts`. */
export interface Actor<V = Values, State = unknown> {
  /** All that it remembers: plain data, never changed in place. */
  state: State;
  /** Before every step, once all inputs have arrived. */
  act(values: V): void;
  /** These bodies were put back as they started. */
  reset(bodies: readonly Body[], values: V): void;
  /** The pointer is about to take hold of a body. */
  touch(body: Body, values: V): void;
}

export interface Change<V> {
  readonly values: V;
  readonly before: V;
  /** Whether a wire or `set` gives this input, and not the file. */
  isDriven(input: string): boolean;
}

export type Inputs = Readonly<Record<string, Input>>;
export type ValuesOf<I extends Inputs> = { readonly [Name in keyof I]: I[Name]['default'] };

export interface NodeType<I extends Inputs = Inputs, Subject = unknown> {
  /** Its name in files. */
  readonly type: string;
  readonly family: Family;
  readonly title: string;
  readonly help: string;
  /** Other names that the palette finds it by. */
  readonly aliases: readonly string[];
  readonly inputs: I;
  readonly outputs: Readonly<Record<string, Output<ValuesOf<I>, Subject>>>;
  /** The card shows the reading, and the first three `values` that apply; those in `onceSet` only when they are set. */
  readonly card: {
    readonly values: readonly string[];
    readonly onceSet?: readonly string[];
    /** Values that it shows after those three. */
    readonly also?: readonly string[];
    /** A value that says only how the joint starts once it has a motor, and the reading that then takes its place. */
    readonly driven?: { readonly value: string; readonly reading: string };
    readonly reading?: string;
    /** The reading that takes its place once it has a limit. */
    readonly limited?: string;
    /** More readings that it shows. */
    readonly outputs?: readonly string[];
    /** Shows all of `values`, however many. */
    readonly showsAll?: boolean;
  };
  readonly joint?: JointForm;
  /** It is a socket of the sub-rig that it is in. */
  readonly port?: 'input' | 'output';
  /** What it builds is an `Actor`. */
  readonly acts?: boolean;
  readonly generator?: Generator<ValuesOf<I>>;
  readonly signal?: SignalForm;
  /** For limits and motors: the measure of the freedom that it acts on in `joint`, or why it cannot act there. */
  fit?(values: ValuesOf<I>, joint: JointLink): Measure | { readonly refusal: string };
  /** What a viewport shows for a player to work it with. */
  control?(values: ValuesOf<I>): Widget;
  /** Reports what is wrong with values that are each valid alone. */
  check?(values: ValuesOf<I>, report: Report, start: Start): void;
  /** The same for live values. It runs again whenever they change, so it must be quick. */
  checkLive?(values: ValuesOf<I>, report: Pick<Report, 'error'>): void;
  /** Adds the node to the run, and returns what its readings are read from. */
  build?(values: ValuesOf<I>, stage: Stage): Subject;
  /** Passes changed inputs on to the run. */
  apply?(subject: Subject, change: Change<ValuesOf<I>>, stage: Stage): void;
}

/** Checks a declaration against its own inputs, then forgets their types so that it fits in the catalogue. */
export function defineNode<I extends Inputs, Subject = undefined>(type: NodeType<I, Subject>): NodeType {
  return type as unknown as NodeType;
}

// Runs the signal nodes, each once a step and after all that feed it.
//
// They run at the start of a step, on the world as the last step left it and the input that has come since. To read
// them between steps is to look ahead: they run as the next step will run them, and are then put back.
import type { Link } from '../analysis/graph.ts';
import { problemOn } from '../analysis/read-node.ts';
import type { Stage } from '../catalog/declaration.ts';
import { figure } from '../catalog/quantities.ts';
import { Cell, Clock, write } from '../catalog/signals/cell.ts';
import { NO_BODY, type Port, type Register } from '../catalog/signals/registers.ts';
import { ownerOf } from '../document/address.ts';
import type { Problem } from '../problem.ts';
import type { Mark } from '../scene/marks.ts';
import type { LiveNode } from './live-node.ts';

export interface SignalsSnapshot {
  readonly ranAt: number;
  readonly registers: Float64Array;
  readonly histories: readonly Float64Array[];
}

const TOO_LARGE = 'its result grew too large to compute. Scale its inputs down.';

export class Signals {
  private readonly clock: Clock;
  private readonly nodes: readonly LiveNode[];
  private readonly cells: readonly Cell[];
  private readonly registers: readonly Register[];
  /** They bring in the readings of other nodes, and of the world. */
  private readonly senses: (() => void)[] = [];
  private readonly acts: readonly (() => void)[];
  private ranAt = NaN;
  private isAhead = false;

  constructor(
    all: ReadonlyMap<string, LiveNode>,
    private readonly stage: Stage,
  ) {
    this.clock = new Clock(stage.world.settings.rate);
    this.nodes = [...all.values()].filter(({ type }) => type.signal).sort((a, b) => a.node.depth - b.node.depth);
    this.cells = this.nodes.map((live) => (live.subject = new Cell(live.node.id, live.type, this.clock)));
    this.nodes.forEach(({ node, values }, i) => {
      const cell = this.cells[i];
      const sources = (name: string): Port[] =>
        node.incoming.filter((link) => link.inputName === name).map((link) => this.portOf(link, all, cell));
      cell.connect(values, sources, stage);
    });
    this.senses.push(...this.cells.flatMap(({ behaviour }) => behaviour.sense ?? []));
    this.acts = this.cells.flatMap(({ behaviour }) => behaviour.act ?? []);
    this.registers = this.cells.flatMap((cell) => cell.registers);
  }

  get faults(): Problem[] {
    this.lookAhead();
    return this.nodes.flatMap(({ node, type, values }, i) => {
      const at = this.cells[i].failedAt.value;
      if (at < 0) return [];
      const text = `at ${figure(at, 'time')} ${type.signal!.fault?.(values) ?? TOO_LARGE} It gives 0 meanwhile.`;
      // One within a sub-rig is shown on the card of its copy.
      return { ...problemOn(node.id, 'warning', undefined, text), node: ownerOf(node.id) };
    });
  }

  get marks(): Mark[] {
    this.lookAhead();
    return this.cells.flatMap(({ behaviour }) => behaviour.mark?.() ?? []);
  }

  step(): void {
    this.stepBack();
    this.run();
    this.ranAt = this.clock.time;
  }

  act(): void {
    const { acts } = this;
    for (let i = 0; i < acts.length; i++) acts[i]();
  }

  lookAhead(): void {
    if (this.isAhead) return;
    const { registers } = this;
    for (let i = 0; i < registers.length; i++) registers[i].kept = registers[i].value;
    this.isAhead = true;
    this.run();
  }

  /** Undoes a look ahead. Call it before changing anything that signals read. */
  stepBack(): void {
    if (!this.isAhead) return;
    const { registers } = this;
    for (let i = 0; i < registers.length; i++) registers[i].value = registers[i].kept;
    this.isAhead = false;
  }

  /** An edit may have mended them. Those that remain show again at once. */
  forgetFaults(): void {
    this.stepBack();
    for (const cell of this.cells) cell.failedAt.value = -1;
  }

  /** Takes over what the nodes that `keeps` accepts remember in `old`. */
  takeOver(old: Signals, keeps: (id: string) => boolean): void {
    old.stepBack();
    this.ranAt = old.ranAt;
    const { stage } = this;
    const indices = new Map(stage.world.bodies.map((body) => [stage.idOf(body), body.index]));
    const renumber = (index: number) => indices.get(old.stage.idOf(old.stage.world.bodies[index])) ?? NO_BODY;
    const before = new Map(old.cells.map((cell) => [cell.node, cell]));
    for (const cell of this.cells.filter(({ node }) => keeps(node))) cell.takeOver(before.get(cell.node)!, renumber);
  }

  snapshot(): SignalsSnapshot {
    this.stepBack();
    return {
      ranAt: this.ranAt,
      registers: Float64Array.from(this.registers, ({ value }) => value),
      histories: this.cells.flatMap(({ histories }) => histories.map((history) => history.slice())),
    };
  }

  restore({ ranAt, registers, histories }: SignalsSnapshot): void {
    this.isAhead = false;
    this.ranAt = ranAt;
    this.registers.forEach((register, i) => (register.value = registers[i]));
    this.cells.flatMap((cell) => cell.histories).forEach((history, i) => history.set(histories[i]));
  }

  private run(): void {
    const { clock, senses, cells } = this;
    if (cells.length === 0) return;
    clock.time = this.stage.world.time;
    clock.elapsed = clock.time - this.ranAt || 0;
    for (let i = 0; i < senses.length; i++) senses[i]();
    for (let i = 0; i < cells.length; i++) cells[i].run();
  }

  private portOf({ from, output, outputName }: Link, all: ReadonlyMap<string, LiveNode>, cell: Cell): Port {
    const source = all.get(from.id)!;
    if (source.type.signal) return (source.subject as Cell).outputs[outputName];
    if (output.kind === 'body') return cell.fix(this.stage.body(output.compute!(from.values, from.id) as string).index);
    const port = cell.port(output.kind);
    this.senses.push(() => write(port, output.read!(source.subject, source.latest)));
    return port;
  }
}

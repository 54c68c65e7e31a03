// Sees a step done. The editor and the tests give it the same evidence.
import { viewRig } from '../analysis/rig-view.ts';
import { splitAddress } from '../document/address.ts';
import type { Rig } from '../document/rig.ts';
import type { Check } from '../document/step.ts';
import { isMeant, nodesMeant } from './subjects.ts';

/** Something that the student did, which leaves no trace in the document. */
export type Deed =
  | { readonly kind: 'dragged' | 'selected'; readonly node: string }
  | { readonly kind: 'command'; readonly command: string }
  | { readonly kind: 'opened'; readonly panel: string };

export interface Evidence {
  readonly rig: Rig;
  /** Of the run, in seconds. */
  readonly time: number;
  read(address: string): unknown;
}

/** A longer gap between two looks is a jump along the timeline, and no more of it counts towards a hold. */
const LONGEST_LOOK = 0.5;

function sizeOf(value: unknown, axis: Check['axis']): unknown {
  if (!Array.isArray(value) || typeof value[0] !== 'number') return value;
  const parts = value as number[];
  return axis ? parts['xyz'.indexOf(axis)] : Math.sqrt(parts.reduce((sum, part) => sum + part * part, 0));
}

export function fits({ axis, is, min = -Infinity, max = Infinity }: Check, whole: unknown): boolean {
  const value = sizeOf(whole, axis);
  if (value === undefined || value === null) return false;
  if (is !== undefined) return String(value).toLowerCase() === String(is).trim().toLowerCase();
  return typeof value === 'number' ? value >= min && value <= max : value === true;
}

function hasWire(rig: Rig, { from, node, socket }: Check): boolean {
  const view = viewRig(rig);
  return rig.wires.some((wire) => {
    const { from: start, to: end, fault } = view.wire(wire);
    if (fault !== undefined || (socket !== undefined && end.socket !== socket)) return false;
    return isMeant(rig, node, end.node) && isMeant(rig, from ?? start.node, start.node);
  });
}

function hasPlot(rig: Rig, { node, socket }: Check): boolean {
  return (rig.plots ?? [])
    .map(splitAddress)
    .some((plot) => isMeant(rig, node, plot.node) && (socket === undefined || socket === plot.socket));
}

/** Undefined for a check that is not on the document. */
export function holdsIn(rig: Rig, check: Check): boolean | undefined {
  const nodes = nodesMeant(rig, check.node);
  switch (check.kind) {
    case 'exists':
      return nodes.length >= (check.min ?? 1) && nodes.length <= (check.max ?? Infinity);
    case 'gone':
      return nodes.length === 0;
    case 'type':
      return nodes.some(({ node }) => fits(check, node.type));
    case 'wire':
      return hasWire(rig, check);
    case 'value':
      return nodes.some(({ inputs }) => {
        const input = inputs.find(({ name }) => name === check.socket);
        return input !== undefined && !input.wired && fits(check, input.value ?? input.automatic);
      });
    case 'plotted':
      return hasPlot(rig, check);
    default:
      return undefined;
  }
}

export const isQuestion = ({ kind }: Check): boolean => kind === 'number' || kind === 'choice';

/**
 * A check on the document must hold when the step ends. The others stay met once they have been. A reading counts only
 * while the checks before it are met, so that "make it heavier, and see it sag" cannot be passed by pulling it down.
 */
export class StepChecker {
  private readonly met: boolean[];
  /** For how long each node's reading has been right, by check. */
  private readonly held: Map<string, number>[];
  private lookedAt?: number;

  constructor(private readonly checks: readonly Check[]) {
    this.met = checks.map(() => false);
    this.held = checks.map(() => new Map<string, number>());
  }

  /** The nodes whose readings `look` will ask for. */
  watched(rig: Rig): string[] {
    const readings = this.checks.filter(({ kind }) => kind === 'reading');
    return readings.flatMap(({ node }) => nodesMeant(rig, node).map(({ id }) => id));
  }

  note(deed: Deed, rig: Rig): void {
    this.checks.forEach((check, index) => {
      if (check.kind !== deed.kind) return;
      if (deed.kind === 'command') this.met[index] ||= deed.command === check.command;
      else if (deed.kind === 'opened') this.met[index] ||= fits(check, deed.panel);
      else this.met[index] ||= isMeant(rig, check.node, deed.node);
    });
  }

  /** Takes an answer to a question, and tells whether it is right. */
  answer(index: number, answer: number | string): boolean {
    const check = this.checks[index];
    return isQuestion(check) && (this.met[index] = fits(check, answer));
  }

  /** Which checks are met. */
  look(evidence: Evidence): boolean[] {
    const passed = evidence.time - (this.lookedAt ?? evidence.time);
    this.lookedAt = evidence.time;
    this.checks.forEach((check, index) => {
      if (check.kind !== 'reading') this.met[index] = holdsIn(evidence.rig, check) ?? this.met[index];
      else if (passed < 0 || this.met.slice(0, index).includes(false)) this.held[index].clear();
      else this.met[index] ||= this.follow(index, evidence, Math.min(passed, LONGEST_LOOK));
    });
    return [...this.met];
  }

  /** How much of a reading's hold has passed, from 0 to 1. */
  heldShare(index: number): number {
    const { hold } = this.checks[index];
    return hold ? Math.min(1, Math.max(0, ...this.held[index].values()) / hold) : 0;
  }

  private follow(index: number, evidence: Evidence, seconds: number): boolean {
    const [check, before] = [this.checks[index], this.held[index]];
    const right = nodesMeant(evidence.rig, check.node).filter(({ id }) =>
      fits(check, evidence.read(`${id}.${check.socket}`)),
    );
    this.held[index] = new Map(right.map(({ id }) => [id, (before.get(id) ?? -seconds) + seconds]));
    return [...this.held[index].values()].some((time) => time >= (check.hold ?? 0));
  }
}

/** The kinds that are met by a change to the rig. */
export const EDITING_KINDS: readonly Check['kind'][] = ['value', 'exists', 'gone', 'type', 'wire'];

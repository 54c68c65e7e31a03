// The moments of a run that are marked on its timeline.
import type { Joint, World } from '../../engine/index.ts';
import { ownerOf } from '../document/address.ts';
import type { SceneJoint } from '../scene/scene.ts';
import { isDefeated, SHORTEST_STALL } from '../simulation/defeat.ts';

export interface Milestone {
  readonly kind: 'break' | 'stall' | 'stop' | 'edit' | 'input';
  readonly time: number;
  /** Input lasts. */
  readonly until?: number;
  /** The joint, or the node that was edited. */
  readonly node?: string;
  /** How many more joints of the same generator did the same in this step. */
  readonly others?: number;
  /** The edit sent bodies back to their start, while the clock ran on. */
  readonly restarts?: boolean;
}

const MOST_MILESTONES = 2000;
/** In seconds. What comes again sooner, as a joint does that rattles on its stop, is part of the same event. */
const PAUSE = 0.5;

const SIGNS = [
  ['break', (joint: Joint) => joint.broken],
  ['stall', isDefeated],
  ['stop', (joint: Joint) => joint.atStop],
] as const;

export class Milestones {
  /** When each joint last showed each of the signs. */
  private readonly lastSeen = SIGNS.map(() => new Map<string, number>());
  /** The stalls that are too short to mark so far: when each began, and for how long it has shown. */
  private readonly budding = new Map<string, { time: number; lasted: number }>();

  /** `all` is in the order of time, and is the same array until it changes. */
  constructor(public all: readonly Milestone[] = []) {}

  /** Looks at the joints after a step. With `marks` off it only learns how they are. */
  look({ joints, time, settings }: World, described: readonly SceneJoint[], marks = true): void {
    const step = 1 / settings.rate;
    SIGNS.forEach(([kind, shows], sign) => {
      const lastSeen = this.lastSeen[sign];
      const pause = kind === 'break' ? 1.5 * step : PAUSE + step;
      for (let i = 0; i < joints.length; i++) {
        const { node, inFigure } = described[i];
        // A ragdoll's joints are at their stops more often than not.
        if ((inFigure && kind !== 'break') || !shows(joints[i])) continue;
        const startsThere = kind === 'stop' && time < 1.5 * step;
        const isNew = !startsThere && time - (lastSeen.get(node) ?? -Infinity) > pause;
        // A new tape may begin within a stall that was still too short to mark.
        if (kind === 'stall' && (marks || !this.hasStalled(node))) this.noteStall(node, isNew, time, step);
        else if (marks && isNew) this.markJoint(kind, time, node);
        lastSeen.set(node, time);
      }
    });
  }

  /** A drag makes an edit at every step, and one mark. */
  markEdit(time: number, node: string | undefined): void {
    this.prolong({ kind: 'edit', time, node });
  }

  /** Says of the last edit that it sent bodies back to their start. */
  markRestart(): void {
    const index = this.all.findLastIndex(({ kind }) => kind === 'edit');
    if (index >= 0) this.all = this.all.with(index, { ...this.all[index], restarts: true });
  }

  markInput(time: number): void {
    this.prolong({ kind: 'input', time });
  }

  upTo(end: number): Milestones {
    const kept = this.all.filter(({ time }) => time <= end);
    return new Milestones(kept.map((each) => ((each.until ?? 0) > end ? { ...each, until: end } : each)));
  }

  /** Whether the joint, or another of its generator, has a stall marked. */
  private hasStalled(joint: string): boolean {
    return this.all.some(({ kind, node }) => kind === 'stall' && ownerOf(node!) === ownerOf(joint));
  }

  /** Marks a stall where it began, once it has lasted. */
  private noteStall(node: string, isNew: boolean, time: number, step: number): void {
    if (isNew) this.budding.set(node, { time, lasted: 0 });
    const stall = this.budding.get(node);
    if (!stall || (stall.lasted += step) < SHORTEST_STALL) return;
    this.budding.delete(node);
    this.markJoint('stall', stall.time, node);
  }

  private markJoint(kind: Milestone['kind'], time: number, node: string): void {
    const index = this.all.findLastIndex((each) => each.time < time || (each.time === time && each.kind === kind));
    const last = index < 0 ? undefined : this.all[index];
    if (last?.kind === kind && last.time === time && ownerOf(last.node!) === ownerOf(node))
      this.all = this.all.with(index, { ...last, others: (last.others ?? 0) + 1 });
    else this.add({ kind, time, node });
  }

  private prolong(milestone: Milestone): void {
    const index = this.all.findLastIndex(({ kind }) => kind === milestone.kind);
    const last = index < 0 ? undefined : this.all[index];
    if (last && last.node === milestone.node && milestone.time - (last.until ?? last.time) < PAUSE)
      this.all = this.all.with(index, { ...last, until: milestone.time });
    else this.add(milestone);
  }

  /** When there are too many, the oldest of the commonest kind goes, so that a flood of stops never hides a break. */
  private add(milestone: Milestone): void {
    const all = this.all.toSpliced(this.all.findLastIndex(({ time }) => time <= milestone.time) + 1, 0, milestone);
    if (all.length > MOST_MILESTONES) {
      const counts = { break: 0, stall: 0, stop: 0, edit: 0, input: 0 };
      for (const { kind } of all) counts[kind]++;
      const most = Math.max(...Object.values(counts));
      const oldest = all.findIndex(({ kind }) => counts[kind] === most);
      all.splice(oldest, 1);
    }
    this.all = all;
  }
}

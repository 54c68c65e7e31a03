import { EMPTY_RIG, type Rig } from '../../nodes/document/rig.ts';
import type { Moment } from '../../nodes/scene/moment.ts';
import type { Scene, SceneBody } from '../../nodes/scene/scene.ts';
import { definitionsOf } from '../../nodes/subrigs/names.ts';
import type { Milestone } from '../../nodes/timeline/milestones.ts';
import { diffList, patchList } from './list-patch.ts';
import type { Answer, Report, Request } from './protocol.ts';

/** The bodies of the run before. */
export interface GhostMoment {
  readonly bodies: readonly SceneBody[];
  readonly poses: Float32Array;
}

/** A report, with its patches applied. */
interface News {
  readonly report: Report;
  readonly moment: Moment;
  readonly milestones: readonly Milestone[];
  readonly ghost?: GhostMoment;
}

/** One worker, and what it has been told so far. */
export class Connection {
  private readonly worker = new Worker(new URL('./simulation-worker.ts', import.meta.url), { type: 'module' });
  private rig?: Rig;
  private scene?: Scene;
  private milestones: readonly Milestone[] = [];
  private ghostBodies: readonly SceneBody[] = [];

  /** Only one request may be open at a time. It is rejected if the simulation throws, or the worker cannot start. */
  async ask(rig: Rig, request: Omit<Request, 'edit'>): Promise<News> {
    const told = this.rig ?? EMPTY_RIG;
    const isNews = !this.rig || rig.nodes !== told.nodes || rig.wires !== told.wires || rig.subrigs !== told.subrigs;
    const edit = isNews
      ? {
          nodes: diffList(told.nodes, rig.nodes),
          wires: diffList(told.wires, rig.wires),
          subrigs: {
            names: [...(rig.subrigs?.keys() ?? [])],
            definitions: diffList(definitionsOf(told), definitionsOf(rig)),
          },
        }
      : undefined;
    this.rig = rig;
    const report = await new Promise<Answer>((resolve) => {
      this.worker.onmessage = ({ data }: MessageEvent<Answer>) => resolve(data);
      this.worker.onerror = ({ message }) => resolve({ failure: message || 'its program could not be loaded' });
      this.worker.postMessage({ ...request, edit } satisfies Request);
    });
    if ('failure' in report) throw new Error(report.failure);

    const { bodies = [], joints = [] } = this.scene ?? {};
    const news = report.scene;
    if (news) this.scene = { ...news, bodies: patchList(bodies, news.bodies), joints: patchList(joints, news.joints) };
    const { frame, timeline, ghost } = report;
    if (timeline.milestones) this.milestones = patchList(this.milestones, timeline.milestones);
    if (ghost?.bodies) this.ghostBodies = patchList(this.ghostBodies, ghost.bodies);
    return {
      report,
      moment: { scene: this.scene!, frame },
      milestones: this.milestones,
      ghost: ghost && { bodies: this.ghostBodies, poses: ghost.poses },
    };
  }

  close(): void {
    this.worker.terminate();
  }
}

import type { Body, World } from '../../engine/index.ts';
import { toLocalPoint } from '../../engine/math/pose.ts';
import type { Vec3 } from '../../engine/math/vector.ts';
import { EMPTY_RIG } from '../../nodes/document/rig.ts';
import { INSTANT } from '../../nodes/recording/playback.ts';
import type { Frame } from '../../nodes/scene/frame.ts';
import type { Scene } from '../../nodes/scene/scene.ts';
import type { Simulation } from '../../nodes/simulation/simulation.ts';
import { definitionsOf } from '../../nodes/subrigs/names.ts';
import { Timeline } from '../../nodes/timeline/timeline.ts';
import { roundVector } from '../../nodes/values/rounding.ts';
import { sameValue } from '../../nodes/values/same-value.ts';
import type { Reading } from '../state/live.ts';
import { blendBack } from '../../nodes/scene/blend.ts';
import type { Present, RunEvent } from './extension.ts';
import { Extensions } from './extensions.ts';
import { Ghost } from './ghost.ts';
import { stillHold, type LastPeaks } from './last-peaks.ts';
import { patchList } from './list-patch.ts';
import { News } from './news.ts';
import { Posing } from './posing.ts';
import type { Order, Report, Request } from './protocol.ts';

type Task = Order | { readonly do: 'edit'; readonly keepsPose: boolean };

const castOf = ({ bodies, joints }: Scene) => [...bodies, ...joints].map(({ node }) => node);

/** To a micrometre, which keeps a saved recording short. */
const tidy = (point: Vec3) => roundVector(point, 1e6);

const startsOver = (task: Task) => task.do === 'open' || task.do === 'restart' || task.do === 'replay';

/** Answers the page's requests. It keeps no time of its own: the page says how much is to pass. */
export class Runner {
  private rig = EMPTY_RIG;
  private readonly timeline = new Timeline({
    notice: (event) => this.notice(event),
    leftOut: ({ type }, cause) => (this.leftOut ??= `A recorded ${type} is left out. ${cause}`),
  });
  private readonly news = new News();
  private ghost?: Ghost;
  private posing?: Posing;
  /** The time that a seek is heading for, and what waits for it to arrive. */
  private target?: number;
  private readonly tasks: Task[] = [];
  /** How far the simulation is ahead of the picture, in seconds, and its frame a step ago. */
  private lead = 0;
  private earlier?: Frame;
  private earlierWorld?: World;
  private leftOut?: string;
  private last?: LastPeaks;

  /** `now` is a clock in milliseconds. */
  constructor(
    private readonly now: () => number,
    private readonly extensions = new Extensions(),
  ) {}

  private get simulation(): Simulation {
    return this.timeline.playhead.simulation;
  }

  private get present(): Present {
    const { simulation } = this;
    return { simulation, rig: simulation.rigs.rig, input: () => this.timeline.input() };
  }

  answer({ edit, orders, seconds, budget, read, questions, watch }: Request): Report {
    if (edit) this.patchRig(edit);
    const has = (kind: Order['do']) => orders.some((order) => order.do === kind);
    if (edit && !has('open')) this.tasks.push({ do: 'edit', keepsPose: has('keep-pose') });
    this.tasks.push(...orders);
    let began: number | undefined;
    const hasTime = () => this.now() - (began ??= this.now()) < budget;
    // Paused, the picture is of the very step that the readings are of.
    if (seconds === undefined) this.lead = 0;
    const hasArrived = this.work(hasTime) && this.bringGhost(hasTime);
    this.extensions.configure(watch, this.present);

    began = this.now();
    this.posing?.settle(hasTime);
    const progress = hasArrived && seconds !== undefined ? this.advance(seconds, hasTime) : { seconds: 0, steps: 0 };
    const milliseconds = this.now() - began;

    const frame = (this.posing?.copy ?? this.simulation).frame();
    if (this.posing) frame.time = this.simulation.time;
    else if (this.earlier && this.lead > 0)
      blendBack(frame, this.earlier, Math.min(1, this.lead * this.simulation.rate));
    return {
      ...progress,
      ...this.extensions.report(hasArrived ? questions : undefined, this.present),
      milliseconds,
      frame,
      scene: this.news.scene(this.simulation.scene()),
      problems: this.news.problems(this.simulation),
      readings: read && this.readings(read),
      pose: this.posing && (this.posing.moving ? 'moving' : 'still'),
      timeline: this.timelineNews(!hasArrived),
      ghost: hasArrived ? this.ghostNews(hasTime) : undefined,
    };
  }

  private patchRig({ nodes, wires, subrigs }: NonNullable<Request['edit']>): void {
    const definitions = patchList(definitionsOf(this.rig), subrigs.definitions);
    this.rig = {
      ...EMPTY_RIG,
      nodes: patchList(this.rig.nodes, nodes),
      wires: patchList(this.rig.wires, wires),
      subrigs: new Map(subrigs.names.map((name, i) => [name, definitions[i]])),
    };
  }

  /** Does the tasks in their order. Returns false if the time runs out in a seek; the next request goes on with it. */
  private work(hasTime: () => boolean): boolean {
    const { tasks } = this;
    for (;;) {
      const isOvertaken = tasks.some(startsOver) || tasks[0]?.do === 'seek' || tasks[0]?.do === 'step-back';
      if (this.target !== undefined && !isOvertaken) {
        if (!this.timeline.playhead.seek(this.target, hasTime)) return false;
        this.target = undefined;
      }
      const task = tasks.shift();
      if (!task) return true;
      this.obey(task);
    }
  }

  private obey(task: Task): void {
    const { simulation, timeline } = this;
    const canGrab = (id: string) => simulation.scene().bodies.some(({ node }) => node === id);
    if (startsOver(task)) [this.posing, this.target, this.ghost] = [undefined, undefined, undefined];
    switch (task.do) {
      case 'edit':
        return this.edit(task.keepsPose);
      case 'keep-pose':
        return;
      case 'open':
        this.last = undefined;
        return timeline.open(this.rig);
      case 'restart':
        if (simulation.time > 0) this.last = { peaks: timeline.playhead.peaks, rig: simulation.rigs.rig };
        if (this.last && !stillHold(this.last, this.rig)) this.last = undefined;
        return timeline.restart();
      case 'replay':
        timeline.replay(task.recording);
        return this.showGhost(!task.recording);
      case 'ghost':
        return this.showGhost(task.shown);
      case 'seek':
        return this.headFor(task.time);
      case 'step-back':
        return this.headFor(
          this.target === undefined ? simulation.time - 10 * INSTANT : this.target - 1 / simulation.rate,
        );
      case 'step':
        this.posing = undefined;
        return timeline.step();
      case 'input': {
        const { input } = task;
        if (input.type === 'pointer')
          timeline.act({ ...input, origin: tidy(input.origin), direction: tidy(input.direction) });
        // An edit may have taken a button or a knob away since it was touched.
        else if (input.type !== 'knob' || simulation.listensTo(input)) timeline.act(input);
        return;
      }
      case 'trigger':
        return timeline.act({ type: 'trigger', address: task.address });
      case 'grab': {
        if (!canGrab(task.body)) return;
        const point = tidy(toLocalPoint(simulation.subjectOf(task.body) as Body, task.point));
        return timeline.act({ type: 'grab', body: task.body, point });
      }
      case 'pose':
        if (canGrab(task.body))
          (this.posing ??= new Posing(simulation, simulation.rigs.rig)).grab(task.body, task.point, task.freed);
        return;
      case 'pull':
        return this.posing ? this.posing.pull(task.point) : timeline.act({ type: 'move', point: tidy(task.point) });
      case 'release':
        this.posing?.release();
        return timeline.letGo();
      case 'drop-pose':
        this.posing = undefined;
    }
  }

  private edit(keepsPose: boolean): void {
    const { world, rigs } = this.simulation;
    if (this.last && !stillHold(this.last, this.rig)) this.last = undefined;
    const isStandIn = keepsPose && !this.posing;
    if (isStandIn) this.posing = new Posing(this.simulation, rigs.rig);
    const cast = this.posing && castOf(this.simulation.scene());
    // A ghost that is on show becomes the run that the edit has left behind. None appears unasked.
    if (this.timeline.edit(this.rig)) this.showGhost(this.ghost !== undefined);
    if (!sameValue(cast, this.posing && castOf(this.simulation.scene()))) this.posing = undefined;
    // A live edit has moved nothing.
    if (isStandIn && this.simulation.world === world) this.posing = undefined;
  }

  private headFor(time: number): void {
    const { start, length } = this.timeline.playhead.tape;
    this.target = Math.min(Math.max(time, start), length);
    this.posing = undefined;
    this.lead = 0;
  }

  private showGhost(shown: boolean): void {
    const { before } = this.timeline;
    if (!shown || !before) this.ghost = undefined;
    else if (this.ghost?.playhead.tape !== before) this.ghost = new Ghost(before);
  }

  private bringGhost(hasTime: () => boolean): boolean {
    return this.ghost?.reach(this.simulation.time - Math.max(0, this.lead), hasTime) ?? true;
  }

  private notice(event: RunEvent | 'step'): void {
    if (event === 'step') this.last = undefined;
    if (event === 'step') return this.extensions.step(this.present);
    if (event === 'restart' || event === 'seek') this.lead = 0;
    // A frame of another world cannot be blended with.
    if (this.simulation.world !== this.earlierWorld) this.earlier = undefined;
    this.extensions.notice(event, this.present);
  }

  /** Steps until the simulation is level with the picture or just past it. */
  private advance(seconds: number, hasTime: () => boolean): Pick<Report, 'seconds' | 'steps'> {
    this.posing = undefined;
    this.lead -= seconds;
    let steps = 0;
    for (; this.lead < -1e-9; steps++) {
      if (steps > 0 && !hasTime()) {
        const passed = seconds + this.lead;
        this.lead = 0;
        return { seconds: passed, steps };
      }
      this.lead += 1 / this.simulation.rate;
      if (this.lead > 0)
        [this.earlier, this.earlierWorld] = [this.simulation.frame(this.earlier), this.simulation.world];
      this.timeline.step();
      this.bringGhost(hasTime);
    }
    return { seconds, steps };
  }

  private timelineNews(isSeeking: boolean): Report['timeline'] {
    const { playhead, latest, before } = this.timeline;
    const { start, end, length, milestones } = playhead.tape;
    const { leftOut } = this;
    this.leftOut = undefined;
    return {
      start,
      end,
      length,
      isSeeking,
      isLive: playhead.isLive,
      canReplay: latest.start === 0 && latest.length > 0,
      hasRunBefore: before !== undefined,
      showsGhost: this.ghost !== undefined,
      milestones: this.news.milestones(milestones.all),
      leftOut,
    };
  }

  private ghostNews(hasTime: () => boolean): Report['ghost'] {
    if (!this.ghost || !this.bringGhost(hasTime)) return undefined;
    return {
      bodies: this.news.ghostBodies(this.ghost.playhead.simulation.scene()),
      poses: this.ghost.posesAt(this.simulation.time - Math.max(0, this.lead)),
    };
  }

  private readings(ids: readonly string[]): Map<string, Reading> {
    const all = new Map<string, Reading>();
    const posed = this.posing?.copy.readings(ids);
    for (const [id, readings] of this.simulation.readings(ids)) {
      // A pose has positions of its own, but its loads are only those of the pointer.
      const positions = Object.entries(posed?.get(id) ?? {}).filter(([name]) => /^(position|rotation)/.test(name));
      const values = { ...readings, ...Object.fromEntries(positions), ...this.timeline.playhead.peaks.of(id) };
      for (const [name, value] of Object.entries(values)) all.set(`${id}.${name}`, value);
      const last = this.last?.peaks.of(id);
      if (last) all.set(`${id}.lastPeaks`, [last.peakForce, last.peakTorque]);
    }
    return all;
  }
}

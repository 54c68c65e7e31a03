import { analyze } from '../../nodes/analysis/analyze.ts';
import { EMPTY_RIG } from '../../nodes/document/rig.ts';
import type { Problem } from '../../nodes/problem.ts';
import type { Frame } from '../../nodes/scene/frame.ts';
import type { Scene } from '../../nodes/scene/scene.ts';
import { Simulation } from '../../nodes/simulation/simulation.ts';
import { sameValue } from '../../nodes/values/same-value.ts';
import type { Reading } from '../state/live.ts';
import { blendBack } from './blend.ts';
import { definitionsOf } from '../../nodes/subrigs/names.ts';
import type { Present } from './extension.ts';
import { Extensions } from './extensions.ts';
import { diffList, patchList } from './list-patch.ts';
import { PeakLoads } from './peak-loads.ts';
import { Posing } from './posing.ts';
import type { Order, Report, Request } from './protocol.ts';

const sameAsBefore =
  <T>(before: readonly T[]) =>
  (item: T, index: number) =>
    sameValue(before[index], item) ? index : undefined;

const castOf = ({ bodies, joints }: Scene) => [...bodies, ...joints].map(({ node }) => node);

/** Answers the page's requests. It keeps no time of its own: the page says how much is to pass. */
export class Runner {
  private rig = EMPTY_RIG;
  private simulation = new Simulation(EMPTY_RIG);
  private readonly peaks = new PeakLoads();
  private posing?: Posing;
  /** How far the simulation is ahead of the picture, in seconds, and its frame a step ago. */
  private lead = 0;
  private earlier?: Frame;
  private sentScene?: Scene;
  private sentProblems?: readonly Problem[];

  /** `now` is a clock in milliseconds. */
  constructor(
    private readonly now: () => number,
    private readonly extensions = new Extensions(),
  ) {}

  private get present(): Present {
    return { simulation: this.simulation, rig: this.rig };
  }

  answer({ edit, orders, seconds, budget, read, questions, watch }: Request): Report {
    if (edit)
      this.edit(
        edit,
        orders.some((order) => order.do === 'open'),
      );
    for (const order of orders) this.obey(order);
    this.extensions.configure(watch, this.present);

    const began = this.now();
    const hasTime = () => this.now() - began < budget;
    this.posing?.settle(hasTime);
    const progress = this.advance(seconds, hasTime);
    const milliseconds = this.now() - began;

    const frame = (this.posing?.copy ?? this.simulation).frame();
    if (this.posing) frame.time = this.simulation.time;
    else if (this.earlier && this.lead > 0)
      blendBack(frame, this.earlier, Math.min(1, this.lead * this.simulation.rate));
    return {
      ...progress,
      ...this.extensions.report(questions, this.present),
      milliseconds,
      frame,
      scene: this.sceneNews(),
      problems: this.problemNews(),
      readings: read && this.readings(read),
      pose: this.posing && (this.posing.moving ? 'moving' : 'still'),
    };
  }

  private edit({ nodes, wires, subrigs }: NonNullable<Request['edit']>, opens: boolean): void {
    const definitions = patchList(definitionsOf(this.rig), subrigs.definitions);
    this.rig = {
      ...EMPTY_RIG,
      nodes: patchList(this.rig.nodes, nodes),
      wires: patchList(this.rig.wires, wires),
      subrigs: new Map(subrigs.names.map((name, i) => [name, definitions[i]])),
    };
    const cast = this.posing && castOf(this.simulation.scene());
    if (opens) this.simulation = new Simulation(this.rig);
    else if (this.simulation.update(this.rig) === 'rebuilt') this.earlier = undefined;
    const scene = this.simulation.scene();
    this.peaks.follow(scene);
    this.extensions.notice('edit', this.present);
    if (!sameValue(cast, this.posing && castOf(scene))) this.posing = undefined;
  }

  private obey(order: Order): void {
    const { simulation } = this;
    const canGrab = (id: string) => simulation.scene().bodies.some(({ node }) => node === id);
    switch (order.do) {
      case 'open':
      case 'restart':
        if (simulation.time > 0) simulation.restart();
        this.peaks.clear();
        this.posing = this.earlier = undefined;
        this.lead = 0;
        return this.extensions.notice('restart', this.present);
      case 'step':
        this.posing = undefined;
        return this.step();
      case 'input':
        // An edit may have taken a button or a knob away since it was touched.
        if (simulation.listensTo(order.input)) simulation.send(order.input);
        return;
      case 'trigger':
        return simulation.trigger(order.address);
      case 'grab':
        if (canGrab(order.body)) simulation.grab(order.body, order.point);
        return;
      case 'pose':
        if (canGrab(order.body))
          (this.posing ??= new Posing(simulation, this.rig)).grab(order.body, order.point, order.freed);
        return;
      case 'pull':
        return this.posing ? this.posing.pull(order.point) : simulation.moveGrab(order.point);
      case 'release':
        this.posing?.release();
        return simulation.releaseGrab();
      case 'drop-pose':
        this.posing = undefined;
    }
  }

  private step(): void {
    this.simulation.step();
    this.peaks.note(this.simulation.world);
    this.extensions.step(this.present);
  }

  /** Steps until the simulation is level with the picture or just past it. */
  private advance(seconds: number | undefined, hasTime: () => boolean): Pick<Report, 'seconds' | 'steps'> {
    if (seconds === undefined) {
      // Paused, the picture is of the very step that the readings are of.
      this.lead = 0;
      return { seconds: 0, steps: 0 };
    }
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
      if (this.lead > 0) this.earlier = this.simulation.frame(this.earlier);
      this.step();
    }
    return { seconds, steps };
  }

  private sceneNews(): Report['scene'] {
    const [scene, sent] = [this.simulation.scene(), this.sentScene];
    if (scene === sent) return undefined;
    this.sentScene = scene;
    const { bodies = [], joints = [] } = sent ?? {};
    return {
      ...scene,
      bodies: diffList(bodies, scene.bodies, sameAsBefore(bodies)),
      joints: diffList(joints, scene.joints, sameAsBefore(joints)),
    };
  }

  private problemNews(): Report['problems'] {
    const { problems } = this.simulation;
    if (problems === this.sentProblems) return undefined;
    this.sentProblems = problems;
    const known = new Set(analyze(this.rig).problems);
    return problems.filter((problem) => !known.has(problem));
  }

  private readings(ids: readonly string[]): Map<string, Reading> {
    const all = new Map<string, Reading>();
    const posed = this.posing?.copy.readings(ids);
    for (const [id, readings] of this.simulation.readings(ids)) {
      // A pose has positions of its own, but its loads are only those of the pointer.
      const positions = Object.entries(posed?.get(id) ?? {}).filter(([name]) => /^(position|rotation)/.test(name));
      const values = { ...readings, ...Object.fromEntries(positions), ...this.peaks.of(id) };
      for (const [name, value] of Object.entries(values)) all.set(`${id}.${name}`, value);
    }
    return all;
  }
}

import type { Body, World, WorldSnapshot } from '../../engine/index.ts';
import { analyze } from '../analysis/analyze.ts';
import { problemOn } from '../analysis/read-node.ts';
import { targetsOf } from '../analysis/relays.ts';
import type { Output } from '../catalog/declaration.ts';
import type { Rig } from '../document/rig.ts';
import type { Problem } from '../problem.ts';
import type { Frame } from '../scene/frame.ts';
import type { Scene } from '../scene/scene.ts';
import { quote } from '../values/names.ts';
import { readValue } from '../values/read-value.ts';
import { sameValue } from '../values/same-value.ts';
import type { ActorsSnapshot } from './actors.ts';
import { findLiveInput, findReading } from './addresses.ts';
import type { LiveNode, NodeState } from './live-node.ts';
import { frameOf, LiveScene } from './live-scene.ts';
import { checkPoint, PlayerState, type PlayerSnapshot } from './player.ts';
import type { BodyState, PlayerInput, Reading, RigSimulation, RigSnapshot, Vec3 } from './rig-simulation.ts';
import { Run } from './run.ts';
import type { SignalsSnapshot } from './signals.ts';
import { isReweighed, spread, touchedBy } from './touched.ts';

export interface SavedState extends RigSnapshot {
  /** The rig that the world was built from, and the rig after the live edits since. */
  readonly built: Rig;
  readonly rig: Rig;
  readonly world: WorldSnapshot;
  readonly nodes: ReadonlyMap<string, NodeState>;
  readonly signals: SignalsSnapshot;
  readonly player: PlayerSnapshot;
  readonly actors: ActorsSnapshot;
}

const FROZEN =
  'its motion grew too large to compute, so it is frozen where it last was. Look for an extreme speed, force, stiffness or mass, then restart.';

/** The library's simulation, with what an editor needs besides: edits, scenes and frames. */
export class Simulation implements RigSimulation {
  private readonly player = new PlayerState();
  private readonly liveScene = new LiveScene();
  private readonly knownReadings = new Map<string, { live: LiveNode; output: Output }>();
  private knownProblems: {
    readonly ofRig?: readonly Problem[];
    readonly ofRun?: Problem[];
    readonly all: readonly Problem[];
  } = { all: [] };
  private built!: Rig;
  private run!: Run;

  constructor(private rig: Rig) {
    this.build(rig);
  }

  /** Its bodies and joints are in the order of the scene's. An edit or a restart may replace it. */
  get world(): World {
    return this.run.world;
  }

  /** The rig that the world was built from, and the rig after the live edits since. */
  get rigs(): Pick<SavedState, 'built' | 'rig'> {
    return { built: this.built, rig: this.rig };
  }

  get time(): number {
    return this.run.world.time;
  }

  get rate(): number {
    return this.run.world.settings.rate;
  }

  /** The same array until the problems change. */
  get problems(): readonly Problem[] {
    const { graph, world, bodies, circuit, signals } = this.run;
    const frozen = world.frozen.map((body) => problemOn(bodies[body.index].node.id, 'error', undefined, FROZEN));
    const [ofRig, ofRun] = [graph.problems, [...frozen, ...circuit.faults.values(), ...signals.faults]];
    if (ofRig !== this.knownProblems.ofRig || !sameValue(ofRun, this.knownProblems.ofRun)) {
      const all = [...ofRun, ...ofRig].sort((a, b) => Number(b.severity === 'error') - Number(a.severity === 'error'));
      this.knownProblems = { ofRig, ofRun, all };
    }
    return this.knownProblems.all;
  }

  step(): void {
    this.prepareStep();
    this.run.world.step();
  }

  /** All of a step that comes before the world's. An experiment may overrule the rig between the two. */
  prepareStep(): void {
    const { circuit, signals } = this.run;
    signals.step();
    circuit.poll();
    circuit.flush();
    signals.act();
    this.run.actors.act();
    this.player.advance();
  }

  read<Kind extends Reading = Reading>(address: string): Kind {
    let known = this.knownReadings.get(address);
    if (!known) this.knownReadings.set(address, (known = findReading(this.run, address)));
    if (known.live.type.signal || known.output.relayed) this.run.signals.lookAhead();
    return known.output.read!(known.live.subject, known.live.values) as Kind;
  }

  /** Every reading of each of these nodes that runs. */
  readings(ids: Iterable<string>): Map<string, Record<string, Reading>> {
    const all = new Map<string, Record<string, Reading>>();
    this.run.signals.lookAhead();
    for (const id of ids) {
      const live = this.run.nodes.get(id);
      if (!live) continue;
      const readings: Record<string, Reading> = {};
      for (const name in live.type.outputs) {
        const output = live.type.outputs[name];
        if (output.read) readings[name] = output.read(live.subject, live.values);
      }
      all.set(id, readings);
    }
    return all;
  }

  set(address: string, value: unknown): void {
    // A generator passes the value on to its parts. All are looked up first, so that a refusal changes nothing.
    const inputs = targetsOf(this.run.graph.nodes, address).map((target) => findLiveInput(this.run, target));
    for (const { live, name } of inputs) this.setInput(live, name, value);
  }

  private setInput(live: LiveNode, name: string, value: unknown): void {
    const input = live.type.inputs[name];
    const reading = readValue(
      name,
      input,
      input.kind === 'number' && typeof value === 'boolean' ? Number(value) : value,
    );
    if (reading.fault !== undefined) throw new Error(`"${live.node.id}": ${reading.fault}`);
    // A trigger that is turned on and off again between two steps still acts, on what the wires carry now.
    if (input.trigger && live.latest[name] !== live.values[name]) {
      this.run.signals.lookAhead();
      this.run.circuit.poll();
      this.run.circuit.flush();
      this.run.signals.stepBack();
    }
    if (!live.overridden.includes(name)) live.overridden = [...live.overridden, name];
    // Setting a pose again moves a body that has drifted from it. Any other value that is the same wakes nothing.
    if (input.liveWhen || !sameValue(reading.value, live.latest[name])) this.run.change(live, name, reading.value);
  }

  /** Sets a trigger off at once. Unlike `set`, it leaves the input following the rig. */
  trigger(address: string): void {
    const { live } = findLiveInput(this.run, address);
    const { overridden } = live;
    this.set(address, true);
    this.set(address, false);
    live.overridden = overridden;
  }

  /** False for a button or a knob that is not in the run, and for a knob that a wire turns. */
  listensTo(input: PlayerInput): boolean {
    if (input.type !== 'button' && input.type !== 'knob') return true;
    const live = this.run.nodes.get(input.node);
    return live?.type.type === input.type && !live.isWired('value');
  }

  send(input: PlayerInput): void {
    if ((input.type === 'button' || input.type === 'knob') && this.run.nodes.get(input.node)?.type.type !== input.type)
      throw new Error(`There is no ${input.type} ${quote(input.node)} in the run.`);
    this.run.signals.stepBack();
    if (input.type === 'knob') this.set(`${input.node}.value`, input.value);
    else this.player.take(input);
  }

  setKey(code: string, down: boolean): void {
    this.send({ type: 'key', code, down });
  }

  bodies(): BodyState[] {
    return this.run.bodies
      .filter(({ values }) => values.present)
      .map(({ node, subject }) => {
        const { mass, position, quaternion } = subject as Body;
        return { id: node.id, mass, position, quaternion };
      });
  }

  grab(body: string, point: Vec3): void {
    if (this.run.nodes.get(body)?.type.type !== 'body') throw new Error(`There is no body ${quote(body)} in the run.`);
    this.run.actors.touch(this.run.body(body));
    this.run.world.grab(this.run.body(body), checkPoint(point));
  }

  moveGrab(point: Vec3): void {
    this.run.world.moveGrab(checkPoint(point));
  }

  releaseGrab(): void {
    this.run.world.releaseGrab();
  }

  restart(): void {
    this.build(this.rig);
  }

  /**
   * Follows an edit. Live values reach the running world. Anything more rebuilds it: the mechanisms that the edit
   * touches go back to their start poses, with whatever lies on them or in their way, and the others run on.
   * A new weight touches nothing.
   */
  update(rig: Rig): 'none' | 'live' | 'rebuilt' {
    const [old, graph] = [this.run, analyze(rig)];
    const oldGraph = old.graph;
    this.rig = rig;
    if (graph === oldGraph) return 'none';
    if (this.time === 0) {
      this.build(rig);
      return 'rebuilt';
    }
    old.circuit.flush();
    const touched = touchedBy(oldGraph, graph);
    if (touched.size > 0 || isReweighed(oldGraph, graph)) {
      this.build(rig);
      this.run.takeOver(old, spread(touched, old, this.run));
      return 'rebuilt';
    }
    old.signals.forgetFaults();
    old.rebind(graph);
    old.retype(oldGraph, old.nodes.values());
    return 'live';
  }

  /** A simulation of a variant of the rig, whose bodies and joints go on from where those of the same ids are now. */
  fork(rig: Rig): Simulation {
    const twin = new Simulation(rig);
    twin.run.continueMotion(this.run, () => true);
    return twin;
  }

  snapshot(): SavedState {
    const { time, built, rig, run, player } = this;
    const state: SavedState = {
      time,
      built,
      rig,
      world: run.world.snapshot(),
      nodes: run.saveNodes(),
      signals: run.signals.snapshot(),
      player: player.snapshot(),
      actors: run.actors.snapshot(),
    };
    return state;
  }

  restore(snapshot: RigSnapshot): void {
    const { built, rig, world, nodes, signals, player } = snapshot as SavedState;
    if (built !== this.built) this.build(built);
    this.rig = rig;
    this.run.rebind(analyze(rig));
    this.run.restoreNodes(nodes);
    this.run.world.restore(world);
    this.run.signals.restore(signals);
    this.player.restore(player);
    this.run.actors.restore((snapshot as SavedState).actors);
    this.liveScene.forget();
  }

  /** What a node has built in the present run. */
  subjectOf(id: string): unknown {
    return this.run.nodes.get(id)?.subject;
  }

  /** The same object until something that is drawn changes. */
  scene(): Scene {
    return this.liveScene.of(this.run);
  }

  /** Fills `reuse` when it is of the right size, and new buffers otherwise. */
  frame(reuse?: Frame): Frame {
    return frameOf(this.run, reuse);
  }

  private build(rig: Rig): void {
    this.built = rig;
    this.run = new Run(analyze(rig), this.player);
    this.knownReadings.clear();
    this.liveScene.forget();
  }
}

// One engine world, built from one graph. Live edits change it in place; a structural edit makes a new one.
import { World, type Body, type Cable, type Joint } from '../../engine/index.ts';
import { timingOf, type Graph } from '../analysis/graph.ts';
import { quantityOf } from '../analysis/node-view.ts';
import type { Player, Stage, Start } from '../catalog/declaration.ts';
import type { Cell } from '../catalog/signals/cell.ts';
import { NO_BODY, type Register } from '../catalog/signals/registers.ts';
import { castOf } from '../scene/describe-scene.ts';
import { sameValue } from '../values/same-value.ts';
import { Actors } from './actors.ts';
import { Circuit } from './circuit.ts';
import { LiveNode, type NodeState } from './live-node.ts';
import { MadeInRun } from './made.ts';
import { resetBodies } from './reset.ts';
import { allowForSettling } from './settling.ts';
import { Signals } from './signals.ts';
import { isWeight } from './touched.ts';

export class Run implements Stage {
  readonly world = new World();
  readonly start: Start;
  readonly nodes = new Map<string, LiveNode>();
  /** In the order of the world's. */
  readonly bodies: readonly LiveNode[];
  readonly joints: readonly LiveNode[];
  readonly circuit: Circuit;
  readonly actors: Actors;
  readonly signals: Signals;

  constructor(
    public graph: Graph,
    readonly player: Player,
  ) {
    this.start = graph.start;
    const cast = castOf(graph);
    [, this.bodies, this.joints] = [cast.others, cast.bodies, cast.joints, cast.cables].map((nodes) =>
      nodes.map((node) => {
        const live = new LiveNode(node);
        live.subject = live.type.generator ? new MadeInRun(this, node.id) : live.type.build?.(node.values, this);
        this.nodes.set(node.id, live);
        return live;
      }),
    );
    allowForSettling(this, this.joints);
    this.circuit = new Circuit(this.nodes, this);
    this.actors = new Actors(this.nodes);
    this.signals = new Signals(this.nodes, this);
  }

  /** What a sensor's body wire carries: an id, `undefined` for the ground, or `null` for nothing. */
  bodyOn(sensor: LiveNode, output: string): string | null | undefined {
    const { value } = (sensor.subject as Cell).outputs[output] as Register;
    return value === NO_BODY ? null : this.bodies[value]?.node.id;
  }

  /** Gives an input that has no wire a new value, for the next step. */
  change(live: LiveNode, name: string, value: unknown): void {
    this.signals.stepBack();
    if (!live.type.signal) this.circuit.edit(live)[name] = value;
    else {
      live.values = { ...live.values, [name]: value };
      (live.subject as Cell).take(name, value);
    }
  }

  body(id: string): Body {
    return this.nodes.get(id)!.subject as Body;
  }

  joint(id: string): Joint {
    return this.nodes.get(id)!.subject as Joint;
  }

  idOf(body: Body): string {
    return this.bodies[body.index].node.id;
  }

  setPresent(body: Body, present: boolean): void {
    const live = this.bodies[body.index];
    if (live.latest.present === present || live.isWired('present')) return;
    this.circuit.edit(live).present = present;
    if (!live.overridden.includes('present')) live.overridden = [...live.overridden, 'present'];
    this.circuit.flush();
  }

  reset(bodies: readonly Body[]): void {
    resetBodies(this, bodies);
    this.actors.reset(bodies);
  }

  captionOf(id: string, input: string) {
    const { source, incoming } = this.graph.nodes.get(id)!;
    const link = incoming.find(({ inputName }) => inputName === input);
    const quantity = link && quantityOf(link.output, link.from);
    return { text: source.label || id, quantity, isFlag: link?.output.kind === 'flag' };
  }

  /** Points the nodes at those of a graph that differs only in live values, and leaves their values alone. */
  rebind(graph: Graph): void {
    this.graph = graph;
    for (const [id, live] of this.nodes) live.node = graph.nodes.get(id)!;
  }

  /** Passes on what has been typed into `nodes` since `old`. */
  retype(old: Graph, nodes: Iterable<LiveNode>): void {
    for (const live of nodes) {
      const [before, now] = [old.nodes.get(live.node.id)!.typed, live.node.typed];
      if (before === now) continue;
      for (const name in now) {
        if (timingOf(live.type.inputs[name], now) === 'start') continue;
        if (!sameValue(before[name], now[name]) && !live.isWired(name)) this.change(live, name, now[name]);
      }
    }
    this.circuit.flush();
  }

  /** Takes over from `old` the time, and the state of every node but the `touched` ones. */
  takeOver(old: Run, touched: ReadonlySet<string>): void {
    const kept = [...this.nodes.values()].filter(({ node }) => !touched.has(node.id));
    for (const live of kept) {
      const { values: were, overridden } = old.nodes.get(live.node.id)!;
      if (were === live.values) continue;
      const weights = Object.entries(live.values).filter(([name]) => isWeight(live.type.inputs[name]));
      const values = { ...were, ...Object.fromEntries(weights) };
      if (overridden.length === 0 && sameValue(values, live.values)) continue;
      live.values = values;
      live.overridden = overridden;
      live.type.apply?.(live.subject, { values, before: values, isDriven: live.isDriven }, this);
      // What it computes must also reach the nodes that start afresh.
      if (live.feeds.length > 0) this.circuit.edit(live);
    }
    this.signals.takeOver(old.signals, (id) => !touched.has(id));
    this.continueMotion(old, (id) => !touched.has(id));
    this.retype(old.graph, kept);
  }

  /** Gives the bodies and joints that `keeps` accepts the state that they have in `old`. */
  continueMotion(old: Run, keeps: (id: string) => boolean): void {
    const pair = <T>(nodes: readonly LiveNode[]): Map<T, T> =>
      new Map(
        nodes
          .filter(({ node, type }) => keeps(node.id) && old.nodes.get(node.id)?.type === type)
          .map(({ node, subject }) => [old.nodes.get(node.id)!.subject as T, subject as T]),
      );
    this.actors.restore(old.actors.snapshot(), keeps);
    this.world.continueFrom(old.world, pair<Body>(this.bodies), pair<Joint>(this.joints));
    const cables = [...this.nodes.values()].filter(({ type }) => type.type === 'cable');
    for (const [from, to] of pair<Cable>(cables)) to.continueFrom(from);
  }

  /** The nodes that are no longer as they started. */
  saveNodes(): Map<string, NodeState> {
    const states = new Map<string, NodeState>();
    for (const [id, { node, values, pending, overridden }] of this.nodes) {
      if (values !== node.values || pending || overridden.length > 0)
        states.set(id, { values, pending: pending && { ...pending }, overridden });
    }
    return states;
  }

  restoreNodes(states: ReadonlyMap<string, NodeState>): void {
    this.circuit.clear();
    for (const [id, live] of this.nodes) {
      const state = states.get(id);
      live.values = state?.values ?? live.node.values;
      live.overridden = state?.overridden ?? [];
      if (state) this.circuit.check(live);
      if (state?.pending) Object.assign(this.circuit.edit(live), state.pending);
    }
  }
}

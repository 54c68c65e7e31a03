// One copy of a sub-rig: its nodes, with the copy's inputs filled in, and carried to its placement.
import type { Pose } from '../../engine/math/pose.ts';
import { readNode, type TypeFinder } from '../analysis/read-node.ts';
import { poseOf } from '../catalog/bodies/shape-inputs.ts';
import { isValueKind, type Values, type ValuesOf } from '../catalog/declaration.ts';
import type { Blueprint } from '../catalog/generators/blueprint.ts';
import type { Size } from '../catalog/generators/generator.ts';
import { carriedParams } from '../catalog/placement.ts';
import { ownerOf, splitAddress } from '../document/address.ts';
import { nodeById, wiresInto, wiresOutOf } from '../document/lookup.ts';
import type { Json, Rig, RigNode } from '../document/rig.ts';
import { findName } from '../values/names.ts';
import { placementInputs } from './interface.ts';

const isTyped = (value: unknown): value is Json => value !== undefined && (!Array.isArray(value) || value.length > 0);

/** `node` carried by `pose`. `isWired` says which of its inputs have a wire. One with a faulty value is left as it is. */
export function carriedNode(
  node: RigNode,
  pose: Pose,
  findType: TypeFinder,
  isWired: (input: string) => boolean,
): RigNode {
  const { type, typed, problems } = readNode(node, findType);
  if (!type || problems.some(({ severity }) => severity === 'error')) return node;
  const bodies = Object.keys(type.inputs).filter((name) => type.inputs[name].kind === 'body' && isWired(name));
  const changes = carriedParams(type, { ...typed, ...Object.fromEntries(bodies.map((name) => [name, name])) }, pose);
  return Object.keys(changes).length === 0 ? node : { ...node, params: { ...node.params, ...changes } };
}

export class Template {
  private readonly sizes = new Map<string, Size>();

  constructor(
    private readonly definition: Rig,
    private readonly findType: TypeFinder,
  ) {}

  /** Each nested sub-rig is counted once for each set of values, so a tower of them takes no longer than its height. */
  size(values: Values): Size {
    const key = JSON.stringify(Object.entries(values).filter(([name]) => !Object.hasOwn(placementInputs, name)));
    let size = this.sizes.get(key);
    if (size) return size;
    size = { bodies: 0, nodes: 0 };
    for (const node of this.contents(values).filter(({ muted }) => !muted)) {
      const { type, typed } = readNode(node, this.findType);
      const made = type?.generator?.size(typed) ?? { bodies: Number(type?.type === 'body'), nodes: 0 };
      size = { bodies: size.bodies + made.bodies, nodes: size.nodes + made.nodes + 1 };
    }
    // Dragging a value tries very many.
    if (this.sizes.size > 1000) this.sizes.clear();
    this.sizes.set(key, size);
    return size;
  }

  /** `wired` names the copy's inputs that have a wire. */
  make(values: Values, wired: ReadonlySet<string>, blueprint: Blueprint): void {
    const { definition, findType } = this;
    const pose = poseOf(values as ValuesOf<typeof placementInputs>);
    const carries = (from: string): boolean => !this.portAt(from) || wired.has(ownerOf(from));
    for (const node of this.contents(values)) {
      const { type } = readNode(node, findType);
      if (type?.family === 'world') {
        blueprint.warn(
          undefined,
          `a sub-rig has no world of its own, so "${node.id}" in it has no effect. Remove that node.`,
        );
        continue;
      }
      const isWired = (input: string): boolean =>
        wiresInto(definition, node.id).some(({ from, to }) => to === `${node.id}.${input}` && carries(from));
      blueprint.include(carriedNode(node, pose, findType, isWired));
      if (node.muted) continue;
      const bodies = type?.type === 'body' ? 'body' : type?.generator && type.outputs.bodies && 'bodies';
      if (bodies && !this.portAt('bodies')) blueprint.expose('bodies', `${node.id}.${bodies}`);
      if (type?.port && Object.hasOwn(values, node.id)) blueprint.pass(node.id, `${node.id}.${this.socketOf(node)}`);
    }
    for (const { from, to } of definition.wires) {
      const [source, target] = [this.portAt(from), this.portAt(to)];
      if (source?.muted || target?.muted || (source && target)) continue;
      if (target) blueprint.expose(target.id, from);
      else if (source && !this.isKept(source)) blueprint.pass(source.id, to);
      else blueprint.wire(from, to);
    }
    for (const { id } of definition.nodes.filter(
      (node) => Object.hasOwn(placementInputs, node.id) && this.portAt(node.id),
    )) {
      blueprint.warn(
        undefined,
        `its input "${id}" has the name of its placement, so it has no effect. Give it another id.`,
      );
    }
  }

  private portAt(address: string): RigNode | undefined {
    const node = nodeById(this.definition, ownerOf(address));
    return node && readNode(node, this.findType).type?.port ? node : undefined;
  }

  private socketOf(port: RigNode): string | undefined {
    const [wire] = wiresOutOf(this.definition, port.id);
    return wire && findName(splitAddress(wire.from).socket, readNode(port, this.findType).type!.inputs);
  }

  /** A value is written into the nodes that it feeds. Generated parts cannot be written to, so their Input node stays. */
  private isKept(port: RigNode): boolean {
    return this.socketOf(port) !== undefined && wiresOutOf(this.definition, port.id).some(({ to }) => to.includes('/'));
  }

  /** The nodes without their ports, and with the values that those give. */
  private contents(values: Values): RigNode[] {
    return this.definition.nodes.flatMap((node) => {
      if (this.portAt(node.id)) {
        const isGiven = this.isKept(node) && Object.hasOwn(values, node.id);
        return isGiven ? { ...node, params: { [this.socketOf(node)!]: values[node.id] as Json } } : [];
      }
      const given = wiresInto(this.definition, node.id).flatMap(({ from, to }) => {
        const [port, { node: id, socket }] = [this.portAt(from), splitAddress(to)];
        const inputs = readNode(node, this.findType).type?.inputs ?? {};
        const name = findName(socket, inputs);
        if (!port || id !== node.id || name === undefined || !Object.hasOwn(values, port.id)) return [];
        const [value, { kind }] = [values[port.id], inputs[name]];
        if (!isValueKind(kind) || !isTyped(value)) return [];
        return [[name, kind === 'number' ? Number(value) : value] as const];
      });
      return given.length === 0 ? node : { ...node, params: { ...node.params, ...Object.fromEntries(given) } };
    });
  }
}

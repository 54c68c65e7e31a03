// Builds the rig of an import as a person would have: readable ids, no noise in the numbers, no default written out.
import type { Pose } from '../../engine/math/pose.ts';
import { fromAxisAndNormal, rotate } from '../../engine/math/quaternion.ts';
import { distance, X_AXIS, Y_AXIS } from '../../engine/math/vector.ts';
import type { Part, Shape } from '../../engine/shapes/shape.ts';
import { findNodeType } from '../catalog/node-types.ts';
import { denoised, eulerDegrees } from '../catalog/placement.ts';
import { idSource } from '../document/ids.ts';
import { sameJson } from '../document/json.ts';
import { EMPTY_RIG, type Json, type Rig, type RigNode, type Wire } from '../document/rig.ts';
import { LIMITS, Refusal } from '../file/limits.ts';
import { framingCamera } from './framing.ts';

/** One that is `undefined` is left out. */
export type Params = Readonly<Record<string, Json | undefined>>;

/** Twelve digits, so that a tiny inertia keeps its own. */
function significant(value: Json): Json {
  if (typeof value === 'number') return Number(value.toPrecision(12)) + 0;
  return Array.isArray(value) ? value.map(significant) : value;
}

const placeParams = ({ position, quaternion }: Pose): Params => ({
  position: denoised(position),
  rotation: denoised(eulerDegrees(quaternion)),
});

const shapeParams = ({ type, ...dimensions }: Shape): Params => ({ shape: type, ...dimensions });

/** A joint's frames, in rig space. The frame of b is written only where it differs. */
export function frameParams(a: Pose, b: Pose = a): Params {
  const [axis, normal] = [rotate(a.quaternion, X_AXIS), rotate(a.quaternion, Y_AXIS)];
  const [axisB, normalB] = [rotate(b.quaternion, X_AXIS), rotate(b.quaternion, Y_AXIS)];
  const isTurned = distance(axis, axisB) + distance(normal, normalB) > 1e-6;
  const isAutomatic = distance(rotate(fromAxisAndNormal(axis), Y_AXIS), normal) < 1e-9;
  return {
    anchor: denoised(a.position),
    axis: denoised(axis),
    normal: isAutomatic ? undefined : denoised(normal),
    anchorB: distance(a.position, b.position) > 1e-6 ? denoised(b.position) : undefined,
    ...(isTurned && { axisB: denoised(axisB), normalB: denoised(normalB) }),
  };
}

const isCentred = ({ position = [0, 0, 0], quaternion = [0, 0, 0, 1] }: Part): boolean =>
  [...position, ...quaternion.slice(0, 3)].every((value) => Math.abs(value) < 1e-9);

export class RigDraft {
  private readonly nodes: RigNode[] = [];
  private readonly wires: Wire[] = [];
  private readonly freshId = idSource([]);

  /** Returns the id: the nearest free one to `name`, which is kept as the label where they differ and none is given. */
  add(type: string, name: string, params: Params = {}, label?: string): string {
    if (this.nodes.length >= LIMITS.nodes) {
      throw new Refusal(`It would make more than ${LIMITS.nodes.toLocaleString('en')} nodes, the most a rig may have.`);
    }
    const { inputs } = findNodeType(type)!;
    const id = this.freshId(name);
    const written = Object.entries(params).flatMap(([key, value]) => {
      const tidy = value === undefined ? value : significant(value);
      return tidy === undefined || sameJson(tidy, inputs[key].default as Json) ? [] : [[key, tidy] as const];
    });
    const isRenamed = name !== '' && id !== name && id.replace(/-\d+$/, '') !== name;
    label ??= isRenamed ? name : undefined;
    this.nodes.push({ id, type, ...(label !== undefined && { label }), params: Object.fromEntries(written) });
    return id;
  }

  wire(from: string, to: string): void {
    this.wires.push({ from, to });
  }

  /**
   * A body's own shape lies at its origin, so it takes the first of `parts` that does; the others become part nodes.
   * With none there, a speck stands in: move the origin to a part first, unless it must stay where it is.
   */
  addBody(name: string, pose: Pose, parts: readonly Part[], params: Params = {}): string {
    const own = parts.find(isCentred);
    const shape = shapeParams(own?.shape ?? { type: 'sphere', radius: 0.001 });
    const id = this.add('body', name, { ...shape, ...placeParams(pose), ...params });
    for (const part of parts) {
      if (part === own) continue;
      const place = placeParams({ position: part.position ?? [0, 0, 0], quaternion: part.quaternion ?? [0, 0, 0, 1] });
      this.wire(`${this.add('part', `${id}-part`, { ...shapeParams(part.shape), ...place })}.part`, `${id}.parts`);
    }
    return id;
  }

  /** `a` and `b` are the ids of bodies, or `undefined` for the world. */
  addJoint(type: string, name: string, a: string | undefined, b: string | undefined, params: Params): string {
    const id = this.add(type, name, params);
    if (a !== undefined) this.wire(`${a}.body`, `${id}.a`);
    if (b !== undefined) this.wire(`${b}.body`, `${id}.b`);
    return id;
  }

  /** A limit or a motor, wired to its joint. */
  addDrive(type: 'limit' | 'coneLimit' | 'motor', joint: string, params: Params): string {
    const socket = type === 'motor' ? 'motor' : 'limit';
    const id = this.add(type, `${joint}-${socket}`, params);
    this.wire(`${id}.${socket}`, `${joint}.${socket}`);
    return id;
  }

  /** The rig, with a camera that frames it. The editor lays its cards out. */
  finish(details: Pick<Rig, 'name' | 'description' | 'assets'>): Rig {
    const rig = { ...EMPTY_RIG, ...details, nodes: this.nodes, wires: this.wires };
    const camera = framingCamera(rig);
    return camera ? { ...rig, camera } : rig;
  }
}

// The game's own objects, moved with the rig's bodies.
import { Group, Matrix4, Vector3, type Object3D } from 'three';
import type { Moment } from '../../nodes/scene/moment.ts';
import { poseMatrix } from '../scene/bodies/body-meshes.ts';
import type { BindOptions } from './loaded-rig.ts';
import { checkObject, checkOptions } from './refusals.ts';

interface Binding {
  readonly id: string;
  readonly index: number;
  /** The object's place in the frame of the body. */
  readonly offset: Matrix4;
  readonly showBody: boolean;
  readonly depth: number;
  /** As last passed on. Between changes the game may hide and show the object as it likes. */
  present: boolean;
}

const [placed, toParent, ignored] = [new Matrix4(), new Matrix4(), new Vector3()];
const lineOf = (object: Object3D | null): Object3D[] => (object ? [object, ...lineOf(object.parent)] : []);

export class Followers {
  private readonly riders = new Map<string, Object3D>();
  /** Parents first, since a wheel's mesh is often a child of the chassis's. */
  private bindings = new Map<Object3D, Binding>();
  private isSorted = true;

  /** The frame of `space` is the rig's. */
  constructor(
    private readonly space: Object3D,
    private readonly ids: readonly string[],
  ) {}

  /** The ids of the bodies that an object stands in for. */
  get covered(): string[] {
    return [...this.bindings.values()].flatMap(({ id, showBody }) => (showBody ? [] : id));
  }

  rider(id: string, moment: Moment): Object3D {
    if (!this.riders.has(id)) {
      const rider = Object.assign(new Group(), { name: id });
      this.bind(id, rider, { showBody: true }, moment);
      this.riders.set(id, rider);
    }
    return this.riders.get(id)!;
  }

  bind(id: string, object: Object3D, options: BindOptions, moment: Moment): () => void {
    const index = this.ids.indexOf(id);
    checkObject(`What is bound to "${id}"`, object);
    checkOptions('bind', options, ['keepOffset', 'showBody']);
    if (lineOf(this.space).includes(object))
      throw new Error(`What is bound to "${id}" holds the rig itself. Bind an object beside the rig, or within it.`);
    if (!object.parent) this.space.add(object);
    const offset = new Matrix4();
    if (options.keepOffset) {
      for (const each of [this.space, object]) each.updateWorldMatrix(true, false);
      poseMatrix(moment.frame.poses, index, offset)
        .premultiply(this.space.matrixWorld)
        .invert()
        .multiply(object.matrixWorld);
    }
    const binding = { id, index, offset, showBody: !!options.showBody, depth: lineOf(object).length, present: true };
    this.bindings.set(object, binding);
    this.isSorted = false;
    this.place(object, binding, moment);
    return () => {
      if (this.bindings.get(object) === binding) this.bindings.delete(object);
    };
  }

  follow(moment: Moment): void {
    if (!this.isSorted) this.bindings = new Map([...this.bindings].sort(([, a], [, b]) => a.depth - b.depth));
    this.isSorted = true;
    for (const [object, binding] of this.bindings) this.place(object, binding, moment);
  }

  release(): void {
    this.bindings.clear();
  }

  private place(object: Object3D, binding: Binding, { scene, frame }: Moment): void {
    poseMatrix(frame.poses, binding.index, placed).multiply(binding.offset);
    if (object.parent !== this.space) {
      for (const each of [this.space, object.parent]) each?.updateWorldMatrix(true, false);
      placed.premultiply(this.space.matrixWorld);
      if (object.parent) placed.premultiply(toParent.copy(object.parent.matrixWorld).invert());
    }
    // A mirrored object keeps its scale, so the mirroring must not be taken for a turn as well.
    const { x, y, z } = object.scale;
    if (placed.determinant() < 0) placed.scale(ignored.set(Math.sign(x), Math.sign(y), Math.sign(z)));
    placed.decompose(object.position, object.quaternion, ignored);
    if (!object.matrixAutoUpdate) object.updateMatrix();
    const { present } = scene.bodies[binding.index];
    if (present !== binding.present) object.visible = binding.present = present;
  }
}

// Where Khronos's extensions and those of OMI, which Godot writes, keep the same things.
import { Refusal } from '../../../file/limits.ts';
import type { Entry } from '../file/entry.ts';
import { IMPLICIT_SHAPES, RIGID_BODIES } from '../names.ts';

const [OMI_BODY, OMI_SHAPE, OMI_JOINT] = ['OMI_physics_body', 'OMI_physics_shape', 'OMI_physics_joint'];
const OBSOLETE = [
  'KHR_collision_shapes',
  'KHR_rigid_bodies',
  'MSFT_rigid_bodies',
  'MSFT_collision_primitives',
  'OMI_collider',
];
const KHRONOS = [RIGID_BODIES, IMPLICIT_SHAPES];
const OMI = [OMI_BODY, OMI_SHAPE, OMI_JOINT];

export const PHYSICS_EXTENSIONS = [...KHRONOS, ...OMI, ...OBSOLETE];

export interface Dialect {
  readonly isOmi: boolean;
  /** The shapes are those of glTF 2.1, whose defaults differ. */
  readonly hasCoreShapes: boolean;
  readonly shapes: Entry;
  readonly materials: Entry;
  readonly filters: Entry;
  readonly joints: Entry;
  /** What holds a node's `motion`, `collider` and `trigger`. */
  bodyOf(node: Entry): Entry;
  jointOf(node: Entry): Entry;
}

/** Those that the file declares, and those that it uses without declaring them. */
export function extensionsOf(root: Entry): Set<string> {
  const holders = [root, ...root.get('nodes').items()];
  const declared = root.get('extensionsUsed').items();
  return new Set([
    ...declared.map((name) => name.text()),
    ...holders.flatMap((holder) => Object.keys(holder.get('extensions').object())),
  ]);
}

export function dialectOf(root: Entry, used: ReadonlySet<string>): Dialect {
  const obsolete = OBSOLETE.find((name) => used.has(name));
  if (obsolete) throw new Refusal(`The file uses ${obsolete}, which is obsolete. Export it with ${RIGID_BODIES}.`);
  const isOmi = !used.has(RIGID_BODIES) && OMI.some((name) => used.has(name));
  const shapes = root.extension(isOmi ? OMI_SHAPE : IMPLICIT_SHAPES).get('shapes');
  const hasCoreShapes = !shapes.exists && root.get('shapes').exists;
  const body = isOmi ? OMI_BODY : RIGID_BODIES;
  return {
    isOmi,
    hasCoreShapes,
    shapes: hasCoreShapes ? root.get('shapes') : shapes,
    materials: root.extension(body).get('physicsMaterials'),
    filters: root.extension(body).get('collisionFilters'),
    joints: root.extension(isOmi ? OMI_JOINT : RIGID_BODIES).get('physicsJoints'),
    bodyOf: (node) => node.extension(body),
    jointOf: (node) => (isOmi ? node.extension(OMI_JOINT) : node.extension(RIGID_BODIES).get('joint')),
  };
}

import { Box3, Matrix4, Vector3 } from 'three';
import type { Part } from '../../../engine/shapes/shape.ts';
import type { Scene } from '../../../nodes/scene/scene.ts';
import { poseMatrix } from './body-meshes.ts';
import { piecesOf, type Piece } from './pieces.ts';

function boundsOfPiece({ form, matrix }: Piece): Box3 {
  const box = new Box3();
  if (typeof form !== 'string') box.setFromPoints(form.points.map((point) => new Vector3(...point)));
  else if (form === 'box') box.expandByPoint(new Vector3()).expandByScalar(0.5);
  else box.expandByPoint(new Vector3()).expandByVector(new Vector3(1, form === 'sphere' ? 1 : 0.5, 1));
  return box.applyMatrix4(matrix);
}

export interface Bounds {
  /** In the body's own frame. */
  readonly box: Box3;
  /** Half of the box's longest side. */
  readonly radius: number;
  /** No point of the body is farther than this from its origin. */
  readonly reach: number;
}

const known = new WeakMap<readonly Part[], Bounds>();

export function boundsOf(parts: readonly Part[]): Bounds {
  let bounds = known.get(parts);
  if (!bounds) {
    const box = parts
      .flatMap((part) => piecesOf(part))
      .reduce((all, piece) => all.union(boundsOfPiece(piece)), new Box3());
    const reach = box.min.clone().negate().max(box.max).length();
    known.set(parts, (bounds = { box, reach, radius: Math.max(...box.getSize(new Vector3())) / 2 }));
  }
  return bounds;
}

/** A box around one body, in rig space. */
export const boxAround = (scene: Scene, poses: ArrayLike<number>, body: number): Box3 =>
  boundsOf(scene.bodies[body].parts)
    .box.clone()
    .applyMatrix4(poseMatrix(poses, body, new Matrix4()));

const [one, pose] = [new Box3(), new Matrix4()];

export function boxAroundAll({ bodies }: Scene, poses: ArrayLike<number>, out: Box3): void {
  out.makeEmpty();
  bodies.forEach(({ parts }, body) =>
    out.union(one.copy(boundsOf(parts).box).applyMatrix4(poseMatrix(poses, body, pose))),
  );
}

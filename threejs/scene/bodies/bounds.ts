import { Box3, Matrix4, Vector3 } from 'three';
import type { Part } from '../../../engine/shapes/shape.ts';
import type { Scene } from '../../../nodes/scene/scene.ts';
import { poseMatrix } from './body-meshes.ts';
import { piecesOf, type Piece } from './pieces.ts';

function boxOfForm(form: Piece['form']): Box3 {
  const box = new Box3();
  if (typeof form !== 'string') box.setFromPoints(form.points.map((point) => new Vector3(...point)));
  else if (form === 'box') box.expandByPoint(new Vector3()).expandByScalar(0.5);
  else box.expandByPoint(new Vector3()).expandByVector(new Vector3(1, form === 'sphere' ? 1 : 0.5, 1));
  return box;
}

interface Block {
  readonly box: Box3;
  readonly matrix: Matrix4;
  /** It is around a hull, so much of it may be air. */
  readonly isRough: boolean;
}

export interface Bounds {
  /** In the body's own frame. */
  readonly box: Box3;
  /** Half of the box's longest side. */
  readonly radius: number;
  /** No point of the body is farther than this from its origin. */
  readonly reach: number;
  /** A box in the frame of each piece but a mesh, which may be a whole landscape. It is a hair small, so that a point on a face is outside. */
  readonly blocks: readonly Block[];
}

const known = new WeakMap<readonly Part[], Bounds>();

export function boundsOf(parts: readonly Part[]): Bounds {
  let bounds = known.get(parts);
  if (!bounds) {
    const box = new Box3();
    const blocks = parts.flatMap((part) =>
      piecesOf(part).flatMap(({ form, matrix }) => {
        const own = boxOfForm(form);
        box.union(own.clone().applyMatrix4(matrix));
        return part.shape.type === 'mesh'
          ? []
          : { box: own.expandByScalar(-1e-3), matrix, isRough: typeof form !== 'string' };
      }),
    );
    const reach = box.min.clone().negate().max(box.max).length();
    known.set(parts, (bounds = { box, blocks, reach, radius: Math.max(...box.getSize(new Vector3())) / 2 }));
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

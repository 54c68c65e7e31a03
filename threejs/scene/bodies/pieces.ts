import { Matrix4, Quaternion, Vector3 } from 'three';
import { IDENTITY } from '../../../engine/math/quaternion.ts';
import { ZERO, type Vec3 } from '../../../engine/math/vector.ts';
import type { Part } from '../../../engine/shapes/shape.ts';
import type { Polyhedron, Primitive } from './geometry.ts';

/** A unit shape or a polyhedron, and the matrix that places it in its body. */
export interface Piece {
  readonly form: Primitive | 'tube' | Polyhedron;
  readonly matrix: Matrix4;
}

/** What a part is drawn from. `swell` is added to each size, in metres. */
export function piecesOf({ shape, position = ZERO, quaternion = IDENTITY }: Part, swell = 0): Piece[] {
  const piece = (form: Piece['form'], size: Vec3, lift = 0): Piece => {
    const turn = new Quaternion(...quaternion);
    const center = new Vector3(0, lift, 0).applyQuaternion(turn).add(new Vector3(...position));
    return { form, matrix: new Matrix4().compose(center, turn, new Vector3(...size).addScalar(swell)) };
  };
  if (shape.type === 'box') return [piece('box', shape.size)];
  if (shape.type === 'hull' || shape.type === 'mesh') return [piece(shape, [1, 1, 1])];
  const { radius } = shape;
  const ball = (lift: number) => piece('sphere', [radius, radius, radius], lift);
  if (shape.type === 'sphere') return [ball(0)];
  const size: Vec3 = [radius, shape.length, radius];
  if (shape.type === 'cylinder') return [piece('cylinder', size)];
  return shape.length > 0 ? [piece('tube', size), ball(shape.length / 2), ball(-shape.length / 2)] : [ball(0)];
}

// What each link collides by and looks like, once its meshes are read or stood in for.
import { ORIGIN_POSE, toWorldPoint, toWorldPose, type Pose } from '../../../../engine/math/pose.ts';
import { IDENTITY } from '../../../../engine/math/quaternion.ts';
import { add, distance, scale, subtract, ZERO, type Vec3 } from '../../../../engine/math/vector.ts';
import type { Shape } from '../../../../engine/shapes/shape.ts';
import { fitHull } from '../../../building/fit-hull.ts';
import { boundsOfPoints } from '../../../editing/bulk.ts';
import type { LoadedMesh, MeshLibrary } from '../meshes/library.ts';
import { placeLinks } from '../posture.ts';
import type { Link, Piece } from '../robot.ts';
import type { Tree } from '../tree.ts';

/** The least thickness of a stand-in, as a share of the robot's size. */
const GIRTH = 0.07;
/** In metres: the size of a robot whose joints are all in one place. */
const USUAL_SIZE = 0.5;

interface ScaledMesh {
  readonly type: 'loaded';
  readonly loaded: LoadedMesh;
  readonly scale: Vec3;
}

export type Look = Piece<Shape | ScaledMesh>;
export type Solid = Piece<Shape>;

export interface Pieces {
  readonly solids: readonly Solid[];
  readonly looks: readonly Look[];
}

export const carried = <G>(by: Pose, piece: Piece<G>): Piece<G> => ({ ...piece, pose: toWorldPose(by, piece.pose) });
export const partOf = ({ geometry, pose }: Solid) => ({ shape: geometry, ...pose });

/** A mesh becomes its hull, in the frame of its link. There is none if it has no size, or an absurd one. */
export function solidOf({ geometry, pose, color }: Look): Solid | [] {
  if (geometry.type !== 'loaded') return { geometry, pose, color };
  const [x, y, z] = geometry.scale;
  const placed = geometry.loaded.hull.map((point) => toWorldPoint(pose, [point[0] * x, point[1] * y, point[2] * z]));
  const points = placed.every((point) => distance(point, ZERO) < 1e6) ? fitHull(placed) : [];
  return points.length >= 4 ? { geometry: { type: 'hull', points }, pose: ORIGIN_POSE, color } : [];
}

export function sizeOf(tree: Tree): number {
  const { min, max } = boundsOfPoints([...placeLinks(tree, new Map()).values()].map(({ position }) => position));
  return distance(min, max) > 1e-3 ? Math.min(1e5, distance(min, max)) : USUAL_SIZE;
}

/** A box from the link's own joint to those that it carries. Inertias are too often placeholders to size it by. */
function standIn(link: Link, tree: Tree, size: number): Solid {
  const joints = tree.jointsBelow.get(link.name)!.map(({ origin }) => origin.position);
  const centre = link.inertial?.pose.position ?? ZERO;
  const { min, max } = boundsOfPoints([ZERO, joints.length > 0 ? centre : scale(centre, 2), ...joints]);
  const [x, y, z] = subtract(max, min).map((side) => Math.min(1e6, Math.max(side, GIRTH * size)));
  return {
    geometry: { type: 'box', size: [x, y, z] },
    pose: { position: scale(add(min, max), 0.5), quaternion: IDENTITY },
  };
}

/** Where meshes are missing, colliders and visuals stand in for each other, and a box for both. */
export function piecesOf(link: Link, tree: Tree, meshes: MeshLibrary, size: number): Pieces {
  const found = (pieces: readonly Piece[]): Look[] =>
    pieces.flatMap(({ geometry, ...rest }): Look | [] => {
      if (geometry.type !== 'file') return { geometry, ...rest };
      const loaded = meshes.get(geometry.filename);
      return loaded ? { geometry: { type: 'loaded', loaded, scale: geometry.scale }, ...rest } : [];
    });
  const [colliders, visuals] = [found(link.colliders), found(link.visuals)];
  const [lacksCollider, lacksVisual] = [colliders.length < link.colliders.length, visuals.length < link.visuals.length];
  const [hasColliders, hasVisuals] = [colliders.length > 0 && !lacksCollider, visuals.length > 0 && !lacksVisual];
  const box = lacksCollider || lacksVisual ? [standIn(link, tree, size)] : [];
  const solids = !lacksCollider ? colliders : [...colliders, ...(hasVisuals ? visuals : box)];
  const color = link.visuals.find((visual) => visual.color)?.color;
  const substitutes = (hasColliders ? colliders : box).map((piece) => ({ ...piece, color }));
  return {
    solids: solids.flatMap(solidOf),
    looks: link.visuals.length === 0 ? solids : lacksVisual ? [...visuals, ...substitutes] : visuals,
  };
}

// Makes bodies of a game's own objects, so that a rig can drive on its level and knock over its props.
import { Matrix4, Quaternion, Vector3, type InstancedMesh, type Mesh, type Object3D } from 'three';
import { toEuler } from '../../engine/math/quaternion.ts';
import { scale, type Vec3 } from '../../engine/math/vector.ts';
import { analyze } from '../../nodes/analysis/analyze.ts';
import { fitHull } from '../../nodes/building/fit-hull.ts';
import { DEGREE } from '../../nodes/catalog/quantities.ts';
import { isValidId } from '../../nodes/document/ids.ts';
import { nodeById } from '../../nodes/document/lookup.ts';
import type { Rig, RigNode } from '../../nodes/document/rig.ts';
import { quote } from '../../nodes/values/names.ts';
import type { LoadOptions } from './loaded-rig.ts';
import { checkObject, checkOptions } from './refusals.ts';

type OwnBodies = NonNullable<LoadOptions['bodies']>;

/** The meshes at and under `object`, but for those of the other bodies. */
const meshesOf = (object: Object3D, owners: ReadonlySet<Object3D>): Mesh[] => [
  ...((object as Mesh).isMesh ? [object as Mesh] : []),
  ...object.children.flatMap((child) => (owners.has(child) ? [] : meshesOf(child, owners))),
];

/** The world matrix of each copy that a mesh draws. */
function placesOf(mesh: Mesh | InstancedMesh): Matrix4[] {
  if (!('isInstancedMesh' in mesh)) return [mesh.matrixWorld.clone()];
  return Array.from({ length: mesh.count }, (_, i) =>
    new Matrix4().fromArray(mesh.instanceMatrix.array, 16 * i).premultiply(mesh.matrixWorld),
  );
}

function surfaceOf(meshes: readonly Mesh[], toBody: Matrix4): { points: Vec3[]; triangles: Vec3[] } {
  const [points, triangles, point] = [[] as Vec3[], [] as Vec3[], new Vector3()];
  for (const mesh of meshes) {
    const { index, attributes } = mesh.geometry;
    const count = attributes.position?.count ?? 0;
    for (const place of placesOf(mesh)) {
      const first = points.length;
      const corner = (i: number): number => first + (index ? index.getX(i) : i);
      place.premultiply(toBody);
      for (let i = 0; i < count; i++) points.push(mesh.getVertexPosition(i, point).applyMatrix4(place).toArray());
      for (let i = 0; i + 2 < (index?.count ?? count); i += 3)
        triangles.push([corner(i), corner(i + 1), corner(i + 2)]);
    }
  }
  return { points, triangles };
}

function nodeOf(id: string, { object, mass }: OwnBodies[string], owners: ReadonlySet<Object3D>): RigNode {
  object.updateWorldMatrix(true, true);
  const [origin, turn] = [object.getWorldPosition(new Vector3()), object.getWorldQuaternion(new Quaternion())];
  // An uneven scale above a turned object shears it, and leaves no unit quaternion.
  const toBody = new Matrix4().compose(origin, turn.normalize(), new Vector3(1, 1, 1)).invert();
  const { points, triangles } = surfaceOf(meshesOf(object, owners), toBody);
  if (triangles.length === 0) throw new Error(`The object of the body "${id}" holds no mesh to collide by.`);
  const pose = { position: origin.toArray(), rotation: scale(toEuler([turn.x, turn.y, turn.z, turn.w]), 1 / DEGREE) };
  if (mass === undefined)
    return { id, type: 'body', params: { ...pose, motion: 'static', shape: 'mesh', points, triangles } };
  return { id, type: 'body', params: { ...pose, mass, shape: 'hull', points: fitHull(points) } };
}

/** The scene's world space is taken for the rig's, since a rig that is being loaded has not been moved. */
export function withOwnBodies(rig: Rig, bodies: OwnBodies): Rig {
  const given = Object.entries(bodies);
  if (given.length === 0) return rig;
  const owners = new Set<Object3D>();
  for (const [id, body] of given) {
    if (!isValidId(id)) throw new Error(`${quote(id)} cannot be the id of a body. Use letters, digits, _ and -.`);
    if (nodeById(rig, id)) throw new Error(`The rig already has a node "${id}". Give your body another id.`);
    if (body && 'isObject3D' in body) throw new Error(`Give the body "${id}" as { object }, or as { object, mass }.`);
    checkObject(`The object of the body "${id}"`, body?.object);
    checkOptions(`The body "${id}"`, body, ['object', 'mass']);
    if ('isScene' in body.object)
      throw new Error(`The object of the body "${id}" is a whole scene, which will hold the rig too. Pass a group.`);
    if (owners.has(body.object)) throw new Error(`The object of the body "${id}" is another body's too. Clone it.`);
    owners.add(body.object);
  }
  const joined = { ...rig, nodes: [...rig.nodes, ...given.map(([id, body]) => nodeOf(id, body, owners))] };
  const { nodes } = analyze(joined);
  const fault = given.flatMap(([id]) => nodes.get(id)!.problems).find(({ severity }) => severity === 'error');
  if (fault) throw new Error(fault.message);
  return joined;
}

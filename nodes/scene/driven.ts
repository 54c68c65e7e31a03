// What a rig's motors move, for a camera to keep in view.
import { WORLD, type Scene, type SceneJoint } from './scene.ts';

const isDriven = ({ motors, inFigure }: SceneJoint): boolean => motors.length > 0 && !inFigure;

/** `starts`, and the dynamic bodies that these joints lead to from them. */
function reachedFrom(starts: readonly number[], joints: readonly SceneJoint[], { bodies }: Scene): Set<number> {
  const neighbours = new Map<number, number[]>();
  const link = (from: number, to: number) => neighbours.get(from)?.push(to) ?? neighbours.set(from, [to]);
  for (const { a, b } of joints) {
    if (bodies[b]?.motion === 'dynamic') link(a, b);
    if (bodies[a]?.motion === 'dynamic') link(b, a);
  }
  const reached = new Set(starts);
  for (const body of reached) for (const next of neighbours.get(body) ?? []) reached.add(next);
  return reached;
}

function tiedBy(joints: readonly SceneJoint[], scene: Scene): Set<number> {
  const fixed = scene.bodies.flatMap(({ motion }, index) => (motion === 'dynamic' ? [] : index));
  return reachedFrom([WORLD, ...fixed], joints, scene);
}

/** The body that a rig drives about: it has a motor on one of its joints, and nothing ties it to a fixed place. */
export function vehicleIn(scene: Scene): number | undefined {
  const tied = tiedBy(scene.joints, scene);
  return scene.joints.find((joint) => isDriven(joint) && !tied.has(joint.a) && scene.bodies[joint.a].present)?.a;
}

/** A body, and all that goes along with it, as a vehicle's wheels and trailer do. */
export const joinedTo = (body: number, scene: Scene): number[] => [...reachedFrom([body], scene.joints, scene)];

/** The bodies of the machines that have a motor and stay in one place, without what hangs from them or may break off. */
export function machinesIn(scene: Scene): number[] {
  const lasting = scene.joints.filter(({ kind, breakages }) => kind === 'frame' && breakages.length === 0);
  const tied = tiedBy(lasting, scene);
  const driven = scene.joints
    .flatMap((joint) => (isDriven(joint) ? [joint.a, joint.b] : []))
    .filter((body) => tied.has(body) && scene.bodies[body]?.motion === 'dynamic');
  return [...reachedFrom(driven, lasting, scene)];
}

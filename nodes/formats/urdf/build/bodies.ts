// Makes a body of each cluster of links.
import { ORIGIN_POSE, toLocalPose, toWorldPose, type Pose } from '../../../../engine/math/pose.ts';
import type { Part } from '../../../../engine/shapes/shape.ts';
import { SMALLEST } from '../../../catalog/inputs.ts';
import { denoised } from '../../../catalog/placement.ts';
import type { Params, RigDraft } from '../../draft.ts';
import type { Losses } from '../../losses.ts';
import type { Inertial } from '../robot.ts';
import { WORLD } from '../tree.ts';
import type { Cluster, Member } from './clusters.ts';
import { combined, inertiaParam, isPossible, moved, spreadOver } from './inertia.ts';
import { carried, partOf, solidOf, type Look, type Pieces, type Solid } from './pieces.ts';
import type { Wardrobe } from './wardrobe.ts';

const WATER = 1000;
/** A link with no mass gets this share of the lightest body's. */
const FEATHER = 1e-3;
/** The radius of the ball that stands for a link with no shape, as a share of the robot's size. */
const TOKEN = 0.01;
/** The shapes of a robot overlap, and not only those of neighbours, so they all pass through each other. */
const OWN_GROUP = { groups: [2], ignores: [2] };

interface Site {
  readonly draft: RigDraft;
  readonly losses: Losses;
  readonly wardrobe: Wardrobe;
  /** Of each link, in the rig. */
  readonly poses: ReadonlyMap<string, Pose>;
  readonly isFixed: boolean;
  readonly size: number;
}

const massOf = ({ members }: Cluster): number => members.reduce((sum, { link }) => sum + (link.inertial?.mass ?? 0), 0);

/** Its colliders, or else its visuals, or else a small ball. */
function shapesOf({ solids, looks }: Pieces, size: number): readonly Solid[] {
  const shapes = solids.length > 0 ? solids : looks.flatMap(solidOf);
  return shapes.length > 0 ? shapes : [{ geometry: { type: 'sphere', radius: TOKEN * size }, pose: ORIGIN_POSE }];
}

/** Whether `shapes`, in one colour, are all that there is to see. */
function isPlain(looks: readonly Look[], shapes: readonly Solid[]): boolean {
  const spell = ({ geometry, pose }: Look): string =>
    geometry.type === 'loaded' ? '' : JSON.stringify([geometry, pose]);
  return (
    looks.length === shapes.length &&
    looks.every((look, i) => look.color === looks[0].color && spell(look) === spell(shapes[i]))
  );
}

/** Returns the id of the body that each link is in, by its name. Those of the world have none. */
export function addBodies(clusters: readonly Cluster[], site: Site): Map<string, string | undefined> {
  const { draft, losses, wardrobe, poses, size } = site;
  const masses = clusters.map(massOf).filter((mass) => mass > 0);
  const lightest = masses.reduce((least, mass) => Math.min(least, mass), masses[0] ?? 1);

  function inertialOf(member: Member, isStatic: boolean): Inertial | [] {
    const { inertial, name } = member.link;
    if (!inertial || inertial.mass === 0) return [];
    if (isPossible(inertial.tensor)) return moved(member.pose, inertial);
    if (!isStatic) losses.add('No solid has the inertia that the file gives, so that of its shape is used.', name);
    return moved(member.pose, spreadOver(shapesOf(member, size).map(partOf), inertial));
  }

  function massParams(cluster: Cluster, inBody: Pose, isStatic: boolean): Params {
    const lose = (cause: string): void => (isStatic ? undefined : losses.add(cause, cluster.name));
    if (massOf(cluster) > 0) {
      const inertials = cluster.members.flatMap((member) => inertialOf(member, isStatic));
      const { mass, pose, tensor } = combined(inertials.map((inertial) => moved(inBody, inertial)));
      const inertia = inertiaParam(tensor);
      if (!inertia) lose('The file gives no inertia, so that of its shape is used.');
      return { mass: Math.max(SMALLEST, mass), centerOfMass: denoised(pose.position), inertia };
    }
    if (cluster.looks.length > 0 && cluster.members.every(({ link }) => !link.inertial)) {
      lose(`The file gives no mass, so the density of water, ${WATER} kg/m³, is used.`);
      return { density: isStatic ? undefined : WATER };
    }
    lose('A link that moves needs a mass, so it gets a thousandth of that of the lightest body.');
    return { mass: isStatic ? undefined : Math.max(SMALLEST, FEATHER * lightest) };
  }

  function contactParams({ members, solids, name }: Cluster): Params {
    if (solids.length === 0) return { collide: false };
    const links = members.filter((member) => member.solids.length > 0).map(({ link }) => link);
    if (new Set(links.map(({ friction, restitution }) => `${friction} ${restitution}`)).size > 1) {
      losses.add('A body has one friction and one bounce, so the first that its links state are used.', name);
    }
    const [friction, restitution] = (['friction', 'restitution'] as const).map(
      (key) => links.find((link) => link[key] !== undefined)?.[key],
    );
    return { friction, restitution, ...OWN_GROUP };
  }

  function addBody(cluster: Cluster, isStatic: boolean): string {
    const { name, head, looks, members } = cluster;
    const shapes = shapesOf(cluster, size);
    // A body's own shape lies at its origin, so the first shape decides where that is.
    const inBody = toLocalPose(shapes[0].pose, ORIGIN_POSE);
    const parts: Part[] = shapes.map((shape) => partOf(carried(inBody, shape)));
    for (const { link } of members) {
      if (link.name !== name && link.name !== WORLD)
        losses.add('Links that are fixed together become one body.', link.name);
    }
    return draft.addBody(name, toWorldPose(poses.get(head.name)!, shapes[0].pose), parts, {
      ...(isStatic && { motion: 'static' }),
      ...massParams(cluster, inBody, isStatic),
      ...contactParams(cluster),
      color: looks.at(0)?.color,
      ...(looks.length > 0 &&
        !isPlain(looks, shapes) &&
        wardrobe.dress(
          name,
          looks.map((look) => carried(inBody, look)),
        )),
    });
  }

  const ownerOf = new Map<string, string | undefined>();
  for (const cluster of clusters) {
    const isStatic = site.isFixed && !cluster.joint;
    const isBareWorld = isStatic && cluster.head.name === WORLD && cluster.looks.length === 0 && massOf(cluster) === 0;
    const id = isBareWorld ? undefined : addBody(cluster, isStatic);
    for (const { link } of cluster.members) ownerOf.set(link.name, id);
  }
  return ownerOf;
}

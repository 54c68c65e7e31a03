// Links that fixed joints hold together move as one, so each such cluster is one body.
import { ORIGIN_POSE, toWorldPose, type Pose } from '../../../../engine/math/pose.ts';
import type { MeshLibrary } from '../meshes/library.ts';
import type { Joint, Link } from '../robot.ts';
import { WORLD, type Tree } from '../tree.ts';
import { carried, piecesOf, type Pieces } from './pieces.ts';

export interface Member extends Pieces {
  readonly link: Link;
  /** In the frame of the cluster's head. Its pieces are in its own frame. */
  readonly pose: Pose;
}

/** Its pieces are in the frame of its head. */
export interface Cluster extends Pieces {
  readonly name: string;
  readonly head: Link;
  /** The joint that it moves on. The root has none. */
  readonly joint?: Joint;
  readonly members: readonly Member[];
}

/** The root's comes first. `size` is the robot's. */
export function clustersOf(tree: Tree, meshes: MeshLibrary, size: number): Cluster[] {
  const groups: Member[][] = [];
  const places = new Map<string, { group: Member[]; pose: Pose }>();
  for (const joint of [undefined, ...tree.joints]) {
    const link = joint ? tree.links.get(joint.child)! : tree.root;
    const above = joint?.type === 'fixed' ? places.get(joint.parent) : undefined;
    const group = above?.group ?? groups[groups.push([]) - 1];
    const pose = above && joint ? toWorldPose(above.pose, joint.origin) : ORIGIN_POSE;
    group.push({ link, pose, ...piecesOf(link, tree, meshes, size) });
    places.set(link.name, { group, pose });
  }
  return groups.map((members) => {
    const head = members[0].link;
    const { name } = (members.find(({ link, looks }) => looks.length > 0 && link.name !== WORLD) ?? members[0]).link;
    return {
      name,
      head,
      joint: tree.jointAbove.get(head.name),
      members,
      solids: members.flatMap(({ solids, pose }) => solids.map((solid) => carried(pose, solid))),
      looks: members.flatMap(({ looks, pose }) => looks.map((look) => carried(pose, look))),
    };
  });
}

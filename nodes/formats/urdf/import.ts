// Reads URDF, the robot description of ROS.
import { RigDraft } from '../draft.ts';
import type { Imported, SourceFile } from '../format.ts';
import { Losses } from '../losses.ts';
import { addBodies } from './build/bodies.ts';
import { clustersOf } from './build/clusters.ts';
import { addJoints } from './build/joints.ts';
import { sizeOf } from './build/pieces.ts';
import { stanceOf } from './build/stance.ts';
import { Wardrobe } from './build/wardrobe.ts';
import { readRobot } from './file/read-robot.ts';
import { closeLoops } from './loops.ts';
import { loadMeshes } from './meshes/library.ts';
import { leadersOf, placeLinks, startPositions } from './posture.ts';
import { treeOf } from './tree.ts';

export async function importUrdf(file: SourceFile): Promise<Imported> {
  const losses = new Losses();
  const robot = readRobot(file, losses);
  const tree = treeOf(robot, losses);
  const size = sizeOf(tree);
  const clusters = clustersOf(tree, await loadMeshes(robot, file, losses), size);

  const leaders = leadersOf(tree, losses);
  const positions = startPositions(tree, leaders, losses);
  const passive = closeLoops(robot.loops, tree, leaders, positions, losses);
  const { base, isFixed, ground } = stanceOf(tree, clusters, positions, losses);
  const poses = placeLinks(tree, positions, base);

  const [draft, wardrobe] = [new RigDraft(), new Wardrobe(losses)];
  draft.add('world', 'world', { ground });
  const ownerOf = addBodies(clusters, { draft, losses, wardrobe, poses, isFixed, size });
  addJoints(clusters, { draft, losses, tree, loops: robot.loops, leaders, positions, passive, poses, ownerOf, size });
  const name = robot.name ?? file.name.replace(/(\.urdf)?(\.xacro)?$/i, '');
  const rig = draft.finish({ name, ...(wardrobe.assets.size > 0 && { assets: wardrobe.assets }) });
  return { rig, losses: losses.list() };
}

import { decodeText } from '../../../file/text/decode.ts';
import { LIMITS, Refusal } from '../../../file/limits.ts';
import type { SourceFile } from '../../format.ts';
import type { Losses } from '../../losses.ts';
import type { Robot } from '../robot.ts';
import { readJoint, readLoopJoint } from './joints.ts';
import { readLinks } from './links.ts';
import { Tag } from './tag.ts';
import { refuseXacro } from './xacro.ts';
import { readXml, tagOf } from './xml.ts';

const OTHER_ROOTS = new Map([
  ['sdf', ' It is SDF, which is not read.'],
  ['mujoco', ' It is MJCF, which is not read.'],
]);

export function readRobot({ name, bytes }: SourceFile, losses: Losses): Robot {
  const root = readXml(decodeText(bytes, (message) => losses.add(message)));
  refuseXacro(root, name);
  if (root.name !== 'robot') {
    throw new Refusal(
      `URDF starts with <robot>, and this file with ${tagOf(root)}.${OTHER_ROOTS.get(root.name) ?? ''}`,
    );
  }
  if (root.children.filter((child) => child.name === 'link' || child.name === 'joint').length > LIMITS.nodes) {
    throw new Refusal(
      `It has more than ${LIMITS.nodes.toLocaleString('en')} links and joints, the most a rig may have.`,
    );
  }
  const tag = new Tag(root, losses);
  tag.text('version');
  const robot = {
    name: tag.text('name'),
    links: readLinks(tag, losses),
    joints: tag.all('joint').map((joint) => readJoint(joint, losses)),
    loops: tag.all('loop_joint').map((joint) => readLoopJoint(joint, losses)),
  };
  if (robot.links.length === 0) tag.refuse('has no <link>.');
  tag.reportUnread();
  return robot;
}

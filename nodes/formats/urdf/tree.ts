// The links as one tree, checked.
import { Refusal } from '../../file/limits.ts';
import { didYouMean, nearestName, quote } from '../../values/names.ts';
import type { Losses } from '../losses.ts';
import { refuseAt } from './file/xml.ts';
import type { Joint, Link, Robot } from './robot.ts';

export const WORLD = 'world';

export interface Tree {
  readonly root: Link;
  readonly links: ReadonlyMap<string, Link>;
  /** Each comes after the one that holds its parent. */
  readonly joints: readonly Joint[];
  /** By the name of the child. */
  readonly jointAbove: ReadonlyMap<string, Joint>;
  /** By the name of the parent. */
  readonly jointsBelow: ReadonlyMap<string, readonly Joint[]>;
}

function byName<T extends Link | Joint>(items: readonly T[], kind: string): Map<string, T> {
  const named = new Map<string, T>();
  for (const item of items) {
    const twin = named.get(item.name);
    if (twin) refuseAt(item, `the ${kind} of line ${twin.line} is called ${quote(item.name)} too. Rename one.`);
    named.set(item.name, item);
  }
  return named;
}

const isEmpty = ({ inertial, colliders, visuals }: Link): boolean =>
  !inertial && colliders.length + visuals.length === 0;

export function treeOf(robot: Robot, losses: Losses): Tree {
  const links = byName(robot.links, 'link');
  const all = [...byName([...robot.joints, ...robot.loops], 'joint').values()];
  if (!links.has(WORLD) && robot.joints.some(({ parent }) => parent === WORLD)) {
    links.set(WORLD, { name: WORLD, line: 1, colliders: [], visuals: [] });
  }
  for (const joint of all) {
    const stranger = [joint.parent, joint.child].find((name) => !links.has(name));
    if (stranger === undefined) continue;
    const mend = didYouMean(nearestName(stranger, links.keys()), 'Add the link, or remove the joint.');
    refuseAt(joint, `the joint ${quote(joint.name)} names the link ${quote(stranger)}, which is not there. ${mend}`);
  }

  const jointAbove = new Map<string, Joint>();
  const jointsBelow = new Map<string, Joint[]>([...links.keys()].map((name) => [name, []]));
  for (const joint of robot.joints) {
    const other = jointAbove.get(joint.child);
    if (other) {
      const both = `${quote(other.name)} and ${quote(joint.name)}`;
      refuseAt(joint, `the link ${quote(joint.child)} is the child of both ${both}. A link has one parent.`);
    }
    jointAbove.set(joint.child, joint);
    jointsBelow.get(joint.parent)!.push(joint);
  }

  const looped = new Set(robot.loops.flatMap(({ parent, child }) => [parent, child]));
  const tops = [...links.values()].filter(({ name }) => !jointAbove.has(name));
  const strays = new Set(
    tops.filter((link) => isEmpty(link) && jointsBelow.get(link.name)!.length === 0 && !looped.has(link.name)),
  );
  const [root, second] = tops.length === 1 ? tops : tops.filter((link) => !strays.has(link));
  if (second) {
    refuseAt(
      second,
      `neither ${quote(root.name)} nor ${quote(second.name)} has a parent. Join the links into one tree.`,
    );
  }
  if (!root && robot.joints.length === 0) throw new Refusal('Its links are empty, and no joint holds them.');
  for (const { name } of strays) {
    if (name === root?.name) continue;
    links.delete(name);
    losses.add('An empty link that no joint holds is left out.', name);
  }

  const joints: Joint[] = [];
  const waiting = (root ? jointsBelow.get(root.name)! : []).toReversed();
  for (let joint = waiting.pop(); joint; joint = waiting.pop()) {
    joints.push(joint);
    for (const next of jointsBelow.get(joint.child)!.toReversed()) waiting.push(next);
  }
  const reached = new Set(joints);
  const lost = robot.joints.find((joint) => !reached.has(joint));
  if (lost) refuseAt(lost, `the parents of ${quote(lost.child)} go round in a ring. The links must form a tree.`);
  return { root, links, joints, jointAbove, jointsBelow };
}

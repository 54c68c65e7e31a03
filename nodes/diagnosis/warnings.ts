// Warnings about a rig's start that take a world to find. They are too slow for `analyze`, which every edit waits for.
import type { Joint } from '../../engine/index.ts';
import { isTurn } from '../../engine/joints/definition.ts';
import { distance, length, ZERO, type Vec3 } from '../../engine/math/vector.ts';
import { analyze } from '../analysis/analyze.ts';
import type { Graph } from '../analysis/graph.ts';
import { problemOn } from '../analysis/read-node.ts';
import { figure } from '../catalog/quantities.ts';
import { makerOf, ownerOf } from '../document/address.ts';
import type { Rig } from '../document/rig.ts';
import { Bulk } from '../editing/bulk.ts';
import type { Problem } from '../problem.ts';
import { downhillWarnings } from './downhill.ts';
import { effortText, greatest } from './finding.ts';
import { Inquiry, settingsOf } from './inquiry.ts';
import type { Warning } from './mend.ts';
import { overlapWarnings } from './overlaps.ts';
import { sunkenStruts } from './sunken-struts.ts';
import { weakMotorWarnings } from './weak-motors.ts';
import { resizeWinch, winchWarnings } from './winches.ts';

/** The rig is let down gently, with this damping per second, and a load counts once it has lasted. */
const SETTLING = { damping: 4, seconds: 2, lasting: 0.25, slack: 0.001 };
/** An anchor is far when it is this many of the smaller body's radii from both. */
const FAR = 3;

const warn = (node: string, input: string, text: string): Problem => problemOn(node, 'warning', input, text);

/** The greatest force and torque that each joint bears for a while, with all motors holding still. */
function lastingLoads(inquiry: Inquiry, joints: readonly Joint[]): { force: number; torque: number }[] {
  inquiry.rewind();
  const { world } = inquiry;
  for (const body of world.bodies) {
    body.configure({ linearDamping: SETTLING.damping, angularDamping: SETTLING.damping });
    body.setVelocity(ZERO);
    body.setSpin(ZERO);
  }
  for (const joint of world.joints) {
    const motors = joint.settings.motors.map((motor) => ({ ...motor, speed: 0 }));
    joint.configure({ motors, breakages: [] });
    // A winch will lift what stands on the ground, so it takes up the slack that lets its load settle.
    const slack = joint.length - joint.position();
    const isWinch = motors.length > 0 && ['rope', 'pulley'].includes(inquiry.scene.joints[joint.index].kind);
    if (isWinch && slack > 0 && slack < SETTLING.slack) joint.configure({ length: joint.position() });
  }
  const most = joints.map(() => ({ force: 0, torque: 0 }));
  for (let spell = 0; spell < SETTLING.seconds / SETTLING.lasting; spell++) {
    const least = joints.map(() => ({ force: Infinity, torque: Infinity }));
    for (let step = 0; step < SETTLING.lasting * world.settings.rate; step++) {
      world.step();
      joints.forEach(({ force, torque }, i) => {
        least[i] = { force: Math.min(least[i].force, force), torque: Math.min(least[i].torque, torque) };
      });
    }
    least.forEach(({ force, torque }, i) => {
      most[i] = { force: Math.max(most[i].force, force), torque: Math.max(most[i].torque, torque) };
    });
  }
  return most;
}

function overloads(inquiry: Inquiry): Warning[] {
  inquiry.rewind();
  const joints = inquiry.world.joints.filter(({ active, settings }) => active && settings.breakages.length > 0);
  if (joints.length === 0 || length(inquiry.world.settings.gravity) === 0) return [];
  const breakages = joints.map((joint) => settingsOf(joint).breakages);
  const suspects = lastingLoads(inquiry, joints).flatMap((load, i) => {
    const all = breakages[i].flatMap((each) => (['force', 'torque'] as const).map((kind) => ({ each, kind })));
    const { each, kind } = greatest(all, (one) => load[one.kind] / (one.each[one.kind] + 1e-9))!;
    return load[kind] > each[kind] + 1e-9 ? { joint: joints[i], load: load[kind], breakage: each, kind } : [];
  });
  if (suspects.length === 0) return [];
  // The rig itself may take the weight off, by a force or a release.
  inquiry.runFor(SETTLING.seconds);
  return suspects
    .filter(({ joint }) => joint.broken)
    .map(({ joint, load, breakage, kind }) => {
      const [carried, threshold] = [load, breakage[kind]].map((value) => effortText(value, kind === 'torque'));
      const text = `it will break under the rig's own weight: it carries ${carried}, and "${breakage.node}" breaks it above ${threshold}. Raise that, or lighten the load.`;
      const id = inquiry.idOf(joint);
      return { ...warn(id, 'breakage', text), mends: resizeWinch(inquiry, id, breakage.node) };
    });
}

/** An anchor in the gap between two bodies is taken as meant, and so is any on the world, which is everywhere. */
function strayAnchors({ nodes, start }: Graph): Problem[] {
  return [...nodes.values()].flatMap(({ id, type, values, status }) => {
    const ends = [values.a, values.b].filter((end) => typeof end === 'string');
    if (!type?.joint || status !== 'running' || ends.length < 2 || !values.attached || makerOf(id)) return [];
    const plan = type.joint.plan(values, start);
    if (plan.kind === 'coupling' || plan.kind === 'path') return [];
    // Where nothing turns, the anchor has no effect on the motion.
    if (plan.kind === 'frame' && !plan.free.some(isTurn)) return [];
    const bulks = ends.map((end) => new Bulk(nodes.get(end)!));
    const gapAt = (point: Vec3): number => Math.min(...bulks.map((bulk) => distance(bulk.nearestPoint(point), point)));
    const [gapA, gapB] = [gapAt(plan.frameA.position), gapAt(plan.frameB.position)];
    const gap = Math.max(gapA, gapB);
    const apart = distance(bulks[0].pose.position, bulks[1].pose.position);
    if (gap <= Math.max(apart, FAR * Math.min(...bulks.map(({ radius }) => radius)))) return [];
    const input = plan.kind === 'frame' ? 'anchor' : gapA > gapB ? 'anchorA' : 'anchorB';
    const text = `its anchor is ${figure(gap, 'length')} from the nearer of "${ends[0]}" and "${ends[1]}", so they will swing about a point in the air. Move the anchor to where they meet.`;
    return warn(id, input, text);
  });
}

/** A part that a lesson asks the student to wire is loose on purpose. */
function looseParts(rig: Rig): Problem[] {
  const asked = (rig.steps ?? []).flatMap(({ checks }) => checks).filter((check) => check.kind === 'wire');
  const wired = new Set([...rig.wires, ...asked].map(({ from }) => from && ownerOf(from)));
  return [...analyze(rig).nodes.values()]
    .filter(({ id, type, status }) => type?.type === 'part' && status === 'running' && !makerOf(id) && !wired.has(id))
    .map(({ id }) => problemOn(id, 'warning', undefined, 'it belongs to no body yet. Drag its wire onto one.'));
}

/** What the parts of one generator share is said once. */
function gathered(problems: readonly Warning[]): Warning[] {
  const groups = new Map<string, Warning[]>();
  for (const problem of problems) {
    const key = `${ownerOf(problem.node!)} ${problem.input}`;
    if (!groups.get(key)?.push(problem)) groups.set(key, [problem]);
  }
  return [...groups.values()].flatMap(([first, ...others]) => {
    const node = ownerOf(first.node!);
    const more = others.length > 0 ? ` The same goes for ${others.length} more of the parts of "${node}".` : '';
    return node === first.node ? [first, ...others] : { severity: first.severity, message: first.message + more, node };
  });
}

export function startWarnings(rig: Rig): Warning[] {
  const inquiry = Inquiry.atStart(rig);
  return gathered([
    ...overlapWarnings(inquiry),
    ...sunkenStruts(inquiry),
    ...overloads(inquiry),
    ...winchWarnings(inquiry),
    ...downhillWarnings(inquiry),
    ...weakMotorWarnings(inquiry),
    ...strayAnchors(analyze(rig)),
    ...looseParts(rig),
  ]);
}

// "Why isn't it moving?", from the plainest cause to those that take an experiment.
import { isTurn } from '../../engine/joints/definition.ts';
import { isDriving } from '../../engine/joints/readings.ts';
import { conjugate, multiply, toRotationVector } from '../../engine/math/quaternion.ts';
import { distance, length } from '../../engine/math/vector.ts';
import { isDynamic, type Linked } from '../../engine/mobility/tree.ts';
import type { GraphNode } from '../analysis/graph.ts';
import { DEGREE, figure } from '../catalog/quantities.ts';
import type { Rig } from '../document/rig.ts';
import type { RigSnapshot } from '../simulation/rig-simulation.ts';
import { downhillMotors } from './downhill.ts';
import { finding, type Finding } from './finding.ts';
import { mobilityOf } from './freedoms.ts';
import { Inquiry, isJoint, type Part } from './inquiry.ts';
import { mendOf } from './mend.ts';
import { stalledAims } from './still/aims.ts';
import { carrierOf } from './still/carriers.ts';
import { idleMotors } from './still/idle-motors.ts';
import { noFreedom } from './still/locked.ts';
import { atRest } from './still/resting.ts';
import { stalledMotors } from './still/stalled.ts';
import { leftOut, notDynamic, unwiredBody, unwiredMotor } from './still/unfinished.ts';
import { waitsForPlayer } from './still/waiting.ts';

const WATCH_SECONDS = 0.5;
/** In radians, and in radii of the body. A motor that is not at its cap moves its joint, however slowly. */
const STIRRED = { freely: 2e-3, driven: 1e-7 };
const MOST_FINDINGS = 3;

/** A motor stands for its joint, and a generator for the part of it that is likeliest to be meant. */
function partFor(inquiry: Inquiry, { id, outgoing }: GraphNode): Part | undefined {
  const ids = [id, ...inquiry.graph.nodes.keys()].filter((each) => each === id || each.startsWith(`${id}/`));
  const parts = ids.flatMap((each) => inquiry.partOf(each) ?? []);
  const joints = parts.filter(isJoint);
  return (
    inquiry.partOf(id) ??
    joints.find(({ stalled }) => stalled) ??
    joints.find(({ settings }) => settings.motors.length > 0) ??
    parts.find((part) => !isJoint(part) && isDynamic(part)) ??
    parts.at(0) ??
    outgoing.flatMap(({ to }) => inquiry.partOf(to.id) ?? []).at(0)
  );
}

/** How far it gets in the next moments, in words, or nothing if it stays. */
function motionOf(inquiry: Inquiry, part: Part): string | undefined {
  inquiry.rewind();
  const joints = inquiry.mechanismOf(part)?.joints ?? [];
  const body = isJoint(part) ? (part.b ?? part.a) : part;
  const freedoms = isJoint(part) ? part.freedoms.map((freedom) => ({ joint: part, freedom })) : [];
  const starts = freedoms.map(({ joint, freedom }) => joint.position(freedom));
  if (!body) return undefined;
  const { position, quaternion, radius } = body;
  let [slide, turn] = [0, 0];
  Array.from(inquiry.trial(WATCH_SECONDS), () => {
    freedoms.forEach(({ joint, freedom }, i) => {
      const moved = Math.abs(joint.position(freedom) - starts[i]);
      if (isTurn(freedom)) turn = Math.max(turn, moved);
      else slide = Math.max(slide, moved);
    });
    if (freedoms.length > 0) return;
    slide = Math.max(slide, distance(body.position, position));
    turn = Math.max(turn, length(toRotationVector(multiply(body.quaternion, conjugate(quaternion)))));
  });
  const least = joints.some(({ laws }) => laws.list.some(isDriving)) ? STIRRED.driven : STIRRED.freely;
  if (Math.max(slide / radius, turn) < least) return undefined;
  // A pin-slot both slides and turns. What is asked about is the way that its motor drives it.
  const driven = isJoint(part) ? part.settings.motors.at(0)?.freedom : undefined;
  const isSlide = driven && (isTurn(driven) ? turn : slide / radius) >= least ? !isTurn(driven) : slide / radius > turn;
  return isSlide ? `goes ${figure(slide, 'length')}` : `turns ${figure(turn / DEGREE, 'angle')}`;
}

/** The answers about the machine that a load lies on. */
function throughCarrier(inquiry: Inquiry, part: Part, load: Linked): Finding[] {
  const carrier = carrierOf(inquiry, load);
  if (!carrier) return [];
  const opening = `${inquiry.name(part)} rides on ${inquiry.name(carrier)}.`;
  inquiry.rewind();
  return diagnose(inquiry, inquiry.graph.nodes.get(inquiry.idOf(carrier))!, false)
    .filter(({ cause }) => cause !== 'moving' && cause !== 'balance')
    .map((each, i) => (i === 0 ? { ...each, details: [opening, ...each.details] } : each));
}

function diagnose(inquiry: Inquiry, node: GraphNode, paused: boolean): Finding[] {
  const unjoined = unwiredBody(inquiry, node);
  if (unjoined.length > 0) return unjoined;
  if (node.status !== 'running') return [leftOut(inquiry, node)];
  const part = partFor(inquiry, node);
  if (!part) {
    const unwired = node.type!.family === 'motor' ? unwiredMotor(inquiry, inquiry.world.joints, node) : [];
    return unwired.length > 0 ? unwired : [finding('unwired', `${inquiry.name(node.id)} acts on no body or joint.`)];
  }
  const name = inquiry.name(part);
  if (isJoint(part) && !part.active) {
    const waiting = waitsForPlayer(inquiry, inquiry.idOf(part), `${name} is not attached. It`, 'attach');
    if (!part.attached && !part.broken && waiting.length > 0) return waiting;
    const state = part.broken ? 'has broken' : part.attached ? 'is switched off' : 'is not attached';
    const mends = part.attached ? mendOf('Switch it on', inquiry.set(part, 'enabled', true)) : [];
    const details = part.broken ? ['Select it and ask “Why did it break?” for the load and its cause.'] : [];
    return [
      finding('left-out', `${name} ${state}, so it does nothing.`, { nodes: [inquiry.idOf(part)], details, mends }),
    ];
  }

  const motion = motionOf(inquiry, part);
  const moving = paused
    ? finding('paused', 'The run is paused.', { details: [`Once it plays, ${name} ${motion} in half a second.`] })
    : finding('moving', `It is moving: ${name} ${motion} in the next half second.`);
  inquiry.rewind();
  const linked = inquiry.mechanismOf(part);
  if (!linked) return [motion ? moving : notDynamic(inquiry, isJoint(part) ? (part.b ?? part.a)! : part)];

  const mobility = mobilityOf(inquiry.simulation, linked);
  // A body that is fixed to a kinematic one has no freedom, and moves all the same.
  if (mobility && !mobility.moves(part) && !motion) {
    const latches = linked.joints
      .filter(({ freedoms }) => freedoms.length === 0)
      .flatMap((joint) =>
        waitsForPlayer(inquiry, inquiry.idOf(joint), `${inquiry.name(joint)} holds it, and`, 'release'),
      );
    return latches.length > 0 ? latches : [noFreedom(inquiry, linked, mobility, part)];
  }
  const downhill = downhillMotors(inquiry, linked);
  if (downhill.length > 0) return downhill;
  const isNear = (joint: Part): boolean => isJoint(joint) && (joint === part || [joint.a, joint.b].includes(null));
  const likeliest = linked.joints.toSorted((a, b) => +(b === part) - +(a === part) || +isNear(b) - +isNear(a));
  const faults = [
    ...unwiredMotor(inquiry, likeliest),
    ...stalledMotors(inquiry, linked),
    ...stalledAims(inquiry, likeliest),
  ];
  if (faults.length > 0) return faults;
  const carried = linked.joints.length === 0 ? throughCarrier(inquiry, part, linked) : [];
  // A load that sinks with a stalled lift does move, but not as it should.
  if (motion ? carried.at(0)?.cause === 'stalled' : carried.length > 0) return carried;
  if (motion) return [moving];
  inquiry.runFor(WATCH_SECONDS);
  const idle = idleMotors(inquiry, { ...linked, joints: likeliest });
  const held = atRest(inquiry, linked, mobility?.floats ?? false);
  // With a motor that asks for nothing, only a stop is worth a second mention.
  return [...idle, ...held.filter(({ cause }) => idle.length === 0 || cause === 'stop')];
}

/** About the node `id` at the `moment` of a run of `rig`. The likeliest answer comes first. */
export function whyStill(rig: Rig, moment: RigSnapshot, id: string, paused = false): Finding[] {
  const inquiry = new Inquiry(rig, moment);
  const node = inquiry.graph.nodes.get(id);
  if (!node) return [finding('left-out', `There is no node ${inquiry.name(id)} in the run.`)];
  const findings = diagnose(inquiry, node, paused);
  return [...new Map(findings.map((each) => [each.headline, each])).values()].slice(0, MOST_FINDINGS);
}

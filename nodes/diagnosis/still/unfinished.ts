// What the graph alone shows: nodes that are left out, wires that were never connected, and bodies that cannot move.
import type { Body, Joint } from '../../../engine/index.ts';
import { distance, type Vec3 } from '../../../engine/math/vector.ts';
import type { GraphNode } from '../../analysis/graph.ts';
import { whyNotConnect } from '../../analysis/why-not-connect.ts';
import { makerOf, ownerOf } from '../../document/address.ts';
import { finding, greatest, type Finding } from '../finding.ts';
import type { Inquiry } from '../inquiry.ts';
import { mendOf } from '../mend.ts';

const ownNodes = ({ graph }: Inquiry): GraphNode[] =>
  [...graph.nodes.values()].filter(({ id }) => makerOf(id) === undefined);

const isJoined = (body: GraphNode): boolean => body.outgoing.some(({ to }) => to.type!.joint);

const lacksBody = ({ type, incoming, status }: GraphNode): boolean =>
  type?.joint !== undefined &&
  type.joint.kind !== 'coupling' &&
  (status === 'idle' || status === 'running') &&
  !incoming.some(({ inputName }) => inputName === 'b') &&
  incoming.every(({ inputName, from }) => inputName !== 'a' || from.values.motion === 'static');

function wireBody(inquiry: Inquiry, joint: GraphNode, body: GraphNode | undefined): Finding {
  const name = inquiry.name(joint.id);
  return finding('unwired', `${name} holds nothing that can move: no body is wired to its B.`, {
    details: body ? [`${inquiry.name(body.id)} is joined to nothing.`] : [],
    nodes: body ? [joint.id, body.id] : [joint.id],
    mends: body
      ? mendOf(`Wire ${inquiry.name(body.id)} to ${name}`, {
          do: 'connect',
          from: `${body.id}.body`,
          to: `${joint.id}.b`,
        })
      : [],
  });
}

/** A joint that lacks a body, or a loose body beside such a joint. */
export function unwiredBody(inquiry: Inquiry, node: GraphNode): Finding[] {
  const loose = ownNodes(inquiry).filter(
    (each) =>
      each.type?.type === 'body' && each.status === 'running' && each.values.motion === 'dynamic' && !isJoined(each),
  );
  const joint = loose.includes(node) ? ownNodes(inquiry).find(lacksBody) : node;
  if (!joint || !lacksBody(joint)) return [];
  const anchor = (joint.values.anchor ?? [0, 0, 0]) as Vec3;
  const nearest = greatest(loose, ({ values }) => -distance(values.position as Vec3, anchor));
  return [wireBody(inquiry, joint, joint === node ? nearest : node)];
}

/** A motor that feeds no joint, or that is muted, while these joints have none. The likeliest joint comes first. */
export function unwiredMotor(inquiry: Inquiry, joints: readonly Joint[], only?: GraphNode): Finding[] {
  const { rig } = inquiry;
  const ids = joints.filter(({ freedoms }) => freedoms.length > 0).map((joint) => inquiry.idOf(joint));
  return (only ? [only] : ownNodes(inquiry).filter(({ type }) => type?.family === 'motor')).flatMap((motor) => {
    const fed = rig.wires.filter(({ from }) => ownerOf(from) === motor.id).map(({ to }) => ownerOf(to));
    if (motor.status !== 'running' && fed.some((id) => ids.includes(id))) return leftOut(inquiry, motor);
    if (motor.status !== 'running' || fed.length > 0) return [];
    const from = `${motor.id}.motor`;
    const joint = ids.find(
      (id) =>
        !inquiry.graph.nodes.get(id)!.incoming.some(({ inputName }) => inputName === 'motor') &&
        !whyNotConnect(rig, from, `${id}.motor`),
    );
    if (!joint && !only) return [];
    return finding('unwired', `${inquiry.name(motor.id)} drives nothing: it was never wired to a joint.`, {
      nodes: joint ? [motor.id, joint] : [motor.id],
      mends: joint ? mendOf(`Wire it to ${inquiry.name(joint)}`, { do: 'connect', from, to: `${joint}.motor` }) : [],
    });
  });
}

export function leftOut(inquiry: Inquiry, node: GraphNode): Finding {
  const culprit = inquiry.graph.nodes.get(node.blockedBy ?? node.id)!;
  const isMuted = culprit.status === 'muted';
  return finding('left-out', `${inquiry.name(culprit.id)} is ${isMuted ? 'muted' : 'left out of the run'}.`, {
    details: culprit.problems.map(({ message }) => message),
    nodes: [culprit.id],
    mends: isMuted && !makerOf(culprit.id) ? mendOf('Unmute it', { do: 'mute', node: culprit.id, muted: false }) : [],
  });
}

/** For a body that is not dynamic. */
export function notDynamic(inquiry: Inquiry, body: Body): Finding {
  const [id, name] = [inquiry.idOf(body), inquiry.name(body)];
  const { values } = inquiry.graph.nodes.get(id)!;
  if (body.frozen)
    return finding('left-out', `${name} is frozen: its motion grew too large to compute.`, { nodes: [id] });
  if (!values.present) {
    const mends = mendOf('Make it present', inquiry.set(id, 'present', true));
    return finding('left-out', `${name} is not present.`, { nodes: [id], mends });
  }
  const headline =
    body.settings.motion === 'static'
      ? `${name} is static: no force moves it.`
      : `${name} is kinematic: no force moves it, and it is told to stay.`;
  const hasMesh = body.parts.some(({ shape }) => shape.type === 'mesh');
  return finding('static', headline, {
    details: hasMesh ? ['A mesh has no mass, so it cannot be dynamic. Use a hull.'] : [],
    nodes: [id],
    mends: hasMesh ? [] : mendOf('Make it dynamic', inquiry.set(id, 'motion', 'dynamic')),
  });
}

// Motors that ask for no motion: they wait for the player, have arrived, or were never told anything.
import type { Linked } from '../../../engine/mobility/tree.ts';
import type { GraphNode } from '../../analysis/graph.ts';
import { figure } from '../../catalog/quantities.ts';
import { makerOf } from '../../document/address.ts';
import { effortText, finding, positionText, type Finding } from '../finding.ts';
import type { Inquiry } from '../inquiry.ts';
import { mendOf } from '../mend.ts';
import { drivesOf, errandOf, type Drive } from './drives.ts';
import { waitsForPlayer } from './waiting.ts';

function untold(inquiry: Inquiry, node: GraphNode, { joint, motor, angular }: Drive): Finding[] {
  const [name, nodes] = [inquiry.name(node.id), [node.id]];
  if (motor.mode === 'spring') {
    const hasGains = Boolean(motor.stiffness || motor.frequency || motor.damping);
    const mends = mendOf('Give it a frequency of 2 Hz', inquiry.set(node.id, 'frequency', 2));
    return hasGains ? [] : [finding('idle', `${name} is a spring with no stiffness.`, { nodes, mends })];
  }
  const holding = `It holds ${inquiry.name(joint)} with ${effortText(Math.abs(joint.effort(motor.freedom)), angular)}.`;
  if (motor.mode === 'servo' && motor.speed !== 0) {
    const headline = `${name} has reached its target of ${positionText(motor.target, angular)}.`;
    return [finding('idle', headline, { nodes, details: [holding] })];
  }
  const source = node.incoming.find(({ inputName }) => inputName === 'speed')?.from.id;
  if (source) {
    const headline = `${name} is told to stand still: ${inquiry.name(source)} gives it a speed of 0.`;
    return [finding('idle', headline, { nodes: [source, node.id], details: [holding] })];
  }
  const loose = [...inquiry.graph.nodes.values()].find(
    ({ id, type, outgoing, status }) =>
      ['keyAxis', 'knob'].includes(type?.type ?? '') && status === 'running' && outgoing.length === 0 && !makerOf(id),
  );
  if (loose) {
    const wire = { from: `${loose.id}.value`, to: `${node.id}.speed` };
    return [
      finding('unwired', `${name} has a speed of 0, and ${inquiry.name(loose.id)} is wired to nothing.`, {
        nodes: [loose.id, node.id],
        mends: mendOf(`Wire it to the speed of ${name}`, { do: 'connect', ...wire }),
      }),
    ];
  }
  const speed = angular ? 90 : 0.5;
  const label = `Set its speed to ${figure(speed, angular ? 'angularSpeed' : 'speed')}`;
  return [
    finding('idle', `${name} has a speed of 0, so it acts as a brake.`, {
      nodes,
      details: [holding],
      mends: mendOf(label, inquiry.set(node.id, 'speed', speed)),
    }),
  ];
}

export function idleMotors(inquiry: Inquiry, linked: Linked): Finding[] {
  const drives = drivesOf(linked);
  const fed = linked.joints.flatMap((joint) => inquiry.graph.nodes.get(inquiry.idOf(joint))!.incoming);
  const motors = new Set(fed.filter(({ inputName }) => inputName === 'motor').map(({ from }) => from));
  return [...motors].flatMap((node) => {
    const drive = drives.find(({ motor }) => motor.node === node.id);
    if (drive && drive.motor.mode !== 'spring' && errandOf(drive) !== 0) return [];
    const name = inquiry.name(node.id);
    const waiting = waitsForPlayer(inquiry, node.id, name);
    if (waiting.length > 0) return waiting;
    if (drive) return untold(inquiry, node, drive);
    if (node.values.orientation !== null && node.values.enabled) return [];
    return finding('idle', `${name} is switched off.`, {
      nodes: [node.id],
      mends: mendOf('Switch it on', inquiry.set(node.id, 'enabled', true)),
    });
  });
}

// An edit may change numbers that were on a card already, or bring a node with it. That is put in words.
import { analyze } from '../../nodes/analysis/analyze.ts';
import type { GraphNode } from '../../nodes/analysis/graph.ts';
import { viewRig } from '../../nodes/analysis/rig-view.ts';
import { ownerOf } from '../../nodes/document/address.ts';
import { sameJson } from '../../nodes/document/json.ts';
import { nodeById, wiresInto } from '../../nodes/document/lookup.ts';
import type { Rig, RigNode } from '../../nodes/document/rig.ts';
import { ropeTravel } from '../../nodes/editing/rope-travel.ts';
import { steers } from '../../nodes/editing/steering.ts';
import { typeset } from '../why/typeset.ts';
import { formatSetting, inWords } from './format.ts';

/** Which of `names` on the card of the node `id` differ, as "“spring” now has damping 5 N·s/m". */
function changeOf(before: Rig, after: Rig, id: string, names: readonly string[]): string | undefined {
  const [was, now] = [before, after].map((rig) => viewRig(rig).node(id));
  if (!was || !now) return undefined;
  const changes = now.inputs.flatMap(({ name, label, value, unit, onCard }, index) =>
    onCard && names.includes(name) && typeof value === 'number' && value !== was.inputs[index].value
      ? `${label.toLowerCase()} ${inWords(formatSetting(value, unit))}`
      : [],
  );
  return changes.length === 0 ? undefined : `“${now.node.label ?? now.id}” now has ${changes.join(' and ')}`;
}

function ropeWords(before: Rig, after: Rig, rope: string): string | undefined {
  const winches = wiresInto(before, rope).flatMap(({ from, to }) => (to === `${rope}.motor` ? ownerOf(from) : []));
  const changes = winches.flatMap((id) => changeOf(before, after, id, ['maxForce']) ?? []);
  return changes.map((change) => `So that a heavy load can snap the rope, ${change}.`).join(' ') || undefined;
}

function steeringWords(before: Rig, after: Rig, input: string): string | undefined {
  const isNew = ({ id }: GraphNode) => nodeById(before, id)?.params.freedom !== 'ry';
  const motor = analyze(after)
    .nodes.get(ownerOf(input))
    ?.incoming.find(({ from }) => steers(from) && isNew(from));
  return (
    motor &&
    `“${motor.from.source.label ?? motor.from.id}” is a servo that steers this wheel. Wire a Key axis to its Target.`
  );
}

/** For a new wire into `input`. */
export function refitWords(before: Rig, after: Rig, input: string): string | undefined {
  const type = viewRig(after).node(ownerOf(input))?.node.type;
  if (type === 'rope') return ropeWords(before, after, ownerOf(input));
  if (type === 'wheel') return steeringWords(before, after, input);
  const change = type === 'spring' ? changeOf(before, after, ownerOf(input), ['stiffness', 'damping']) : undefined;
  return change && `To suit its load, ${change}.`;
}

/** For a limit that was added to halt a winch. */
function haltWords(rig: Rig, { id, params }: RigNode): string {
  const graph = analyze(rig);
  const { guide, stop } = ropeTravel(graph.nodes.get(id)!.outgoing[0].to, graph)!;
  const [min, max] = [params.min, params.max].map((length) => inWords(formatSetting(Number(length), 'm')));
  return `Added “${id}”, which keeps the rope between ${min} and ${max} long. Without it, the winch would snap the rope when “${nodeById(rig, guide)?.label ?? guide}” reaches its ${stop}.`;
}

/** For what `keepFitted` has made of the `edited` rig. */
export function followWords(edited: Rig, fitted: Rig): string | undefined {
  if (fitted === edited) return undefined;
  const kept = new Set(fitted.nodes);
  const touched = edited.nodes.filter((node) => !kept.has(node));
  const toSuit = (aim: string, ...names: string[]): string[] => {
    const changes = touched.flatMap(({ id }) => changeOf(edited, fitted, id, names) ?? []);
    return changes.length > 0 ? [`To ${aim}, ${changes.join(', and ')}.`] : [];
  };
  const rope = touched.find(({ type }) => type === 'rope');
  const sentences = [
    ...toSuit('suit the travel', 'min', 'max'),
    ...fitted.nodes.slice(edited.nodes.length).map((limit) => haltWords(fitted, limit)),
    ...toSuit('bear the jerk of the winch as it starts and turns round', 'force', 'maxForce'),
  ];
  if (rope)
    sentences.unshift(
      sameJson(rope.params.anchorB, nodeById(fitted, rope.id)!.params.anchorB)
        ? 'The rope’s hook moves, to leave some rope at the top.'
        : 'The rope is tied afresh, to the top of the body that slides.',
    );
  for (const { id } of touched) if (!nodeById(fitted, id)) sentences.push(`Your limit takes the place of “${id}”.`);
  return typeset(sentences.join(' ')) || undefined;
}

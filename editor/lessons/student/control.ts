// A check on a reading names a result. What the student must change to get it is named only in the step's words.
import { viewRig } from '../../../nodes/analysis/rig-view.ts';
import { joinAddress, ownerOf } from '../../../nodes/document/address.ts';
import type { Rig } from '../../../nodes/document/rig.ts';
import type { Check, Step } from '../../../nodes/document/step.ts';
import { EDITING_KINDS } from '../../../nodes/lessons/checker.ts';
import { nodesMeant } from '../../../nodes/lessons/subjects.ts';

const wordsOf = (text: string): string =>
  ` ${
    text
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join(' ') ?? ''
  } `;

/** `id`, and then the nodes that wires lead to from it, nearest first. */
function outwardsFrom(rig: Rig, id: string): Set<string> {
  const pairs = rig.wires.map(({ from, to }) => [ownerOf(from), ownerOf(to)]);
  const reached = new Set([id]);
  for (const node of reached)
    for (const pair of pairs) if (pair.includes(node)) pair.forEach((end) => reached.add(end));
  return reached;
}

/**
 * The address of the value that the task, or else the hint, names first. Of namesakes it is that of a node which is
 * named too, and then the one nearest the reading. A step that checks an edit has pointed at its control already.
 */
export function controlFor(
  rig: Rig,
  { task = '', hint = '', checks }: Step,
  { node, socket }: Check,
): string | undefined {
  const subject = nodesMeant(rig, node).at(-1);
  if (!subject || checks.some(({ kind }) => EDITING_KINDS.includes(kind))) return undefined;
  const [view, words] = [viewRig(rig), wordsOf(`${task} ${hint}`)];
  // "Until its speed is 2 m/s" names the reading, though a motor has a Speed too.
  const result = subject.outputs.find(({ name }) => name === socket)?.label;
  const ids = new Set([...outwardsFrom(rig, ownerOf(subject.id)), ...rig.nodes.map(({ id }) => id)]);
  const named = [...ids].flatMap((id) => {
    const { inputs = [], node: owner } = view.node(id) ?? {};
    const isNamed = Number(words.includes(wordsOf(owner?.label ?? id)));
    return inputs
      .filter(({ link, wired, applies, label }) => applies && !link && !wired && label !== result && label.length > 1)
      .map(({ name, label }) => ({ address: joinAddress(id, name), at: words.indexOf(wordsOf(label)), label, isNamed }))
      .filter(({ at }) => at >= 0);
  });
  // "Damping ratio" is not "Damping".
  return named.sort((a, b) => a.at - b.at || b.label.length - a.label.length || b.isNamed - a.isNamed)[0]?.address;
}

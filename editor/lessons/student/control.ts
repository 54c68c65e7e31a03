// What a step names only in its words: the value to change to get a reading, or the reading that a question is about.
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

/** A question that is to be worked out must not have its answer pointed at. */
const LOOKING = / (read|measure|look) /;

/** The address of the reading that a question has the student look up, if its words leave no doubt which it is. */
export function readingFor(rig: Rig, { task = '' }: Step, { text = '' }: Check): string | undefined {
  const [view, words] = [viewRig(rig), wordsOf(`${task} ${text}`)];
  if (!LOOKING.test(words)) return undefined;
  const named = rig.nodes.flatMap(({ id, label: name = id }) =>
    (view.node(id)?.outputs ?? [])
      .filter(({ reading, applies, label }) => reading && applies && words.includes(wordsOf(label)))
      .map((output) => ({ address: joinAddress(id, output.name), isNamed: words.includes(wordsOf(name)) })),
  );
  const meant = named.length > 1 ? named.filter(({ isNamed }) => isNamed) : named;
  return meant.length === 1 ? meant[0].address : undefined;
}

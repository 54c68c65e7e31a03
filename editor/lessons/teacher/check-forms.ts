// What the form for a check offers, and what it warns of.
import type { InputView, OutputView } from '../../../nodes/analysis/node-view.ts';
import { NODE_TYPES } from '../../../nodes/catalog/node-types.ts';
import type { Rig } from '../../../nodes/document/rig.ts';
import type { Check, CheckKind } from '../../../nodes/document/step.ts';
import { holdsIn, isQuestion } from '../../../nodes/lessons/checker.ts';
import { readsAtStart } from '../../../nodes/lessons/reads-at-start.ts';
import { anyOf } from '../../../nodes/lessons/subjects.ts';
import { findCommand } from '../../commands/table.ts';
import { selection } from '../../state/selection.ts';
import { socketOf, specimenOf } from '../check-words.ts';
import { PANELS } from '../panels.ts';
import { needOf, readingsOf } from '../../inspector/reading-order.ts';

export interface Option {
  readonly value: string;
  readonly label: string;
}

/** Each completes "The student…". A line is drawn between the lists. */
export const KIND_MENU: readonly (readonly (readonly [CheckKind, string])[])[] = [
  [
    ['value', 'Sets a value'],
    ['reading', 'Gets a reading to a value'],
    ['dragged', 'Drags a body'],
  ],
  [
    ['number', 'Answers with a number'],
    ['choice', 'Chooses an answer'],
  ],
  [
    ['exists', 'Adds a node'],
    ['wire', 'Wires two nodes'],
    ['type', 'Changes a joint’s type'],
    ['gone', 'Deletes a node'],
  ],
  [
    ['selected', 'Selects a node'],
    ['plotted', 'Plots a reading'],
    ['opened', 'Opens a panel or an overlay'],
    ['command', 'Uses a command'],
  ],
];

const CHECKABLE: readonly string[] = ['number', 'vector', 'flag', 'choice', 'key', 'text', 'color'];

export const JOINT_TYPES: readonly Option[] = NODE_TYPES.filter(({ joint }) => joint).map(({ type, title }) => ({
  value: type,
  label: title,
}));

/** The rig's own nodes that suit the kind, and then the types, for nodes that the student adds. */
export function subjectOptions(rig: Rig, kind?: CheckKind): Option[] {
  const suits = (subject: string) => {
    const view = specimenOf(rig, subject);
    if (kind === 'dragged') return view?.node.type === 'body' || view?.type?.generator !== undefined;
    if (kind === 'type') return view?.family === 'joint';
    return kind === 'reading' || kind === 'plotted' ? view?.outputs.some(({ reading }) => reading) : view !== undefined;
  };
  const own = rig.nodes.map(({ id, label }) => ({ value: id, label: label ?? id }));
  const types = NODE_TYPES.map(({ type, title }) => ({ value: anyOf(type), label: `Any ${title.toLowerCase()}` }));
  return [...(kind === 'exists' ? [] : own), ...types].filter(({ value }) => suits(value));
}

function socketsFor(rig: Rig, { kind, node }: Check): (InputView | OutputView)[] {
  const view = specimenOf(rig, node);
  const inputs = view?.inputs ?? [];
  if (kind === 'wire') return inputs.filter(({ timing }) => timing !== 'fixed');
  if (kind === 'value')
    return inputs.filter((input) => !input.link && !input.trigger && CHECKABLE.includes(input.kind));
  return view ? readingsOf(view) : [];
}

/** A reading that cannot change is still offered, since a student may yet add what it needs. */
export function socketOptions(rig: Rig, check: Check): Option[] {
  const view = check.kind === 'reading' || check.kind === 'plotted' ? specimenOf(rig, check.node) : undefined;
  return socketsFor(rig, check).map(({ name, label }) => {
    const need = view && needOf(view, name);
    return { value: name, label: need ? `${label} (needs a ${need})` : label };
  });
}

/** The check on another socket, without the bounds that were meant for the last. */
export function onSocket(rig: Rig, { kind, node, from, text }: Check, name?: string): Check {
  const bare = { kind, node, from, text };
  const sockets = socketsFor(rig, bare);
  const main = sockets.find((each) => each.onCard && each.kind === 'number') ?? sockets.at(0);
  const socket =
    sockets.find((each) => each.name === name) ?? (kind === 'wire' || kind === 'plotted' ? undefined : main);
  if (!socket || (kind !== 'value' && kind !== 'reading')) return { ...bare, socket: socket?.name };
  const input = 'link' in socket ? socket : undefined;
  const is = socket.kind === 'flag' ? !input?.value : input?.choices?.find(({ value }) => value !== input.value)?.value;
  return { ...bare, socket: socket.name, is };
}

/** A task names first the value to set, and last the reading that it leads to. The selected node wins a tie. */
function namedIn(task: string, rig: Rig, kind: 'value' | 'reading'): Check | undefined {
  const wordsOf = (text: string) => ` ${text.toLowerCase().replace(/[^\p{L}]+/gu, ' ')} `;
  const named = rig.nodes.flatMap(({ id: node }) =>
    socketsFor(rig, { kind, node }).flatMap(({ name, label }) => {
      const at = wordsOf(task).indexOf(wordsOf(label));
      return at < 0 ? [] : { node, name, rank: (kind === 'value' ? at : -at) - (selection.value.has(node) ? 0.5 : 0) };
    }),
  );
  const best = named.toSorted((a, b) => a.rank - b.rank).at(0);
  return best && onSocket(rig, { kind, node: best.node }, best.name);
}

/** It is about what the task names, or else the selected node, if that suits. */
export function newCheck(rig: Rig, kind: CheckKind, task = ''): Check {
  const named = (kind === 'value' || kind === 'reading') && namedIn(task, rig, kind);
  if (named) return named;
  if (kind === 'number') return { kind };
  if (kind === 'choice') return { kind, choices: ['Yes', 'No'], is: 'Yes' };
  if (kind === 'command') return { kind, command: 'run.restart' };
  if (kind === 'opened') return { kind, is: PANELS[0].name };
  const options = subjectOptions(rig, kind);
  const node = (options.find(({ value }) => selection.value.has(value)) ?? options[0]).value;
  if (kind === 'type')
    return { kind, node, is: JOINT_TYPES.find(({ value }) => value !== specimenOf(rig, node)?.node.type)?.value };
  return kind === 'value' || kind === 'reading' ? onSocket(rig, { kind, node }) : { kind, node };
}

/** In seconds: longer than a bounce takes to pass through a narrow range. */
const SETTLED = 1;

export const mayPassByChance = ({ kind, min, max, hold }: Check): boolean =>
  kind === 'reading' && min !== undefined && max !== undefined && !hold;

/** A reading that gets its second bound is meant to stay between them, unless the teacher then says otherwise. */
export function withBound(check: Check, bound: 'min' | 'max', value: number | undefined): Check {
  const bounded = { ...check, [bound]: value, is: undefined };
  return mayPassByChance(bounded) && !mayPassByChance(check) ? { ...bounded, hold: SETTLED } : bounded;
}

export const boundsCross = ({ min = -Infinity, max = Infinity }: Check): boolean => min > max;

/** Why a check could never be met, or would be met by doing nothing. */
function flawOf(
  rig: Rig,
  check: Check,
  earlier: readonly Check[],
  startsMet: (check: Check) => boolean,
): string | undefined {
  const { kind, node, from, socket, min, max, is, command } = check;
  const lost = [node, from].find((subject) => subject !== undefined && !specimenOf(rig, subject));
  const mayChange = earlier.some((other) => other.kind === 'type' || other.kind === 'command');
  if (lost !== undefined && kind !== 'exists' && !mayChange) return `The rig has no node “${lost}”. Choose another.`;
  if (socket !== undefined && !socketOf(rig, check) && !mayChange)
    return `That node has no “${socket}”. Choose another.`;
  const isSetEarlier = earlier.some((other) => other.kind === 'value' && other.node === node);
  if (kind === 'value' && socketOf(rig, check)?.applies === false && !isSetEarlier && !mayChange)
    return 'Students will not see this value: the node’s other settings make it have no effect.';
  if (command !== undefined && !findCommand(command)) return `There is no command “${command}”. Choose another.`;
  if (isQuestion(check) && !check.text) return 'Write the question.';
  if (kind === 'choice' && !check.choices?.includes(String(is))) return 'Mark the right answer.';
  if (boundsCross(check)) return 'No number fits: the least is above the most.';
  const isOpen = min === undefined && max === undefined && is === undefined && socketOf(rig, check)?.kind !== 'flag';
  if (isOpen && kind === 'number') return 'Give the right answer.';
  if (isOpen && (kind === 'value' || kind === 'reading')) return 'Say what it must be, or anything will pass.';
  const isUndoneEarlier = earlier.some(
    (other) => other.kind === kind && other.node === node && other.socket === socket,
  );
  if (holdsIn(rig, check) && !isUndoneEarlier)
    return 'This is true already, so students would have nothing to do. Put the rig back as they should find it.';
  if (!isUndoneEarlier && startsMet(check))
    return 'This is true as the run starts, so students could pass by doing nothing. Give “Held for” a time, or ask for another value.';
  return undefined;
}

/** By step, and then by check. */
export function flawsOf(rig: Rig): (string | undefined)[][] {
  const { steps = [] } = rig;
  const startsMet = readsAtStart(rig);
  return steps.map(({ checks }, index) => {
    const earlier = steps.slice(0, index).flatMap((step) => step.checks);
    return checks.map((check, place) => flawOf(rig, check, [...earlier, ...checks.slice(0, place)], startsMet));
  });
}

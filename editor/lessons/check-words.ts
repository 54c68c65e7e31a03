// Checks in plain words. Names are between ** and **, as in a step's own text.
import type { InputView, NodeView, OutputView } from '../../nodes/analysis/node-view.ts';
import { findNodeType } from '../../nodes/catalog/node-types.ts';
import { addNode } from '../../nodes/document/edits.ts';
import { EMPTY_RIG, type Rig } from '../../nodes/document/rig.ts';
import type { Check, Step } from '../../nodes/document/step.ts';
import { nodesMeant, typeIn } from '../../nodes/lessons/subjects.ts';
import { findCommand } from '../commands/table.ts';
import { formatSetting, inWords } from '../fields/format.ts';
import { nameOf } from '../state/resolved.ts';
import { PANELS } from './panels.ts';
import { roundFigure } from './round-figure.ts';

const bold = (name: string) => `**${name}**`;
const typeTitle = (type: string) => (findNodeType(type)?.title ?? type).toLowerCase();
const withArticle = (noun: string): string => `${/^[aeio]/.test(noun) ? 'an' : 'a'} ${noun}`;

/** A node that the subject means. For a type of which the rig has none yet, a new one stands in. */
export function specimenOf(rig: Rig, subject: string | undefined): NodeView | undefined {
  const type = subject && typeIn(subject);
  return (
    nodesMeant(rig, subject).at(0) ?? (type ? nodesMeant(addNode(EMPTY_RIG, { type }).rig, subject)[0] : undefined)
  );
}

export function socketOf(rig: Rig, { kind, node, socket }: Check): InputView | OutputView | undefined {
  const view = specimenOf(rig, node);
  return (kind === 'value' || kind === 'wire' ? view?.inputs : view?.outputs)?.find(({ name }) => name === socket);
}

function subjectWords(rig: Rig, subject: string | undefined, otherwise = 'anything'): string {
  if (subject === undefined) return otherwise;
  const [type, view] = [typeIn(subject), nodesMeant(rig, subject).at(0)];
  return type === undefined ? bold(view ? nameOf(view) : subject) : withArticle(typeTitle(type));
}

function wantedWords({ kind, is, min, max }: Check, socket: InputView | OutputView | undefined): string {
  const figure = (value: number) => inWords(formatSetting(value, socket?.unit));
  const isSwitch = socket !== undefined && 'link' in socket;
  if (socket?.kind === 'flag')
    return String(is ?? true) === 'true' ? (isSwitch ? 'on' : 'yes') : isSwitch ? 'off' : 'no';
  if (is !== undefined) return (isSwitch && socket.choices?.find(({ value }) => value === is)?.label) || String(is);
  if (min === undefined) return `${figure(max ?? Infinity)} or less`;
  if (max === undefined) return `${figure(min)} or more`;
  const aim = min === max ? min : kind === 'value' ? roundFigure(min, max) : undefined;
  return aim === undefined ? `between ${figure(min)} and ${figure(max)}` : figure(aim);
}

/** The play button's title follows the run. */
export const commandTitle = (id: string): string =>
  id === 'run.play' ? 'Play or Pause' : (findCommand(id)?.title ?? id);

function partsOf(rig: Rig, check: Check) {
  const [subject, socket] = [subjectWords(rig, check.node), socketOf(rig, check)];
  const label = bold([socket?.label ?? check.socket, check.axis].filter(Boolean).join(' '));
  return { subject, socket, label, type: typeIn(check.node ?? '') };
}

const panelWords = ({ is }: Check) => bold(PANELS.find(({ name }) => name === is)?.title ?? String(is));
const commandWords = ({ command = '' }: Check) =>
  bold(`${findCommand(command)?.group ?? 'the command'} › ${commandTitle(command)}`);

function sentence(rig: Rig, check: Check): string {
  const { subject, socket, label, type } = partsOf(rig, check);
  switch (check.kind) {
    case 'exists':
      return type && (check.min ?? 1) > 1 ? `Have ${check.min} ${typeTitle(type)} nodes` : `Add ${subject}`;
    case 'gone':
      return `Delete or mute ${type ? `every ${typeTitle(type)}` : subject}`;
    case 'type':
      return `Change ${subject} to ${bold(findNodeType(String(check.is))?.title ?? String(check.is))}`;
    case 'wire':
      return `Wire ${subjectWords(rig, check.from)} to ${check.socket ? `${label} of ` : ''}${subject}`;
    case 'value':
      return `Set ${label} of ${subject} to ${wantedWords(check, socket)}`;
    case 'reading':
      return `${label} of ${subject} reads ${wantedWords(check, socket)}${check.hold ? ` for ${check.hold} s` : ''}`;
    case 'dragged':
      return `Drag ${subjectWords(rig, check.node, 'a body')} while the rig plays`;
    case 'selected':
      return `Select ${subject}`;
    case 'plotted':
      return `Plot ${check.socket ? label : 'a reading'}${check.node ? ` of ${subject}` : ''}`;
    case 'opened':
      return `Show ${panelWords(check)}`;
    case 'command':
      return `Use ${commandWords(check)}`;
    case 'number':
      return 'Answer with a number';
    case 'choice':
      return 'Choose an answer';
  }
}

/** What is so once the check is met. Undefined where the instruction is in that form already, or is a question. */
function statement(rig: Rig, check: Check): string | undefined {
  const { subject, socket, label, type } = partsOf(rig, check);
  switch (check.kind) {
    case 'exists':
      return `The rig has ${type && (check.min ?? 1) > 1 ? `${check.min} ${typeTitle(type)} nodes` : subject}`;
    case 'gone':
      return `${type ? `Every ${typeTitle(type)}` : subject} is deleted or muted`;
    case 'type':
      return `The type of ${subject} is ${bold(findNodeType(String(check.is))?.title ?? String(check.is))}`;
    case 'wire':
      return `${subjectWords(rig, check.from, 'something')} is wired to ${check.socket ? `${label} of ` : ''}${subject}`;
    case 'value':
      return `${label} of ${subject} is ${wantedWords(check, socket)}`;
    case 'dragged':
      return `${subjectWords(rig, check.node, 'a body')} has been dragged while the rig plays`;
    case 'selected':
      return `${subject} has been selected`;
    case 'plotted':
      return `${check.socket ? label : 'a reading'}${check.node ? ` of ${subject}` : ''} is plotted`;
    case 'opened':
      return `${panelWords(check)} has been shown`;
    case 'command':
      return `${commandWords(check)} has been used`;
    default:
      return undefined;
  }
}

function lacksTarget(rig: Rig, check: Check): boolean {
  const { kind, is, min, max } = check;
  return (
    (kind === 'value' || kind === 'reading') &&
    (is ?? min ?? max) === undefined &&
    socketOf(rig, check)?.kind !== 'flag'
  );
}

export type Mood = 'instruction' | 'state';

/** Under a task the checks only tell how far the student has got. With no task they have to say what to do. */
export const moodOf = ({ task }: Step): Mood => (task ? 'state' : 'instruction');

export function checkWords(rig: Rig, check: Check, mood: Mood = 'instruction'): string {
  if (check.text) return check.text;
  if (lacksTarget(rig, check)) {
    const { label, subject } = partsOf(rig, check);
    return `${label} of ${subject} has no target yet`;
  }
  const state = mood === 'state' ? statement(rig, check) : undefined;
  return state?.replace(/^[a-z]/, (letter) => letter.toUpperCase()) ?? sentence(rig, check);
}

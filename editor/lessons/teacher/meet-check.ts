// The edit that a student would make to meet a check, with what the editor makes follow from it.
import type { InputView } from '../../../nodes/analysis/node-view.ts';
import type { Value } from '../../../nodes/catalog/declaration.ts';
import { findNodeType } from '../../../nodes/catalog/node-types.ts';
import { joinAddress } from '../../../nodes/document/address.ts';
import { addNode, connect, removeNodes, setMuted } from '../../../nodes/document/edits.ts';
import { idForType } from '../../../nodes/document/ids.ts';
import type { Rig } from '../../../nodes/document/rig.ts';
import type { Check } from '../../../nodes/document/step.ts';
import { changeJointType } from '../../../nodes/editing/change-joint-type.ts';
import { fitToWire } from '../../../nodes/editing/fit-to-wire.ts';
import { keepFitted } from '../../../nodes/editing/keep-fitted.ts';
import { startingParams } from '../../../nodes/editing/starting-values.ts';
import { holdsIn } from '../../../nodes/lessons/checker.ts';
import { nodesMeant, typeIn } from '../../../nodes/lessons/subjects.ts';
import { setParam } from '../../fields/set-param.ts';
import { roundFigure } from '../round-figure.ts';

/** A check may ask for any count, and each node that is added costs an analysis of the rig. */
const MOST_ADDED = 20;

function withNodes(rig: Rig, subject = '', count = 1): Rig {
  const type = typeIn(subject);
  if (type === undefined) return setMuted(rig, [subject], false);
  const lacking = findNodeType(type) ? Math.min(count - nodesMeant(rig, subject).length, MOST_ADDED) : 0;
  for (let i = 0; i < lacking; i++)
    rig = addNode(rig, { type, id: idForType(type), params: startingParams(rig, type) }).rig;
  return rig;
}

/** Undefined unless the check leaves just one wire to draw. */
function withWire(start: Rig, check: Check): Rig | undefined {
  const rig = withNodes(withNodes(start, check.node), check.from);
  const [source, target] = [nodesMeant(rig, check.from).at(-1), nodesMeant(rig, check.node).at(-1)];
  const input = target?.inputs.find(({ name }) => name === check.socket);
  const outputs = source?.outputs.filter(({ kind, applies }) => applies && kind === input?.kind) ?? [];
  if (!source || !target || !input || outputs.length !== 1) return undefined;
  const wire = { from: joinAddress(source.id, outputs[0].name), to: joinAddress(target.id, input.name) };
  return fitToWire(connect(rig, wire, { replace: !input.many }), wire);
}

function valueFor({ is, min, max, axis }: Check, { kind, value, automatic }: InputView): Value {
  if (kind === 'flag') return String(is ?? true) === 'true';
  if (is !== undefined) return is;
  const aim = min === undefined || max === undefined ? (min ?? max) : (roundFigure(min, max) ?? (min + max) / 2);
  if (kind === 'number') return aim ?? value;
  const parts = value ?? automatic;
  if (aim === undefined || !axis || !Array.isArray(parts)) return value;
  return (parts as number[]).with('xyz'.indexOf(axis), aim);
}

function edited(rig: Rig, check: Check): Rig | undefined {
  const ids = nodesMeant(rig, check.node).map(({ id }) => id);
  switch (check.kind) {
    case 'exists':
      return withNodes(rig, check.node, check.min);
    case 'gone':
      return removeNodes(rig, ids);
    case 'type':
      return changeJointType(rig, ids.slice(-1), String(check.is)).rig;
    case 'wire':
      return withWire(rig, check);
    case 'value':
      return setParam(rig, ids.slice(-1), check.socket ?? '', (input) => valueFor(check, input));
    default:
      return undefined;
  }
}

/** The rig stays as it is if it meets the check already, or if the check does not say enough. */
export function meetCheck(rig: Rig, check: Check): Rig {
  const after = holdsIn(rig, check) === false ? edited(rig, check) : undefined;
  return after && holdsIn(after, check) ? keepFitted(rig, after) : rig;
}

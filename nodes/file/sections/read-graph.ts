// Reads nodes and wires, and repairs ids. What types, parameters and sockets mean is the compiler's business.
import { ownerOf, withOwner } from '../../document/address.ts';
import { wireKey } from '../../document/edits.ts';
import { idSource, isValidId } from '../../document/ids.ts';
import { isJsonObject } from '../../document/json.ts';
import type { Json, RigNode, Wire } from '../../document/rig.ts';
import { quote } from '../../values/names.ts';
import { Fields, FLAG, OBJECT, peek, TEXT } from '../fields.ts';
import type { Findings } from '../findings.ts';
import { respellNode, socketSpeller } from './spelling.ts';

/** The id of the node that the file means by a name, if it means one. */
export type IdResolver = (written: string) => string | undefined;

export function readNodes(items: readonly Json[], findings: Findings): { nodes: RigNode[]; resolveId: IdResolver } {
  const writtenIds = items.map((item) => peek(item, 'id', TEXT)?.trim() ?? '');
  const freshId = idSource(writtenIds.filter(isValidId));
  const idsByWritten = new Map<string, string>();
  const nodes: RigNode[] = [];

  items.forEach((item, index) => {
    const path = ['nodes', index];
    const written = writtenIds[index];
    const type = peek(item, 'type', TEXT)?.trim();
    if (!isJsonObject(item) || !type) {
      const cause = isJsonObject(item)
        ? `Node ${written ? quote(written) : index + 1} has no "type".`
        : `${quote(item)} is not a node.`;
      return findings.setAside('error', `${cause} Write a node like { "id": "door", "type": "body" }.`, item, path);
    }

    const isRepeat = idsByWritten.has(written);
    const id = isValidId(written) && !isRepeat ? written : freshId(written || type);
    if (id !== written) findings.warn(describeNewId(written, id, isRepeat), path, id);
    if (written && !isRepeat) idsByWritten.set(written, id);

    const fields = new Fields(item, `node ${quote(id)}`, path, findings);
    fields.node = id;
    fields.take('id', TEXT);
    fields.take('type', TEXT);
    const label = fields.take('label', TEXT);
    const params = fields.take('params', OBJECT, 'error') ?? {};
    const muted = fields.take('muted', FLAG, 'error');
    const rest = fields.rest(() => 'If it is a parameter, move it into "params".');
    nodes.push(respellNode({ id, type, ...(label ? { label } : {}), params, ...(muted ? { muted } : {}), ...rest }));
  });
  return { nodes, resolveId: idResolver(idsByWritten, nodes) };
}

function describeNewId(written: string, id: string, isRepeat: boolean): string {
  if (!written) return `A node has no "id", so it is now ${quote(id)}.`;
  if (!isRepeat) return `An id holds only letters, digits, _ and -, so node ${quote(written)} is now ${quote(id)}.`;
  return `Two nodes have the id ${quote(written)}, so this one is now ${quote(id)}. The wires stay with the first: move any that were meant for this one.`;
}

/** An id as written wins. Failing that, letter case is ignored, as long as only one node fits. */
function idResolver(idsByWritten: ReadonlyMap<string, string>, nodes: readonly RigNode[]): IdResolver {
  const fold = (id: string) => id.normalize().toLowerCase();
  let idsByFolded: Map<string, string | undefined> | undefined;
  return (written) => {
    const exact = idsByWritten.get(written);
    if (exact !== undefined) return exact;
    if (!idsByFolded) {
      idsByFolded = new Map();
      for (const { id } of nodes) idsByFolded.set(fold(id), idsByFolded.has(fold(id)) ? undefined : id);
    }
    return idsByFolded.get(fold(written));
  };
}

export function readWires(
  items: readonly Json[],
  nodes: readonly RigNode[],
  resolveId: IdResolver,
  findings: Findings,
): Wire[] {
  const wires = new Map<string, Wire>();
  const respell = socketSpeller(nodes);
  items.forEach((item, index) => {
    const path = ['wires', index];
    const [from, to] = ['from', 'to'].map((end) => resolveAddress(peek(item, end, TEXT) ?? '', resolveId));
    if (!isJsonObject(item) || !from || !to) {
      const mend = 'Write a wire like { "from": "door.body", "to": "pivot.b" }.';
      return findings.setAside('error', `${quote(item)} is not a wire with two ends. ${mend}`, item, path);
    }
    const subject = `the wire from ${quote(from)} to ${quote(to)}`;
    const fields = new Fields(item, subject, path, findings);
    fields.take('from', TEXT);
    fields.take('to', TEXT);
    const wire = { from: respell(from, 'outputs'), to: respell(to, 'inputs'), ...fields.rest() };
    const repeat = `The file lists ${subject} twice.`;
    if (!wires.has(wireKey(wire))) wires.set(wireKey(wire), wire);
    else if (wire.unknown) findings.setAside('warning', `${repeat} Remove one.`, item, path);
    else findings.warn(`${repeat} It counts once.`, path);
  });
  return [...wires.values()];
}

/** An address that names no node is kept as it is, for the compiler to report. */
export function resolveAddress(written: string, resolveId: IdResolver): string {
  const address = written
    .split('.')
    .map((part) => part.trim())
    .join('.');
  // An id that had to be repaired may itself have held a dot or a slash.
  const lastDot = address.lastIndexOf('.');
  const whole = lastDot > 0 ? resolveId(address.slice(0, lastDot)) : undefined;
  if (whole !== undefined) return whole + address.slice(lastDot);
  const owner = resolveId(ownerOf(address));
  return owner === undefined ? address : withOwner(address, owner);
}

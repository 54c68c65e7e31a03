// A mend is a list of edits as plain data, so that it can leave a worker and be one step of undo.
import { analyze } from '../analysis/analyze.ts';
import { targetsOf } from '../analysis/relays.ts';
import { joinAddress, makerOf } from '../document/address.ts';
import { addNode, connect, setMuted, setParams } from '../document/edits.ts';
import { idForType } from '../document/ids.ts';
import type { Json, JsonObject, Rig } from '../document/rig.ts';
import { changeJointType } from '../editing/change-joint-type.ts';
import { driveId } from '../editing/drive-id.ts';
import { fitToWire } from '../editing/fit-to-wire.ts';
import type { Problem } from '../problem.ts';
import { changeSubrig } from '../subrigs/library.ts';
import { subrigName } from '../subrigs/names.ts';

export type Edit =
  | { readonly do: 'set'; readonly node: string; readonly input: string; readonly value: Json; subrig?: string }
  | { readonly do: 'connect'; readonly from: string; readonly to: string }
  | { readonly do: 'mute'; readonly node: string; readonly muted: boolean }
  | { readonly do: 'retype'; readonly node: string; readonly type: string }
  /** Gives a joint a new limit. */
  | { readonly do: 'limit'; readonly joint: string; readonly params: JsonObject }
  /** Joins two bodies with a new joint of this type. */
  | { readonly do: 'hinge' | 'pinSlot'; readonly a: string; readonly b: string; readonly params: JsonObject }
  /** Lets two bodies pass through each other. */
  | { readonly do: 'filter'; readonly a: string; readonly b: string };

export interface Mend {
  readonly label: string;
  /** None, if a restart is all that it takes. */
  readonly edits: readonly Edit[];
  /** It helps only from the start of the run. */
  readonly restarts?: boolean;
}

/** A problem that may come with its mend. */
export interface Warning extends Problem {
  readonly mends?: readonly Mend[];
}

function applyEdit(rig: Rig, edit: Edit): Rig {
  switch (edit.do) {
    case 'set':
      return changeSubrig(rig, edit.subrig, (own) => setParams(own, [edit.node], { [edit.input]: edit.value }));
    case 'connect':
      return fitToWire(connect(rig, edit), edit);
    case 'mute':
      return setMuted(rig, [edit.node], edit.muted);
    case 'retype':
      return changeJointType(rig, [edit.node], edit.type).rig;
    case 'limit': {
      const { rig: added, id } = addNode(rig, {
        type: 'limit',
        id: driveId(rig, edit.joint, 'limit'),
        params: edit.params,
      });
      return connect(added, { from: `${id}.limit`, to: `${edit.joint}.limit` });
    }
    case 'hinge':
    case 'pinSlot':
    case 'filter': {
      const joint =
        edit.do === 'filter'
          ? { type: 'free', id: 'pass-through' }
          : { type: edit.do, id: idForType(edit.do), params: edit.params };
      const { rig: added, id } = addNode(rig, joint);
      const withA = connect(added, { from: `${edit.a}.body`, to: `${id}.a` });
      return connect(withA, { from: `${edit.b}.body`, to: `${id}.b` });
    }
  }
}

export const applyMend = (rig: Rig, { edits }: Mend): Rig => edits.reduce(applyEdit, rig);

/** The mend in a list of one, or no mend when one of its edits cannot be made. */
export const mendOf = (label: string, ...edits: (Edit | undefined)[]): Mend[] =>
  edits.length > 0 && edits.every((edit) => edit !== undefined) ? [{ label, edits }] : [];

/** Sets an input where its value is typed: on the node, a Number that feeds it, its generator, or its sub-rig. */
export function setting(rig: Rig, id: string, input: string, value: Json): Edit | undefined {
  const { nodes } = analyze(rig);
  const source = nodes.get(id)?.incoming.find(({ inputName }) => inputName === input)?.from;
  if (source) {
    const isTyped = typeof value === 'number' && source.type?.type === 'number';
    return isTyped ? setting(rig, source.id, 'value', value) : undefined;
  }
  const maker = nodes.get(makerOf(id) ?? '');
  if (!maker) return { do: 'set', node: id, input, value };
  const route = [...(maker.blueprint?.inputs.keys() ?? [])].find((name) =>
    targetsOf(nodes, joinAddress(maker.id, name)).includes(joinAddress(id, input)),
  );
  if (route) return setting(rig, maker.id, route, value);
  const subrig = subrigName(maker.source.type);
  return subrig === undefined ? undefined : { do: 'set', node: id.slice(maker.id.length + 1), input, value, subrig };
}

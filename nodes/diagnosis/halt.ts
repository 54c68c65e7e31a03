// The edit that ends a motor's travel: a limit on its own joint.
import { senseOf } from '../catalog/joints/reversal.ts';
import { figure } from '../catalog/quantities.ts';
import { makerOf } from '../document/address.ts';
import { inFileUnits } from './finding.ts';
import { settingsOf, type Inquiry } from './inquiry.ts';
import type { Edit, Mend } from './mend.ts';
import type { Pushing } from './still/drives.ts';

export interface Halt {
  /** The position, in words. */
  readonly place: string;
  readonly edit: Edit;
}

export const restartWith = ({ place, edit }: Halt): Mend => ({
  label: `Restart with a stop at ${place}`,
  edits: [edit],
  restarts: true,
});

/** At `position`, in the engine's units. None for a generator's joint that has no limit of its own to move. */
export function haltAt(inquiry: Inquiry, drive: Pushing, position: number): Halt | undefined {
  const { joint, motor, angular } = drive;
  const { freedom } = motor;
  const { nodes } = inquiry.graph;
  const id = inquiry.idOf(joint);
  const counting = senseOf(nodes.get(id)!.values, freedom);
  const end = counting * drive.sense > 0 ? 'max' : 'min';
  const at = Number(inFileUnits(counting * position, angular).toFixed(angular ? 0 : 3));
  // A limit that other joints share is not this one's to change.
  const own = settingsOf(joint).limits.find((limit) => {
    const node = nodes.get(limit.node);
    return limit.freedom === freedom && node?.type?.type === 'limit' && node.outgoing.length === 1;
  });
  const params = { [end]: at, ...(freedom !== joint.freedoms[0] && { freedom }) };
  const added: Edit | undefined = makerOf(id) === undefined ? { do: 'limit', joint: id, params } : undefined;
  const edit = (own && inquiry.set(own.node, end, at)) ?? added;
  return edit && { place: figure(at, angular ? 'angle' : 'length'), edit };
}

/** Halts at the two ends of one travel, which share a limit if it is new. */
export function editsOf(halts: readonly Halt[]): Edit[] {
  const [one, other] = halts.map(({ edit }) => edit);
  if (one?.do === 'limit' && other?.do === 'limit') return [{ ...one, params: { ...one.params, ...other.params } }];
  return halts.map(({ edit }) => edit);
}

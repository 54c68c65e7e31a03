import type { Rig } from '../../nodes/document/rig.ts';
import { bringMechanism, jointLeftBehind } from '../../nodes/editing/keep-joined.ts';
import { edit, rig } from '../state/document.ts';
import { notify } from '../state/notices.ts';
import { withLabels } from '../state/resolved.ts';

/** A number that is dragged, or x and then z, is many edits and one move. */
let move: { readonly id: string; readonly start: Rig; readonly end: Rig } | undefined;

function bringRest(id: string, start: Rig): void {
  if (move?.start === start && move.end.nodes === rig.value.nodes)
    edit('Move the mechanism', (now) => bringMechanism(start, now, id));
  else notify('The rig has changed since. Select the joined bodies, and drag them together.');
}

/** For just after the parameter `name` of these nodes has been set in `before`. */
export function tellOfJointLeftBehind(before: Rig, ids: readonly string[], name: string): void {
  if (ids.length !== 1 || (name !== 'position' && name !== 'rotation')) return;
  const [[id], end] = [ids, rig.value];
  const start = move?.id === id && move.end.nodes === before.nodes ? move.start : before;
  move = { id, start, end };
  const joint = jointLeftBehind(before, end, id);
  if (joint === undefined) return;
  notify(withLabels(`The anchor of "${joint}" stayed where it was, and is no longer on "${id}".`), {
    action: { title: 'Bring the rest along', run: () => bringRest(id, start) },
  });
}

import { analyze } from '../../nodes/analysis/analyze.ts';
import { joinAddress } from '../../nodes/document/address.ts';
import { showSocket } from '../../nodes/document/presentation.ts';
import { openPicker } from '../graph/picker/picker.ts';
import { possibleSockets } from '../graph/scene/face.ts';
import { edit, rig } from '../state/document.ts';
import { resolved } from '../state/resolved.ts';

const SIDES = [
  { side: 'out', list: 'outputs', group: 'Outputs' },
  { side: 'in', list: 'inputs', group: 'Inputs' },
] as const;

function chooseSocket(id: string, part: string): void {
  const entries = SIDES.flatMap(({ side, list, group }) =>
    possibleSockets(resolved.value.node(`${id}/${part}`)!, side).map(({ name, label, help, tint }) => {
      const socket = joinAddress(part, name);
      const shown = rig.value.cards.get(id)?.[list]?.includes(socket) ?? false;
      const choose = () =>
        edit(shown ? 'Hide socket' : 'Show socket', (now) => showSocket(now, id, list, socket, !shown));
      return { title: label, detail: shown ? 'Hide' : undefined, group, help, tint, choose };
    }),
  );
  openPicker({ title: `Show a socket of ${part}`, entries });
}

/** Puts a socket of one of a generator's parts on its card, so that a wire can reach it. */
export function choosePartSocket(id: string): void {
  const parts = [...analyze(rig.value).nodes.values()].filter((node) => node.type && node.id.startsWith(`${id}/`));
  const entries = parts
    .map((node) => ({ title: node.id.slice(id.length + 1), group: node.type!.title }))
    .sort((a, b) => a.group.localeCompare(b.group) || a.title.localeCompare(b.title, 'en', { numeric: true }))
    // The list that was chosen from closes first.
    .map((entry) => ({ ...entry, choose: () => queueMicrotask(() => chooseSocket(id, entry.title)) }));
  openPicker({ title: 'Which part?', entries });
}

import { showSocket } from '../../../nodes/document/presentation.ts';
import { edit, rig } from '../../state/document.ts';
import { openPicker } from '../picker/picker.ts';
import { faces } from '../scene/current.ts';
import { isAlwaysShown, possibleSockets } from '../scene/face.ts';
import { canBeWired } from '../wiring/can-be-wired.ts';

const SIDES = [
  { side: 'in', list: 'inputs', group: 'Parameters' },
  { side: 'out', list: 'outputs', group: 'Readings' },
] as const;

/** Offers the parameters and readings that the card could show with a socket, and those that it was asked to. */
export function chooseCardSockets(id: string): void {
  const view = faces.value.get(id)?.view;
  if (!view) return;
  const entries = SIDES.flatMap(({ side, list, group }) =>
    possibleSockets(view, side)
      .filter(canBeWired)
      .filter(({ name, wired }) => !wired && !view[list].some((each) => each.name === name && isAlwaysShown(each)))
      .map(({ name, label, help, tint }) => {
        const shown = rig.value.cards.get(id)?.[list]?.includes(name) ?? false;
        const choose = () =>
          edit(shown ? 'Hide socket' : 'Show socket', (now) => showSocket(now, id, list, name, !shown));
        return { title: label, detail: shown ? 'Hide' : undefined, group, help, tint, choose };
      }),
  );
  openPicker({ title: 'Show a socket', entries });
}

// The sub-rigs that can be added: the rig's own, those that come with the editor, and those of another file.
import { analyze } from '../../nodes/analysis/analyze.ts';
import { addNode, setParams } from '../../nodes/document/edits.ts';
import { extractRig } from '../../nodes/document/fragments.ts';
import { idSource } from '../../nodes/document/ids.ts';
import { EMPTY_RIG, type Point, type Rig } from '../../nodes/document/rig.ts';
import { clearSpotFor } from '../../nodes/editing/starting-values.ts';
import { parseRig } from '../../nodes/file/parse.ts';
import { setSubrig } from '../../nodes/subrigs/library.ts';
import { subrigsNeededBy, subrigType } from '../../nodes/subrigs/names.ts';
import { examples } from '../files/examples.ts';
import { pickFile } from '../files/file-access.ts';
import { insert } from '../graph/editing/clipboard.ts';
import { openPicker } from '../graph/picker/picker.ts';
import type { Entry } from '../graph/picker/search.ts';
import { workPoint } from '../graph/surface/view.ts';
import { edit, entered, rig } from '../state/document.ts';
import { notify } from '../state/notices.ts';
import { select } from '../state/selection.ts';
import { hitchVehicle } from './hitch-vehicle.ts';

const GROUP = { group: 'Sub-rigs', tint: 'body' } as const;

/** Each is the node of that `name` in an example. */
const STOCK = [
  {
    name: 'car',
    example: 'subrigs/car',
    title: 'Car',
    help: 'A sprung chassis on four wheels, with keys to drive and steer.',
    aliases: ['vehicle'],
  },
  {
    name: 'truck',
    example: 'gameplay/tow-truck',
    title: 'Truck',
    help: 'A tow truck with a hook and a tow bar for a trailer, with keys to drive and steer.',
    aliases: ['vehicle', 'lorry', 'pickup', 'wheels'],
  },
  {
    name: 'trailer',
    example: 'gameplay/tow-truck',
    title: 'Trailer',
    help: 'A loaded trailer on two sprung wheels. It is hitched to a Truck by a ball with a cone limit.',
    aliases: ['caravan', 'wagon'],
  },
  {
    name: 'winch',
    example: 'subrigs/winch',
    title: 'Winch',
    help: 'A gantry that winds a hook up and down, with keys.',
    aliases: ['hoist'],
  },
  {
    name: 'door',
    example: 'subrigs/door',
    title: 'Door',
    help: 'A door in its frame that closes by itself, with a key to open it.',
    aliases: ['gate'],
  },
];

/** Adds a fragment whose node `id` is a copy of a sub-rig, clear of the bodies that are there. */
function add(fragment: Rig, id: string, point: Point): void {
  const position = clearSpotFor(rig.value, fragment);
  insert('Add sub-rig', position.some(Boolean) ? setParams(fragment, [id], { position }) : fragment, point);
}

function copyEntries(from: Rig, names: readonly string[], point: Point): Entry[] {
  return names.map((name) => {
    const { name: title = name, description: help } = from.subrigs!.get(name)!;
    const { rig: fragment, id } = addNode(
      { ...EMPTY_RIG, subrigs: from.subrigs },
      { type: subrigType(name), id: name },
    );
    return { ...GROUP, title, help, aliases: [name, 'sub-rig'], choose: () => add(fragment, id, point) };
  });
}

/** It comes with the signals that work it, so that it can be played at once. */
async function addStock(name: string, from: string, point: Point): Promise<void> {
  const text = await examples
    .find(({ path }) => path === from)!
    .load()
    .catch(() => '');
  const { rig: example } = parseRig(text);
  if (!example)
    return notify(`The ${name} could not be loaded. Check the connection, and try again.`, { kind: 'warning' });
  const { nodes } = analyze(example);
  const ids = new Set([name]);
  for (const id of ids) for (const link of nodes.get(id)!.incoming) ids.add(link.from.id);
  const hitched = hitchVehicle(rig.value, example, name, [...ids]);
  if (hitched) {
    edit('Add sub-rig', () => hitched.rig);
    return select(hitched.ids);
  }
  add(extractRig(example, ids), name, point);
}

/** Offers the sub-rigs of a file, and the whole of its rig as one more. */
export async function bringInFromFile(point: Point = workPoint(undefined)): Promise<void> {
  const picked = await pickFile();
  if (!picked) return;
  const { rig: other, problems } = parseRig(await picked.file.arrayBuffer().catch(() => ''));
  if (!other) return notify(`“${picked.file.name}” holds no rig. ${problems[0].message}`, { kind: 'warning' });
  const { nodes } = analyze(other);
  const parts = other.nodes.filter(({ id }) => nodes.get(id)?.type?.family !== 'world').map(({ id }) => id);
  const whole = { ...extractRig(other, parts), name: other.name, description: other.description, camera: other.camera };
  const taken = [...(other.subrigs?.keys() ?? [])];
  const name = idSource(taken)(picked.file.name.replace(/(\.rig)?\.json$/i, ''));
  const [asOne] = copyEntries(setSubrig(other, name, whole), [name], point);
  const entries = [...copyEntries(other, taken, point), { ...asOne, detail: 'the whole rig' }];
  openPicker({ title: `Bring in from ${picked.file.name}`, entries });
}

export function subrigEntries(point: Point): Entry[] {
  const { subrigs = new Map<string, Rig>() } = rig.value;
  const inside = entered.value.at(-1);
  // A copy of one of these would make the sub-rig contain itself.
  const holdsThis = (name: string): boolean =>
    inside !== undefined && (name === inside || subrigsNeededBy(subrigs.get(name)!, subrigs).includes(inside));
  const own = copyEntries(
    rig.value,
    [...subrigs.keys()].filter((name) => !holdsThis(name)),
    point,
  );
  return [
    ...own.map((entry) => ({ ...entry, detail: 'in this rig' })),
    ...STOCK.filter(({ name }) => !subrigs.has(name)).map(({ name, example, aliases, ...entry }) => ({
      ...GROUP,
      ...entry,
      detail: 'ready-made machine',
      aliases: [...aliases, 'sub-rig'],
      choose: () => void addStock(name, example, point),
    })),
    {
      ...GROUP,
      title: 'Sub-rig from a file…',
      help: 'Brings in a sub-rig of another rig file, or the whole of it.',
      aliases: ['import'],
      choose: () => void bringInFromFile(point),
    },
  ];
}

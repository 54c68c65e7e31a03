// Grouping, entering and unpacking.
import { computed } from 'vue';
import type { NodeView } from '../../nodes/analysis/node-view.ts';
import { moveCards } from '../../nodes/document/presentation.ts';
import type { Point, Rig } from '../../nodes/document/rig.ts';
import { canUnpack, unpack } from '../../nodes/editing/unpack.ts';
import { groupNodes } from '../../nodes/subrigs/group.ts';
import { setSubrig } from '../../nodes/subrigs/library.ts';
import { subrigName } from '../../nodes/subrigs/names.ts';
import { visit } from '../graph/editing/navigate.ts';
import { selected, selectOnly } from '../graph/editing/selected.ts';
import { freePlace } from '../graph/layout/free-space.ts';
import { layOutByLimbs } from '../graph/layout/limbs.ts';
import { placeCards } from '../graph/layout/place-cards.ts';
import { restingScene } from '../graph/scene/current.ts';
import { facesOf } from '../graph/scene/faces.ts';
import { buildScene, obstacles, sceneBounds, withContents } from '../graph/scene/scene.ts';
import { include } from '../graph/surface/view.ts';
import { edit, entered, goInto, rig } from '../state/document.ts';
import { notify } from '../state/notices.ts';
import { selectedNodes } from '../state/resolved.ts';

/** The sub-rig that a node is a copy of. One that contains itself has no type, and must be entered to be mended. */
export function subrigOf(view: NodeView | undefined): string | undefined {
  const name = view && subrigName(view.type?.type ?? view.node.type);
  return name !== undefined && rig.value.subrigs?.has(name) ? name : undefined;
}

export const selectedSubrig = computed(() =>
  selectedNodes.value.length === 1 ? subrigOf(selectedNodes.value[0]) : undefined,
);

export const enter = (name: string): void => goInto([...entered.value, name]);

/** Goes back out until `depth` sub-rigs are left entered, and selects a copy of the one that was left. */
export function leave(depth = entered.value.length - 1): void {
  const left = entered.value[depth];
  goInto(entered.value.slice(0, depth));
  selectOnly({
    nodes: rig.value.nodes
      .filter(({ type }) => subrigName(type) === left)
      .slice(0, 1)
      .map(({ id }) => id),
  });
}

export const canGroup = (): boolean =>
  selectedNodes.value.some(({ family, type }) => family !== 'world' && !type?.port) ||
  selected.value.annotations.size > 0;

export function groupSelection(): void {
  const { nodes, annotations } = withContents(restingScene.value, selected.value);
  const frame = restingScene.value.annotations.find(({ id, kind }) => kind === 'frame' && annotations.has(id));
  const { rig: grouped, id, name } = groupNodes(rig.value, nodes, annotations, frame?.text.toLowerCase() || undefined);
  const definition = placeCards({ ...grouped.subrigs!.get(name)!, subrigs: grouped.subrigs });
  edit('Group', () => setSubrig(grouped, name, definition));
  visit({ among: 'nodes', id });
}

/** A sub-rig's cards keep their arrangement, and a generator's are laid out. Either way they go where there is room. */
function laidOut(before: Rig, id: string): { rig: Rig; ids: string[]; lost: number } {
  const { rig: after, ids, lost } = unpack(before, id);
  const definition = before.subrigs?.get(subrigName(before.nodes.find((node) => node.id === id)!.type) ?? '');
  const own = new Set(ids.values());
  const kept = <T>(from: ReadonlyMap<string, T> | undefined): [string, T][] =>
    [...(from ?? [])].flatMap(([part, value]) => (ids.has(part) ? [[ids.get(part)!, value]] : []));
  const cards = new Map([...after.cards, ...kept(definition?.cards)]);
  const parts = {
    ...after,
    nodes: after.nodes.filter((node) => own.has(node.id)),
    layout: new Map(kept(definition?.layout)),
    cards,
    annotations: [],
  };
  const block = placeCards(definition ? parts : moveCards(parts, layOutByLimbs(buildScene(parts, facesOf(parts)))));
  const bounds = sceneBounds(buildScene(block, facesOf(block)))!;
  const rest = { ...after, nodes: after.nodes.filter((node) => !own.has(node.id)) };
  const [left, top] = before.layout.get(id) ?? [0, 0];
  const [x, y] = freePlace({ ...bounds, x: left, y: top }, obstacles(buildScene(rest, facesOf(rest))));
  const places = [...block.layout].map(([part, at]): [string, Point] => [
    part,
    [at[0] + x - bounds.x, at[1] + y - bounds.y],
  ]);
  return { rig: moveCards({ ...after, cards }, places), ids: [...own], lost: lost.length };
}

export const unpackable = computed(() =>
  selectedNodes.value.map(({ id }) => id).filter((id) => canUnpack(rig.value, id)),
);

export function unpackSelection(): void {
  const steps: ReturnType<typeof laidOut>[] = [];
  for (const id of unpackable.value) {
    const before = steps.at(-1)?.rig ?? rig.value;
    if (canUnpack(before, id)) steps.push(laidOut(before, id));
  }
  edit('Unpack', (before) => steps.at(-1)?.rig ?? before);
  const nodes = new Set(steps.flatMap(({ ids }) => ids));
  selectOnly({ nodes });
  const bounds = sceneBounds(restingScene.value, { nodes, annotations: new Set() });
  if (bounds) include(bounds);
  const lost = steps.reduce((sum, step) => sum + step.lost, 0);
  if (lost === 0) return;
  const wires = lost === 1 ? 'One wire was' : `${lost} wires were`;
  notify(`${wires} removed: a reading of the whole has no single part to come from. Undo brings it back.`, {
    kind: 'warning',
  });
}

/** The commands that a context menu offers for the selection. */
export const subrigMenu = (): string[] => [
  ...(selectedSubrig.value === undefined ? [] : ['subrig.enter']),
  ...(unpackable.value.length === 0 ? [] : ['subrig.part-socket', 'subrig.unpack']),
  'subrig.group',
  '-',
];

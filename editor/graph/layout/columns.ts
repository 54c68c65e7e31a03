// A quick layout for rigs that come with none. It takes linear time and no download, so it can run while a rig opens;
// `tidy.ts` does better on request.
import type { Point } from '../../../nodes/document/rig.ts';
import { CARD_GAP, COLUMN_GAP, COLUMN_PITCH, GRID } from '../scene/metrics.ts';

export interface Block {
  readonly id: string;
  readonly height: number;
  /** The blocks that feed this one, from its top socket down. */
  readonly sources: readonly string[];
}

/** A layout no taller than this is never folded into bands. */
const SHORTEST_BAND = 1600;

/** One list for each end of the flow: what feeds it and is in no earlier list, sources first, and then itself. */
export function trees<Fed extends Omit<Block, 'height'>>(blocks: readonly Fed[]): Fed[][] {
  const unseen = new Map(blocks.map((block) => [block.id, block]));
  const feeding = new Set(blocks.flatMap((block) => block.sources));
  const found: Fed[][] = [];
  // Blocks in a feedback loop all feed something, so they get their turn last.
  for (const root of [...blocks.filter((block) => !feeding.has(block.id)), ...blocks]) {
    if (!unseen.delete(root.id)) continue;
    const tree: Fed[] = [];
    const path = [{ block: root, next: 0 }];
    while (path.length > 0) {
      const step = path[path.length - 1];
      if (step.next === step.block.sources.length) {
        tree.push(step.block);
        path.pop();
        continue;
      }
      const source = unseen.get(step.block.sources[step.next++]);
      if (source && unseen.delete(source.id)) path.push({ block: source, next: 0 });
    }
    found.push(tree);
  }
  return found;
}

/** How many columns each block stands to the left of the ends of the flow. */
function depths(sourcesFirst: readonly Block[]): Map<string, number> {
  const depth = new Map<string, number>();
  const settled = new Set<string>();
  for (const block of sourcesFirst.toReversed()) {
    const own = depth.get(block.id) ?? 0;
    depth.set(block.id, own);
    settled.add(block.id);
    for (const source of block.sources) {
      if (!settled.has(source)) depth.set(source, Math.max(depth.get(source) ?? 0, own + 1));
    }
  }
  return depth;
}

/** Sets the blocks in columns that flow from left to right. A tall layout is folded into bands, side by side. */
export function layOutInColumns(blocks: readonly Block[]): Map<string, Point> {
  const forest = trees(blocks);
  const depth = depths(forest.flat());
  const area = blocks.reduce((sum, block) => sum + (block.height + CARD_GAP) * COLUMN_PITCH, 0);
  const bandHeight = Math.max(SHORTEST_BAND, Math.sqrt(area));

  const places = new Map<string, Point>();
  let band = new Map<string, { column: number; y: number }>();
  let floors: number[] = [];
  let left = 0;
  const closeBand = () => {
    for (const [id, { column, y }] of band) places.set(id, [left + (floors.length - 1 - column) * COLUMN_PITCH, y]);
    left += floors.length * COLUMN_PITCH + COLUMN_GAP;
    band = new Map();
    floors = [];
  };

  for (const tree of forest) {
    if (floors.some((floor) => floor > bandHeight)) closeBand();
    const inTree = new Set(tree.map((block) => block.id));
    // Sources that feed nothing placed yet start level with the tree's root, so wires stay short.
    const top = floors[depth.get(tree[tree.length - 1].id) ?? 0] ?? 0;
    for (const block of tree) {
      const column = depth.get(block.id) ?? 0;
      const levels = block.sources.filter((id) => inTree.has(id)).flatMap((id) => band.get(id)?.y ?? []);
      const wanted = levels.length > 0 ? levels.reduce((sum, level) => sum + level) / levels.length : top;
      const y = Math.ceil(Math.max(wanted, floors[column] ?? 0) / GRID) * GRID;
      band.set(block.id, { column, y });
      floors[column] = y + block.height + CARD_GAP;
    }
  }
  closeBand();
  return places;
}

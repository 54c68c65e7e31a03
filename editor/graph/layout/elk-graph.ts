// The scene as ELK's layered algorithm wants it, and its answer as places. Frames are nested graphs, so they keep their cards.
import type { ElkNode } from 'elkjs/lib/elk-api.js';
import type { Point } from '../../../nodes/document/rig.ts';
import { type Box, centreOf, holdsBox, holdsPoint } from '../scene/box.ts';
import type { Socket } from '../scene/face.ts';
import { CARD_GAP, COLUMN_GAP, FRAME_PADDING, FRAME_TITLE_HEIGHT, snapped } from '../scene/metrics.ts';
import { type Group, type PlacedCard, type Scene, socketPoint } from '../scene/scene.ts';
import { trees } from './columns.ts';
import { layOutTuckingLoose } from './loose-cards.ts';

const SPACING = {
  'elk.spacing.nodeNode': `${CARD_GAP}`,
  'elk.spacing.edgeNode': '12',
  'elk.spacing.edgeEdge': '4',
  'elk.spacing.componentComponent': `${2 * CARD_GAP}`,
  'elk.layered.spacing.nodeNodeBetweenLayers': `${COLUMN_GAP}`,
  'elk.layered.spacing.edgeNodeBetweenLayers': '0',
  'elk.layered.spacing.edgeEdgeBetweenLayers': '0',
};
const FRAME_INSET = `[top=${FRAME_PADDING + FRAME_TITLE_HEIGHT},left=${FRAME_PADDING},bottom=${FRAME_PADDING},right=${FRAME_PADDING}]`;

const TALLEST_UNSPLIT = 1000;
const TALLEST_UNFOLDED = 4000;

// Nodes and annotations may share an id.
const cardKey = (id: string) => `card ${id}`;
const annotationKey = (id: string) => `annotation ${id}`;
const portKey = (socket: Socket) => `${socket.side} ${socket.address}`;

/**
 * ELK improves the order that it is given only locally, and so cannot unfold a chain. This order starts it off well:
 * a card comes after whatever is wired into the socket above its own wire's.
 */
function startingOrder({ cards, links }: Scene): PlacedCard[] {
  const entries = new Map([...cards].map(([id, card]) => [id, { id, card, sources: [] as string[] }]));
  const lastWiredInto = new Map<string, string>();
  for (const { source, target } of links.toSorted((a, b) => a.target.y - b.target.y)) {
    const above = lastWiredInto.get(target.node);
    if (above !== undefined) entries.get(source.node)?.sources.push(above);
    entries.get(target.node)?.sources.push(source.node);
    lastWiredInto.set(target.node, source.node);
  }
  return trees([...entries.values()]).flatMap((tree) => tree.map(({ card }) => card));
}

export function toElkGraph(scene: Scene, group: Group, aspectRatio: number): ElkNode {
  const root = { id: 'root', children: [] as ElkNode[] };
  // The scene lists the larger first, so the last frame that holds a thing is the innermost.
  const frames: { box: Box; children: ElkNode[] }[] = [];
  for (const item of scene.annotations.filter(({ id }) => group.annotations.has(id))) {
    const children: ElkNode[] = [];
    const layoutOptions = { ...SPACING, 'elk.padding': FRAME_INSET };
    const parent = frames.findLast(({ box }) => holdsBox(box, item)) ?? root;
    parent.children.push({
      id: annotationKey(item.id),
      width: item.width,
      height: item.height,
      children,
      layoutOptions,
    });
    if (item.kind === 'frame') frames.push({ box: item, children });
  }

  for (const card of startingOrder(scene).filter(({ id }) => group.nodes.has(id))) {
    const ports = card.face.sockets.map((socket) => {
      const [x, y] = socketPoint({ ...card, x: 0, y: 0 }, socket);
      return { id: portKey(socket), x, y, layoutOptions: { 'elk.port.side': socket.side === 'in' ? 'WEST' : 'EAST' } };
    });
    const layoutOptions = { 'elk.portConstraints': 'FIXED_POS' };
    const parent = frames.findLast(({ box }) => holdsPoint(box, centreOf(card))) ?? root;
    parent.children.push({ id: cardKey(card.id), width: card.width, height: card.height, ports, layoutOptions });
  }

  const edges = scene.links
    .filter(({ source, target }) => group.nodes.has(source.node) && group.nodes.has(target.node))
    .map(({ key, source, target }) => ({
      id: key,
      sources: [portKey(source)],
      targets: [portKey(target)],
      // In a feedback loop it is the reading that runs backwards, never the motor or the body.
      layoutOptions: { 'elk.layered.priority.direction': source.tint === 'signal' ? '0' : '10' },
    }));

  const layoutOptions = {
    ...SPACING,
    'elk.algorithm': 'layered',
    'elk.direction': 'RIGHT',
    'elk.edgeRouting': 'ORTHOGONAL',
    'elk.aspectRatio': `${aspectRatio}`,
    'elk.padding': '[top=0,left=0,bottom=0,right=0]',
    'elk.layered.considerModelOrder.strategy': 'PREFER_NODES',
    'elk.layered.nodePlacement.strategy': 'LINEAR_SEGMENTS',
    // Wires that cross frames need it, but it stops ELK from packing separate mechanisms side by side.
    ...(frames.length > 0 ? { 'elk.hierarchyHandling': 'INCLUDE_CHILDREN' } : {}),
  };
  return { ...root, edges, layoutOptions };
}

/**
 * `graph`, with each column that came out tall in `laidOut` to be dealt into several, side by side. Nothing comes of it
 * when there is none, or when the layout has frames or is long enough to be folded.
 */
function withTallColumnsSplit(graph: ElkNode, laidOut: ElkNode, aspectRatio: number): ElkNode | undefined {
  const { width = 0, height = 0, children = [] } = laidOut;
  if (height >= TALLEST_UNFOLDED || children.some((child) => child.children?.length)) return undefined;
  const tallest = Math.max(TALLEST_UNSPLIT, Math.sqrt((width * height) / aspectRatio));
  const columnHeight = (x = 0): number =>
    children.reduce(
      (sum, child) => sum + (Math.abs((child.x ?? 0) - x) < COLUMN_GAP ? (child.height ?? 0) + CARD_GAP : 0),
      0,
    );
  const splits = new Map(children.map(({ id, x }) => [id, Math.ceil(columnHeight(x) / tallest)]));
  if ([...splits.values()].every((split) => split <= 1)) return undefined;
  const split = (child: ElkNode): ElkNode => ({
    ...child,
    layoutOptions: {
      ...child.layoutOptions,
      'elk.layered.layerUnzipping.layerSplit': `${splits.get(child.id)}`,
      'elk.layered.layerUnzipping.resetOnLongEdges': 'false',
    },
  });
  const layoutOptions = {
    ...graph.layoutOptions,
    'elk.layered.layerUnzipping.strategy': 'ALTERNATING',
    // The wires of several columns fan out in each gap.
    'elk.layered.spacing.nodeNodeBetweenLayers': `${2 * COLUMN_GAP}`,
    // Those for the farther columns pass between the cards of the nearer.
    'elk.spacing.edgeNode': `${CARD_GAP}`,
  };
  return { ...graph, layoutOptions, children: graph.children?.map(split) };
}

/** Lays `graph` out in a shape that suits a pane of that aspect ratio. */
export async function layOutToFit(
  graph: ElkNode,
  aspectRatio: number,
  layOut: (graph: ElkNode) => Promise<ElkNode>,
): Promise<ElkNode> {
  // ELK writes its answer into what it is given.
  const plain = await layOutTuckingLoose(structuredClone(graph), aspectRatio, layOut);
  const split = withTallColumnsSplit(graph, plain, aspectRatio);
  if (!split) return foldedIntoBands(plain, aspectRatio);
  const wide = await layOutTuckingLoose(split, aspectRatio, layOut);
  const extent = ({ width = 0, height = 0 }: ElkNode) => Math.max(width / aspectRatio, height);
  return extent(wide) < extent(plain) ? wide : plain;
}

/** Bodies and joints make two columns however many they are, so a long layout is cut into bands, set side by side. */
function foldedIntoBands(root: ElkNode, aspectRatio: number): ElkNode {
  const { width = 0, height = 0 } = root;
  const pitch = width + 2 * COLUMN_GAP;
  const bands = Math.round(Math.sqrt((height * aspectRatio) / pitch));
  if (height < TALLEST_UNFOLDED || bands < 2) return root;
  const children = root.children?.map((child) => {
    const { x = 0, y = 0 } = child;
    const band = Math.floor((y / height) * bands);
    return { ...child, x: x + band * pitch, y: y - (band * height) / bands };
  });
  const bottom = children?.reduce((lowest, child) => Math.max(lowest, child.y + (child.height ?? 0)), 0);
  return { ...root, children, width: bands * pitch, height: bottom };
}

export interface Arrangement {
  readonly cards: ReadonlyMap<string, Box>;
  readonly annotations: ReadonlyMap<string, Box>;
}

export function fromElkGraph(root: ElkNode, group: Group, corner: Point): Arrangement {
  const boxes = new Map<string, Box>();
  const collect = (parent: ElkNode, [left, top]: Point) => {
    for (const child of parent.children ?? []) {
      const [x, y] = [left + (child.x ?? 0), top + (child.y ?? 0)];
      boxes.set(child.id, {
        x: snapped(x),
        y: snapped(y),
        width: snapped(child.width ?? 0),
        height: snapped(child.height ?? 0),
      });
      collect(child, [x, y]);
    }
  };
  collect(root, corner);
  const pick = (ids: ReadonlySet<string>, keyOf: (id: string) => string) =>
    new Map([...ids].map((id) => [id, boxes.get(keyOf(id))!]));
  return { cards: pick(group.nodes, cardKey), annotations: pick(group.annotations, annotationKey) };
}

// Where everything in the graph is. It is worked out from the document, and drawn, hit and culled without the page.
import { viewRig } from '../../../nodes/analysis/rig-view.ts';
import { joinAddress, ownerOf } from '../../../nodes/document/address.ts';
import { wireKey } from '../../../nodes/document/edits.ts';
import type { Annotation, Point, Rig, Wire } from '../../../nodes/document/rig.ts';
import { type Box, boundsOf, centreOf, holdsBox, holdsPoint } from './box.ts';
import { type Curve, curveBounds, type Route } from './curve.ts';
import { type Face, findSocket, type Socket } from './face.ts';
import { CARD_WIDTH } from './metrics.ts';

export interface PlacedCard extends Box {
  readonly id: string;
  readonly face: Face;
}

export type PlacedAnnotation = Box & Pick<Annotation, 'id' | 'kind' | 'text'>;

/** A wire whose two cards exist. */
export interface Link extends Route {
  readonly key: string;
  readonly wire: Wire;
  readonly source: Socket;
  readonly target: Socket;
  readonly bounds: Box;
  readonly muted: boolean;
  /** Why it cannot be used. */
  readonly fault?: string;
}

export interface Scene {
  readonly cards: ReadonlyMap<string, PlacedCard>;
  readonly links: readonly Link[];
  readonly annotations: readonly PlacedAnnotation[];
}

/** Some of the things that can be moved. */
export interface Group {
  readonly nodes: ReadonlySet<string>;
  readonly annotations: ReadonlySet<string>;
}

export function socketPoint(card: Box, socket: Socket): Point {
  return [socket.side === 'in' ? card.x : card.x + card.width, card.y + socket.y];
}

function route(cards: Scene['cards'], source: Socket, target: Socket): Curve & { bounds: Box } {
  const [start, end] = [source, target].map((socket) => socketPoint(cards.get(socket.node)!, socket));
  return { start, end, bounds: curveBounds({ start, end }) };
}

export function buildScene(rig: Rig, faces: ReadonlyMap<string, Face>): Scene {
  const cards = new Map<string, PlacedCard>();
  for (const [id, face] of faces) {
    const [x, y] = rig.layout.get(id) ?? [0, 0];
    cards.set(id, { id, face, x, y, width: CARD_WIDTH, height: face.height });
  }

  const view = viewRig(rig);
  const links = new Map<string, Link>();
  for (const wire of rig.wires) {
    const { from, to, fault } = view.wire(wire);
    const [giver, taker] = [faces.get(ownerOf(from.node)), faces.get(ownerOf(to.node))];
    const source = findSocket(giver, 'out', joinAddress(from.node, from.socket));
    const target = findSocket(taker, 'in', joinAddress(to.node, to.socket));
    if (!giver || !taker || !source || !target) continue;
    const [key, muted] = [wireKey(wire), giver.muted || taker.muted];
    links.set(key, { key, wire, source, target, muted, fault, ...route(cards, source, target) });
  }

  const annotations = rig.annotations
    .map(({ id, kind, text, position: [x, y], size: [width, height] }) => ({ id, kind, text, x, y, width, height }))
    // The larger lie behind, so that a frame never hides one inside it.
    .sort((a, b) => b.width * b.height - a.width * a.height);
  return { cards, links: [...links.values()], annotations };
}

/** The scene in the middle of a drag. Whatever stays put keeps its identity, and so is not drawn again. */
export function withGroupMoved(scene: Scene, group: Group, [dx, dy]: Point): Scene {
  const moved = <Item extends Box>(item: Item): Item => ({ ...item, x: item.x + dx, y: item.y + dy });
  const cards = new Map(scene.cards);
  for (const id of group.nodes) {
    const card = cards.get(id);
    if (card) cards.set(id, moved(card));
  }
  const follows = (link: Link) => group.nodes.has(link.source.node) || group.nodes.has(link.target.node);
  return {
    cards,
    links: scene.links.map((link) => (follows(link) ? { ...link, ...route(cards, link.source, link.target) } : link)),
    annotations: scene.annotations.map((item) => (group.annotations.has(item.id) ? moved(item) : item)),
  };
}

/** A frame holds the cards whose middle is in it, and the frames and notes that are wholly in it. */
export function withContents(scene: Scene, group: Group): Group {
  const frames = scene.annotations.filter((item) => item.kind === 'frame' && group.annotations.has(item.id));
  const cards = [...scene.cards.values()].filter((card) => frames.some((frame) => holdsPoint(frame, centreOf(card))));
  const annotations = scene.annotations.filter((item) => frames.some((frame) => holdsBox(frame, item)));
  return {
    nodes: new Set([...group.nodes, ...cards.map((card) => card.id)]),
    annotations: new Set([...group.annotations, ...annotations.map((item) => item.id)]),
  };
}

/** The box around a group, or around everything. */
export function sceneBounds(scene: Scene, group?: Group): Box | undefined {
  return boundsOf([
    ...[...scene.cards.values()].filter((card) => group?.nodes.has(card.id) ?? true),
    ...scene.annotations.filter((item) => group?.annotations.has(item.id) ?? true),
  ]);
}

/** What a new card must keep clear of. It may land in a frame. */
export function obstacles(scene: Scene): Box[] {
  return [...scene.cards.values(), ...scene.annotations.filter((item) => item.kind === 'note')];
}

export function cardAt(scene: Scene, point: Point): PlacedCard | undefined {
  return [...scene.cards.values()].findLast((card) => holdsPoint(card, point));
}

import { readdirSync, readFileSync } from 'node:fs';
import Elk from 'elkjs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fromElkGraph, layOutToFit, toElkGraph } from '../../../editor/graph/layout/elk-graph.ts';
import { onwardOf, placeBetween } from '../../../editor/graph/layout/in-flow.ts';
import { placeAdded, placeCards } from '../../../editor/graph/layout/place-cards.ts';
import { isWorthTidying } from '../../../editor/graph/layout/worth-tidying.ts';
import { stretchesBehind } from '../../../editor/graph/scene/behind.ts';
import { boundsOf, holdsBox, overlaps } from '../../../editor/graph/scene/box.ts';
import { crossesCurve, legsOf } from '../../../editor/graph/scene/curve.ts';
import { facesOf } from '../../../editor/graph/scene/faces.ts';
import { buildScene, obstacles, sceneBounds } from '../../../editor/graph/scene/scene.ts';
import { withWiresThreaded } from '../../../editor/graph/scene/threading.ts';
import { addNode, addNodes, connect } from '../../../nodes/document/edits.ts';
import { addAnnotation, moveCards } from '../../../nodes/document/presentation.ts';
import { EMPTY_RIG } from '../../../nodes/document/rig.ts';
import { switchedValue } from '../../../nodes/editing/switched-value.ts';
import { parseRig } from '../../../nodes/file/parse.ts';
import { chainRig, WORKBENCH } from '../../browser/graph-rigs.js';

const sceneOf = (rig) => buildScene(rig, facesOf(rig));
const read = (file) => parseRig(JSON.stringify(file)).rig;

function overlapping(boxes) {
  return boxes.flatMap((a, index) => boxes.slice(0, index).flatMap((b) => (overlaps(a, b) ? `${a.id} ${b.id}` : [])));
}

/** Pairs of wires between different sockets that cross. */
function crossings({ links }) {
  const cross = (a, b) => a.source !== b.source && a.target !== b.target && crossesCurve(a, b.start, b.end);
  return links.flatMap((a, index) => links.slice(0, index).filter((b) => cross(a, b))).length;
}

const SOCKETS = {
  body: { from: ['body', 'position'], to: ['mass'] },
  hinge: { from: ['joint', 'position'], to: ['a', 'b', 'motor', 'limit'] },
  motor: { from: ['motor'], to: ['speed'] },
  unheardOf: { from: ['out'], to: ['in'] },
};

/** Wired at random, so with loops and wrong kinds too. */
const tangles = fc
  .tuple(
    fc.array(fc.constantFrom(...Object.keys(SOCKETS)), { minLength: 1, maxLength: 30, size: 'max' }),
    fc.array(fc.tuple(fc.nat(), fc.nat()), { maxLength: 40, size: 'max' }),
  )
  .map(([types, pairs]) => {
    const { rig, ids } = addNodes(
      EMPTY_RIG,
      types.map((type) => ({ type })),
    );
    const end = (pick, side) => {
      const names = SOCKETS[types[pick % ids.length]][side];
      return `${ids[pick % ids.length]}.${names[(pick >> 8) % names.length]}`;
    };
    return pairs.reduce((wired, [a, b]) => connect(wired, { from: end(a, 'from'), to: end(b, 'to') }), rig);
  });

describe('placeCards', () => {
  test('places every card clear of the others, moves none that had a place, and draws every wire', () => {
    const property = fc.property(tangles, fc.nat(30), (tangle, keep) => {
      const kept = [...placeCards(tangle).layout].slice(0, keep);
      const placed = placeCards({ ...tangle, layout: new Map(kept) });
      expect(placed.layout.size).toBe(tangle.nodes.length);
      expect([...placed.layout.values()].flat().every(Number.isFinite)).toBe(true);
      expect(kept.map(([id]) => [id, placed.layout.get(id)])).toEqual(kept);
      expect(overlapping(obstacles(sceneOf(placed)))).toEqual([]);
      expect(sceneOf(placed).links).toHaveLength(tangle.wires.length);
      expect(placeCards(placed)).toBe(placed);
    });
    fc.assert(property, { seed: 1, numRuns: 100 });
  });

  test('puts a new joint to the right of its body and a new motor to the left of its joint', () => {
    let { rig } = addNode(EMPTY_RIG, { type: 'body', position: [1000, 500] });
    rig = addNodes(rig, [{ type: 'motor' }, { type: 'hinge' }]).rig;
    rig = connect(connect(rig, { from: 'body.body', to: 'hinge.b' }), { from: 'motor.motor', to: 'hinge.motor' });
    for (const { start, end } of sceneOf(placeCards(rig)).links) {
      expect(end[0] - start[0]).toBe(70);
      expect(Math.abs(end[1] - start[1])).toBeLessThan(150);
    }
  });

  test.each([
    ['motor', 'limit'],
    ['limit', 'motor'],
  ])('stacks a %s and then a %s in the order of their sockets', (...types) => {
    const feed = (rig, type) =>
      placeCards(connect(addNode(rig, { type }).rig, { from: `${type}.${type}`, to: `hinge.${type}` }));
    const rig = types.reduce(feed, addNode(EMPTY_RIG, { type: 'hinge', position: [1000, 500] }).rig);
    expect(crossings(sceneOf(rig))).toBe(0);
  });

  test('joins a column nearby sooner than pass under every card that straddles its own', () => {
    const nodes = [
      { type: 'body', position: [30, 190] },
      { type: 'slider', position: [420, 120] },
      { type: 'rope', position: [330, 380] },
      { type: 'world', position: [30, 70] },
      { type: 'limit' },
    ];
    const rig = nodes.reduce((before, node) => addNode(before, node).rig, EMPTY_RIG);
    const { cards } = sceneOf(placeCards(connect(rig, { from: 'limit.limit', to: 'slider.limit' })));
    expect(cards.get('limit').x).toBe(30);
    expect(cards.get('limit').y).toBeLessThan(380);
  });

  test('keeps a motor near its joint sooner than far down a crowded column', () => {
    const bodies = Array.from({ length: 7 }, (_, row) => ({ type: 'body', position: [0, 150 * row] }));
    const nodes = [...bodies, { type: 'hinge', position: [280, 400] }, { type: 'motor' }];
    const rig = nodes.reduce((before, node) => addNode(before, node).rig, EMPTY_RIG);
    const [{ start, end }] = sceneOf(placeAdded(connect(rig, { from: 'motor.motor', to: 'hinge.motor' }))).links;
    expect(Math.hypot(end[0] - start[0], end[1] - start[1])).toBeLessThan(400);
  });

  test('folds a long chain into bands', () => {
    const { width, height } = sceneBounds(sceneOf(placeCards(read(chainRig(400)))));
    expect(Math.max(width / height, height / width)).toBeLessThan(2);
  });
});

describe('a new wire runs forwards', () => {
  test.each([-900, -280, 0, 300])('through a Select from a button at x = %i', (x) => {
    const nodes = [
      { type: 'motor', params: { speed: -0.25 }, position: [0, 0] },
      { type: 'button', position: [x, x === 0 ? 200 : 0] },
    ];
    const rig = nodes.reduce((before, node) => addNode(before, node).rig, EMPTY_RIG);
    const placed = placeBetween(switchedValue(rig, { from: 'button.down', to: 'motor.speed' }), 'button', 'select');
    const scene = sceneOf(placed);
    expect(scene.links.map(({ start, end }) => start[0] < end[0])).toEqual([true, true]);
    expect(overlapping(obstacles(scene))).toEqual([]);
    expect(placed.layout.get('button')[0]).toBe(Math.min(x, -560));
  });

  test('to a card that is added where the wire was dropped, unless that is behind its socket', () => {
    expect(onwardOf([100, 0], 'out', [400, 50])).toEqual([400, 50]);
    expect(onwardOf([100, 0], 'out', [20, 50])).toEqual([170, 50]);
    expect(onwardOf([100, 0], 'in', [120, 50])).toEqual([30, 50]);
  });
});

describe('tidying', () => {
  async function tidied(rig) {
    const group = { nodes: new Set(rig.layout.keys()), annotations: new Set(rig.annotations.map(({ id }) => id)) };
    return fromElkGraph(
      await layOutToFit(toElkGraph(sceneOf(rig), group, 1.5), 1.5, (graph) => new Elk().layout(graph)),
      group,
      [0, 0],
    );
  }
  const withPlaces = (rig, cards) =>
    moveCards(
      rig,
      [...cards].map(([id, { x, y }]) => [id, [x, y]]),
    );

  test('untangles a shuffled chain', async () => {
    const chain = read(chainRig(24));
    const nodes = chain.nodes.map((_, index) => chain.nodes[(index * 7) % 24]);
    const shuffled = moveCards(
      { ...chain, nodes },
      nodes.map(({ id }, index) => [id, [(index % 5) * 300, index * 60]]),
    );
    expect(crossings(sceneOf(shuffled))).toBeGreaterThan(20);
    const scene = sceneOf(withPlaces(shuffled, (await tidied(shuffled)).cards));
    expect(crossings(scene)).toBe(0);
    expect(scene.links.every(({ start, end }) => start[0] < end[0])).toBe(true);
  });

  test('folds a long chain into bands', async () => {
    const boxes = [...(await tidied(placeCards(read(chainRig(100))))).cards.values()];
    const { width, height } = boundsOf(boxes);
    expect(Math.max(width / height, height / width)).toBeLessThan(2);
    expect(overlapping(boxes)).toEqual([]);
  });

  test('deals a tall column of joints into several, with every wire still running forwards', async () => {
    const chain = placeCards(read(chainRig(20)));
    const scene = sceneOf(withPlaces(chain, (await tidied(chain)).cards));
    expect(sceneBounds(scene).height).toBeLessThan(1500);
    expect(scene.links.every(({ start, end }) => start[0] < end[0])).toBe(true);
    expect(overlapping(obstacles(scene))).toEqual([]);
  });

  test('leads the wires of a scissor lift between the cards, each body’s in a lane of its own', async () => {
    const pairs = ['ba', 'dc', 'cb', 'ad', 'a', 'ed', 'b', 'ce'];
    const nodes = [
      ...[...'abcde'].map((id) => ({ id, type: 'body' })),
      ...pairs.map((id) => ({ id: `j${id}`, type: 'hinge' })),
    ];
    const wires = pairs.flatMap((pair) =>
      [...pair].map((id, end) => ({ from: `${id}.body`, to: `j${pair}.${'ba'[end]}` })),
    );
    const lift = placeCards(read({ format: 'rigwright', version: 1, nodes, wires }));
    const plain = sceneOf(withPlaces(lift, (await tidied(lift)).cards));
    const hidden = ({ links, cards }) =>
      links.filter((link) => {
        const others = [...cards.values()].filter(({ id }) => id !== link.source.node && id !== link.target.node);
        return legsOf(link).some((leg) => stretchesBehind(leg, others).length > 0);
      });
    const threaded = withWiresThreaded(plain);
    expect(hidden(plain).length).toBeGreaterThan(2);
    expect(hidden(threaded).map(({ key }) => key)).toEqual([]);
    const led = threaded.links.filter(({ via }) => via);
    const merge = (a, b) => a.source.node !== b.source.node && Math.abs(a.via[0][1] - b.via[0][1]) < 5;
    expect(led.filter((a) => led.some((b) => merge(a, b)))).toEqual([]);
  });

  test('tucks the world in among the cards, and gives it no row or column of its own', async () => {
    const { nodes, wires } = WORKBENCH;
    const wired = {
      ...WORKBENCH,
      nodes: nodes.filter(({ id }) => id !== 'crate'),
      wires: [...wires, { from: 'keys.value', to: 'drive.speed' }],
      layout: {},
    };
    const withWorld = { ...wired, nodes: [{ id: 'world', type: 'world' }, ...wired.nodes] };
    const [without, boxes] = await Promise.all(
      [wired, withWorld].map(async (file) => [...(await tidied(placeCards(read(file)))).cards.values()]),
    );
    expect(boundsOf(boxes).width).toBe(boundsOf(without).width);
    expect(boundsOf(boxes).height).toBeLessThan(boundsOf(without).height + 30);
    expect(overlapping(boxes)).toEqual([]);
  });

  test('is offered for a tall strip, but not for a small graph, a tidy one or one with frames', async () => {
    const isOffered = (rig) => isWorthTidying(sceneOf(rig), [680, 510]);
    const [small, strip] = [4, 16].map((count) => placeCards(read(chainRig(count))));
    const tidy = withPlaces(strip, (await tidied(strip)).cards);
    const framed = addAnnotation(strip, { kind: 'frame', text: '', position: [0, 0], size: [300, 300] }).rig;
    expect([strip, small, tidy, framed].map(isOffered)).toEqual([true, false, false, false]);
  });

  test('leaves no card on another, and keeps a frame around its own cards only', async () => {
    for (const tangle of fc.sample(tangles, { seed: 2, numRuns: 12 })) {
      const placed = placeCards(tangle);
      const [first] = sceneOf(placed).cards.values();
      const frame = { kind: 'frame', text: '', position: [first.x, first.y], size: [first.width, first.height] };
      const { cards, annotations } = await tidied(addAnnotation(placed, frame).rig);
      expect(overlapping([...cards.values()])).toEqual([]);
      expect([...cards].filter(([, box]) => overlaps(annotations.get('frame'), box)).map(([id]) => id)).toEqual([
        first.id,
      ]);
      expect(holdsBox(annotations.get('frame'), cards.get(first.id))).toBe(true);
    }
  });
});

test('no example has one card on top of another, or touching it', () => {
  const files = readdirSync('examples', { recursive: true }).filter((file) => file.endsWith('.rig.json'));
  expect(files.length).toBeGreaterThan(0);
  const faults = files.flatMap((file) => {
    const rig = placeCards(parseRig(readFileSync(`examples/${file}`)).rig);
    return overlapping(obstacles(sceneOf(rig)).map((box) => ({ ...box, height: box.height + 5 }))).map(
      (pair) => `${file}: ${pair}`,
    );
  });
  expect(faults).toEqual([]);
});

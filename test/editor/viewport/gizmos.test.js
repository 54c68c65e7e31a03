import { expect, test } from 'vitest';
import { hangingRope, lengthOf, onDial } from '../../../threejs/scene/figures.ts';
import { dialOf, swingDirection, trackOf } from '../../../editor/viewport/scene/joints/freedom-geometry.ts';
import { drawJoint } from '../../../editor/viewport/scene/joints/draw-joint.ts';
import { PALETTES } from '../../../threejs/scene/palette.ts';
import { planGearing } from '../../../threejs/scene/hardware/gearing.ts';
import { toWorldPoint, toWorldPose } from '../../../engine/math/pose.ts';
import { TAU } from '../../../engine/math/trigonometry.ts';
import { distance, normalize } from '../../../engine/math/vector.ts';
import { JOINT_FLAG } from '../../../nodes/scene/frame.ts';
import { bodyPose, placeJoint } from '../../../nodes/scene/moment.ts';
import { Simulation } from '../../../nodes/simulation/simulation.ts';
import { rigOf, run } from '../../nodes/building/rigs.js';

function after(rig, seconds) {
  const simulation = run(new Simulation(rig), seconds);
  const moment = { scene: simulation.scene(), frame: simulation.frame() };
  return { ...moment, placed: placeJoint(moment, 0), center: simulation.bodies()[0].position };
}

const limited = (joint, limit, body) =>
  rigOf({ body: ['body', { position: [1, 0, 0], linearDamping: 3, angularDamping: 3, ...body }], joint, limit }, [
    'body.body>joint.b',
    'limit.limit>joint.limit',
  ]);

test('a body comes to rest where its arc is drawn to end', () => {
  const { placed, center } = after(
    limited(['hinge', { anchor: [0, 0, 0], axis: [0, 1, 2] }], ['limit', { min: -35 }]),
    3,
  );
  expect(distance(onDial(dialOf(placed, 'rx'), placed.joint.limits[0].min, 1), center)).toBeLessThan(1e-3);
});

test.each([
  ['slider', { axis: [1, -1, 0] }],
  [
    'path',
    {
      points: [
        [0, 0.5, 0],
        [1, 0, 0],
        [1.5, -1, 0.5],
        [2, -3, 0],
      ],
    },
  ],
])('a body on a %s comes to rest where its bar is drawn to end', (type, params) => {
  const { scene, placed, center } = after(limited([type, params], ['limit', { max: 1.2 }]), 3);
  expect(distance(trackOf(scene, placed, 'x').pointAt(1.2), center)).toBeLessThan(2e-3);
});

test.each([
  [0, -1, 0],
  [0, -1, 1],
  [0, 0.4, -1],
])('a limb pulled along %d %d %d rests on the drawn rim of its cone', (...pull) => {
  const rig = limited(
    ['ball', { anchor: [0, 0, 0], axis: [1, 0, 0] }],
    ['coneLimit', { swing: 50, swingZ: 25, centerY: 15, centerZ: -10 }],
  );
  const world = { id: 'world', type: 'world', params: { gravity: pull.map((part) => 10 * part) } };
  const { placed, center } = after({ ...rig, nodes: [...rig.nodes, world] }, 4);
  const [cone] = placed.joint.cones;
  const rim = Array.from({ length: 3600 }, (_, i) =>
    swingDirection(placed, cone, cone.swingY * Math.cos((i * TAU) / 3600), cone.swingZ * Math.sin((i * TAU) / 3600)),
  );
  expect(Math.min(...rim.map((direction) => distance(direction, normalize(center))))).toBeLessThan(3e-3);
});

test.each([
  [2, 0, 0],
  [0, -2, 0],
  [0, 0, 0],
])('a slack rope to %d %d %d is drawn at its length', (...end) => {
  expect(lengthOf(hangingRope([0, 0, 0], end, 3, [0, -1, 0]))).toBeCloseTo(3, 2);
});

/** The lines drawn over the picture for a joint, in one of the palette's colours. A pixel is 1 cm. */
function linesOf({ scene, frame, placed }, color, emphasis) {
  const [palette, lines] = [PALETTES.dark, []];
  const path = (points, tint, width) => tint === palette[color] && lines.push({ points, width });
  const pen = { path, dot() {}, wash() {}, line: (from, to, ...look) => path([from, to], ...look) };
  const view = { forward: [0, 0, -1], pixelAt: () => 0.01 };
  drawJoint({ scene, frame, palette, pen, view, hardware: { wire() {} } }, placed, planGearing(scene), emphasis, true);
  return lines;
}

/** For a rope whose ends are 2 m apart. */
function ropeLines(length, color, emphasis) {
  const rope = ['rope', { anchorA: [1, 2, 0], anchorB: [1, 0, 0], length }];
  return linesOf(after(limited(rope, ['limit', { min: 0.5, max: 4 }], { position: [1, 0, 3] }), 0), color, emphasis);
}

test('a slack rope that is pointed at is traced whole along its sag, and a taut one is not', () => {
  expect(ropeLines(2, 'joint', 'hovered')).toEqual([]);
  expect(ropeLines(3, 'joint', 'hovered').map(({ points }) => lengthOf(points))).toEqual([expect.closeTo(3, 1)]);
});

test('a taut rope shows through bodies as a thin line', () => {
  expect(ropeLines(2, 'cord').map(({ points, width }) => [lengthOf(points), width])).toEqual([[2, 1]]);
});

test('a slack rope does not show through bodies otherwise', () => {
  expect([...ropeLines(3, 'cord'), ...ropeLines(3, 'joint')]).toEqual([]);
});

test('a slider between two stops is a dot on its bar, and keeps its arrows with only one', () => {
  const sliding = (limit) => after(limited(['slider', { axis: [0, -1, 0] }], ['limit', limit]), 0.3);
  expect(linesOf(sliding({ min: 0, max: 1 }), 'joint')).toEqual([]);
  expect(linesOf(sliding({ min: 0, max: 1 }), 'limit')).toHaveLength(3);
  expect(linesOf(sliding({ max: 1 }), 'joint')).not.toEqual([]);
});

test.each([
  ['wheel', { steers: true }, ['limit', { min: -0.1, max: 0.1, freedom: 'y' }], 3],
  ['ball', { anchor: [0, 0, 0] }, ['coneLimit', { swing: 40, twistMin: -5, twistMax: 5 }], 2],
])('a %s has few marks until it is pointed at', (type, params, limit, count) => {
  const shown = after(limited([type, params], limit), 0);
  const marks = (emphasis) => ['joint', 'limit'].flatMap((color) => linesOf(shown, color, emphasis)).length;
  expect(marks()).toBe(count);
  expect(marks('hovered')).toBeGreaterThan(3 * count);
});

test('the limit of a rope is a hairline beside it', () => {
  const [{ points, width }] = ropeLines(3, 'limit', 'selected');
  expect(width).toBeLessThan(1.5);
  for (const [x] of points) expect(Math.abs(x - 1)).toBeGreaterThan(0.2);
});

test('the limit and the motor of a slide lie on either side of its gizmo', () => {
  const nodes = { pin: ['body'], slot: ['pinSlot'], stop: ['limit', { min: -1, max: 0.1 }], drive: ['motor'] };
  const shown = after(rigOf(nodes, ['pin.body>slot.b', 'stop.limit>slot.limit', 'drive.motor>slot.motor']), 0);
  const heightOf = (color) => linesOf(shown, color, 'selected')[0].points[0][1] - shown.placed.b.position[1];
  expect(heightOf('limit')).toBeLessThan(-0.18);
  expect(heightOf('motor')).toBeGreaterThan(0.18);
});

test('a cone is bold while the limb rests on its rim, and not for a stop of the twist', () => {
  const rimOf = (cone, body, seconds) => {
    const shown = after(limited(['ball', { anchor: [0, 0, 0], axis: [1, 0, 0] }], ['coneLimit', cone], body), seconds);
    const { width } = linesOf(shown, 'limit').find(({ points }) => points.length === 41);
    return { isBold: width > 3, atStop: (shown.placed.flags & JOINT_FLAG.atStop) !== 0 };
  };
  const oval = { swing: 50, swingZ: 25, centerY: 15, centerZ: -10 };
  expect(rimOf(oval, {}, 0.1)).toEqual({ isBold: false, atStop: false });
  expect(rimOf(oval, {}, 2)).toEqual({ isBold: true, atStop: true });
  const twisted = rimOf({ swing: 150, twistMin: -5, twistMax: 5 }, { centerOfMass: [0, 0, 0.4] }, 0.35);
  expect(twisted).toEqual({ isBold: false, atStop: true });
});

test('the stops of a rope show only with the bar that joins them', () => {
  expect(ropeLines(3, 'limit')).toEqual([]);
  expect(ropeLines(3, 'limit', 'hovered')).toHaveLength(3);
});

test('the teeth of a gear train stay out of each other as it turns', () => {
  const wheel = (radius, x, y) => [
    'body',
    { shape: 'cylinder', radius, length: 0.1, rotation: [90, 0, 0], position: [x, y, 0], collide: false },
  ];
  const nodes = {
    ...{ a: wheel(0.3, 0, 0), b: wheel(0.6, 0.54, 0.72), c: wheel(0.45, 1.59, 0.72) },
    ...{ ha: ['hinge'], hb: ['hinge'], hc: ['hinge', { axis: [0, 0, -1] }], drive: ['motor', { speed: 77 }] },
    ...{ ab: ['gear', { ratio: -0.5 }], bc: ['gear', { ratio: 0.6 / 0.45 }] },
  };
  const wires =
    'a.body>ha.b b.body>hb.b c.body>hc.b drive.motor>ha.motor ha.joint>ab.a hb.joint>ab.b hb.joint>bc.a hc.joint>bc.b';
  for (const seconds of [0, 0.5, 7]) {
    const { scene, frame } = after(rigOf(nodes, wires.split(' ')), seconds);
    const { teeth } = planGearing(scene);
    const [a, b, c] = teeth.map(({ body, frame: local, count, radius }) =>
      Array.from({ length: count }, (_, i) =>
        toWorldPoint(toWorldPose(bodyPose(frame, body), local), [
          0,
          radius * Math.cos((i * TAU) / count),
          radius * Math.sin((i * TAU) / count),
        ]),
      ),
    );
    const nearest = (one, other) => Math.min(...one.flatMap((tooth) => other.map((each) => distance(tooth, each))));
    for (const gap of [nearest(a, b), nearest(b, c)]) expect(gap / teeth[0].pitch).toBeCloseTo(0.5, 1);
  }
});

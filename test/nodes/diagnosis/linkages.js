// Textbook mechanisms, as lists of joints: [type, body a, body b, anchor, axis or second anchor]. `null` is the world.
import { fromAxisAngle, rotate } from '../../../engine/math/quaternion.ts';
import { add, cross, scale } from '../../../engine/math/vector.ts';
import { bead, rigOf } from '../rigs.js';

const [X, Y, Z] = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];

const loop = (...joints) =>
  joints.map(([anchor, axis = Z, type = 'hinge'], i) => [
    type,
    i === 0 ? null : `link-${i}`,
    i === joints.length - 1 ? null : `link-${i + 1}`,
    anchor,
    axis,
  ]);

export const fourBar = (elbow = [0, 1, 0], wrist = [2.2, 1.7, 0], lastAxis = Z) =>
  loop([[0, 0, 0]], [elbow], [wrist], [[2, 0, 0], lastAxis]);

export const SLIDER_CRANK = loop([[0, 0, 0]], [[0.5, 0.7, 0]], [[3, 0, 0]], [[3, 0, 0], X, 'slider']);

export const SARRUS = loop([[1, 0, 0]], [[1.6, 1, 0]], [[1, 2, 0]], [[0, 2, 1], X], [[0, 1, 1.6], X], [[0, 0, 1], X]);

/** a / sin α = b / sin β, and tan(θ₁/2) · tan(θ₂/2) = sin((β + α)/2) / sin((β − α)/2). */
export function bennett(stretch = 1) {
  const [alpha, beta, first] = [0.5, 1.1, 1.3];
  const second = 2 * Math.atan(Math.sin((beta + alpha) / 2) / Math.sin((beta - alpha) / 2) / Math.tan(first / 2));
  let [point, x, z] = [[0, 0, 0], X, Z];
  const joints = [0, 1, 2, 3].map((i) => {
    const [joint, twist] = [[point, z], i % 2 ? beta : alpha];
    x = rotate(fromAxisAngle(z, (i < 2 ? 1 : -1) * (i % 2 ? second : first)), x);
    point = add(point, scale(x, 2 * Math.sin(twist) * (i === 0 ? stretch : 1)));
    z = rotate(fromAxisAngle(x, twist), z);
    return joint;
  });
  return loop(...joints);
}

/** Six legs of a `foot` joint, a slider and a ball, or of a rod. */
export const stewart = (foot) =>
  [0, 1, 2, 3, 4, 5].flatMap((i) => {
    const at = (radius, spread, y) => {
      const angle = (Math.floor(i / 2) * 2 * Math.PI) / 3 + (i % 2 ? spread : -spread);
      return [radius * Math.cos(angle), y, radius * Math.sin(angle)];
    };
    const [low, high] = [at(2, 0.2, 0), at(1, 0.8, 1.5)];
    if (foot === 'rod') return [['rod', null, 'deck', low, high]];
    const along = add(high, scale(low, -1));
    return [
      [foot, null, `barrel-${i}`, low, cross(along, Y), cross(along, cross(along, Y))],
      ['slider', `barrel-${i}`, `ram-${i}`, low, along],
      ['ball', `ram-${i}`, 'deck', high, along],
    ];
  });

/** The joints are `j0`, `j1` and so on. Each body lies amid its anchors. */
export function linkage(joints, { size = 1, turn = [0, 0, 0, 1], shift = [0, 0, 0], digits = 15, planar } = {}) {
  const round = (vector) => vector.map((part) => Number(part.toFixed(digits)));
  const place = (point) => round(add(scale(rotate(turn, point), size), shift));
  const [nodes, wires] = [{ world: { type: 'world', planar: planar ?? false } }, []];
  joints.forEach(([type, a, b, anchor, axis, normal], i) => {
    nodes[`j${i}`] =
      type === 'rod'
        ? { type, anchorA: place(anchor), anchorB: place(axis) }
        : {
            type,
            anchor: place(anchor),
            axis: round(rotate(turn, axis)),
            ...(normal && { normal: rotate(turn, normal) }),
          };
    for (const [end, id] of Object.entries({ a, b }).filter(([, body]) => body)) {
      const own = joints.filter((joint) => joint.includes(id));
      const middle = own.reduce((sum, joint) => add(sum, scale(joint[3], 1 / own.length)), [0, 0, 0]);
      nodes[id] = bead(place(middle), { radius: 0.1 * size });
      wires.push(`${id}.body > j${i}.${end}`);
    }
  });
  return rigOf(nodes, ...wires);
}

// Rigs that several tests run. Each adds itself to a lab.
import { fromAxisAngle } from '../../engine/math/quaternion.ts';
import { atan2, cos, sin } from '../../engine/math/trigonometry.ts';
import { add, distance, scale, X_AXIS, Y_AXIS, Z_AXIS } from '../../engine/math/vector.ts';
import { breakage, limit, motor } from './kit.js';

/** A box that reaches from one point of the xy plane to another. */
function bar(lab, from, to, { depth = 0.1, ...options } = {}) {
  return lab.box([distance(from, to), 0.1, depth], {
    position: scale(add(from, to), 0.5),
    quaternion: fromAxisAngle(Z_AXIS, atan2(to[1] - from[1], to[0] - from[0])),
    ...options,
  });
}

/** Bars between the points, hinged to each other, and to the world at the first point and perhaps the last. */
export function linkage(lab, points, { closed = false, type = 'hinge', bodies = () => ({}) } = {}) {
  const bars = points.slice(1).map((point, i) => bar(lab, points[i], point, bodies(i)));
  const pins = closed ? points : points.slice(0, -1);
  return pins.map((anchor, i) => lab.join(type, bars[i - 1] ?? null, bars[i] ?? null, { anchor, axis: Z_AXIS }));
}

/** Half-metre links of 1 kg along `direction`, the last of which weighs `load`. */
export function chain(lab, links, load, direction = X_AXIS) {
  const points = Array.from({ length: links + 1 }, (_, i) => scale(direction, i / 2));
  return linkage(lab, points, { type: 'ball', bodies: (i) => ({ mass: i === links - 1 ? load : 1, collide: false }) });
}

/** Twenty 2 kg planks with half a metre of sag, and four 50 kg boxes a metre above them. */
export function bridge(lab) {
  const points = Array.from({ length: 21 }, (_, i) => [25 * sin((i - 10) / 50), 25 * (1 - cos((i - 10) / 50)), 0]);
  const hinges = linkage(lab, points, { closed: true, bodies: () => ({ mass: 2, depth: 2 }) });
  for (const x of [-1.5, -0.5, 0.5, 1.5]) lab.box([0.8, 0.8, 0.8], { position: [x, 1.45, 0], mass: 50 });
  return hinges;
}

/** Four sprung cylinders of radius 0.3 m under a chassis that faces +x. The front two steer, and the rear two drive. */
export function car(lab, speed) {
  const velocity = [0.3 * speed, 0, 0];
  const chassis = lab.box([3, 0.3, 1.4], { position: [0, 0.5, 0], mass: 800, velocity });
  const struts = [1.3, -1.3].flatMap((x) =>
    [0.9, -0.9].map((z) => {
      const parts = [
        { shape: { type: 'cylinder', radius: 0.3, length: 0.2 }, quaternion: fromAxisAngle(X_AXIS, Math.PI / 2) },
      ];
      const tyre = lab.addBody({
        parts,
        position: [x, 0.3, z],
        mass: 20,
        friction: 1.5,
        velocity,
        spin: [0, 0, -speed],
      });
      return lab.join(x > 0 ? 'wheel' : ['rx', 'y'], chassis, tyre, {
        axis: [0, 0, -1],
        normal: Y_AXIS,
        springs: [{ freedom: 'y', stiffness: 4e4, damping: 3e3 }],
        motors: [x > 0 ? motor('ry', { mode: 'servo', speed: 0.5 }) : motor('rx', { speed, maxForce: 600 })],
      });
    }),
  );
  return { chassis, struts };
}

/** Something of everything, over the ground: gears that wind a load until it breaks loose, a rider, a stack, a paddle. */
export function workshop(lab) {
  const crank = lab.join('hinge', null, lab.box([0.2, 1, 0.2], { position: [0, 4, 0] }), {
    motors: [motor('rx', { mode: 'servo', target: 9, speed: 5, maxForce: 20 })],
  });
  const rail = lab.join('slider', null, lab.sphere(0.2, { position: [1, 3, 0] }), { axis: Y_AXIS, friction: 1 });
  lab.couple(crank, rail, 0.1);
  lab.tie('rope', rail.b, lab.box([0.4, 0.3, 0.2], { position: [1.8, 2.6, 0.1], mass: 3, restitution: 0.4 }), {
    motors: [motor('x', { speed: -0.3 })],
    breakages: [breakage({ force: 35, window: 0.1 })],
  });
  lab.join('ball', null, lab.box([1, 0.2, 0.2], { position: [4, 3, 0], spin: [5, 2, 0], angularDamping: 0.5 }), {
    anchor: [3.5, 3, 0],
    cones: [{ swingY: 0.5, swingZ: 0.9, restitution: 0.5 }],
    limits: [limit('rx', -0.4, 0.4, { frequency: 3 })],
  });
  const points = [
    [6, 3, 0],
    [7, 2, 1],
    [8, 2.5, 0],
    [7, 2.8, -1],
  ];
  lab.tie('path', null, lab.box([0.3, 0.1, 0.2], { position: points[0] }), {
    points,
    closed: true,
    orientation: 'tangent',
  });
  for (let i = 0; i < 3; i++) lab.box([0.5, 0.5, 0.5], { position: [-3, 0.25 + i / 2, 0] });
  lab.box([0.2, 0.4, 2], { position: [-4.6, 0.25, 0], motion: 'kinematic', velocity: [0.8, 0, 0] });
}

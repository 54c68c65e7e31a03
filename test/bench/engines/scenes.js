// Rigs as data that either engine can build. Every body starts unturned, so a joint's axis is the same in both its bodies.
// A body is { size | radius, mass, position }; a joint is { type, a, b, anchor }, where `a` may be missing for the world.

class Scene {
  bodies = [];
  joints = [];

  constructor(seconds, touches) {
    this.seconds = seconds;
    this.touches = touches;
  }

  box(size, mass, position) {
    return this.bodies.push({ size, mass, position }) - 1;
  }

  sphere(radius, mass, position) {
    return this.bodies.push({ radius, mass, position }) - 1;
  }

  /** Hinges turn about z. `more` may hold `speed` in rad/s, or `limit` in radians either way. */
  join(type, a, b, anchor, more) {
    this.joints.push({ type, a, b, anchor, ...more });
  }
}

/** Links of 1 kg, let go level, with a load on the end. */
export function chain(links, load, seconds = 8) {
  const scene = new Scene(seconds, false);
  for (let i = 0; i <= links; i++) {
    const link =
      i < links
        ? scene.box([0.4, 0.08, 0.08], 1, [0.4 * i + 0.2, 0, 0])
        : scene.sphere(0.4, load, [0.4 * i + 0.4, 0, 0]);
    scene.join('ball', i > 0 ? link - 1 : undefined, link, [0.4 * i, 0, 0]);
  }
  return scene;
}

/** Planks of 3 kg between two banks. Their hinges lie on a parabola, and three crates of 80 kg drop on them. */
function bridge() {
  const scene = new Scene(10, true);
  const pin = (i) => [i / 2 - 6, 4 + 0.004 * (i - 12) * (i - 12), 0];
  for (let i = 0; i < 24; i++) {
    const plank = scene.box([0.46, 0.08, 1.5], 3, [i / 2 - 5.75, (pin(i)[1] + pin(i + 1)[1]) / 2, 0]);
    scene.join('hinge', i > 0 ? plank - 1 : undefined, plank, pin(i));
  }
  scene.join('hinge', undefined, 23, pin(24));
  for (const x of [-1.2, 0, 1.2]) scene.box([0.7, 0.7, 0.7], 80, [x, 5, 0]);
  return scene;
}

/** Twelve welded blocks that reach out from a wall, the last of 800 kg. */
function beam() {
  const scene = new Scene(5, false);
  for (let i = 0; i < 12; i++) {
    const block = scene.box([0.4, 0.4, 0.4], i === 11 ? 800 : 8, [0.4 * i + 0.2, 0, 0]);
    scene.join('weld', i > 0 ? block - 1 : undefined, block, [0.4 * i, 0, 0]);
  }
  return scene;
}

/** A light crank and coupler that swing a rocker of 80 kg, at one turn a second. */
function linkage() {
  const scene = new Scene(10, false);
  const crank = scene.box([0.08, 0.4, 0.08], 1, [0, 0.2, 0]);
  const coupler = scene.box([1.8, 0.08, 0.08], 1, [0.9, 0.4, 0]);
  const rocker = scene.box([0.08, 1.2, 0.08], 80, [1.8, -0.2, 0]);
  scene.join('hinge', undefined, crank, [0, 0, 0], { speed: 2 * Math.PI });
  scene.join('hinge', crank, coupler, [0, 0.4, 0]);
  scene.join('hinge', coupler, rocker, [1.8, 0.4, 0]);
  scene.join('hinge', undefined, rocker, [1.8, -0.8, 0]);
  return scene;
}

/** 16 × 16 knots, let go level and held along one edge. */
function net() {
  const scene = new Scene(4, false);
  for (let z = 0; z < 16; z++) {
    for (let x = 0; x < 16; x++) {
      const knot = scene.sphere(0.12, 0.2, [0.3 * x, 0, 0.3 * z]);
      scene.join('ball', z > 0 ? knot - 16 : undefined, knot, [0.3 * x, 0, 0.3 * z - 0.15]);
      if (x > 0) scene.join('ball', knot - 1, knot, [0.3 * x - 0.15, 0, 0.3 * z]);
    }
  }
  return scene;
}

/** Forty strings of eight beads, on hinges with stops, dropped in a heap. */
function heap() {
  const scene = new Scene(4, true);
  for (let string = 0; string < 40; string++) {
    const [x, y, z] = [
      0.37 * (string % 3),
      0.3 + 0.3 * Math.floor(string / 4),
      0.26 * (string % 4) + 0.07 * (Math.floor(string / 4) % 2),
    ];
    for (let i = 0; i < 8; i++) {
      const bead = scene.sphere(0.12, i % 4 === 0 ? 12 : 2, [x + 0.25 * i, y, z]);
      if (i > 0) scene.join('hinge', bead - 1, bead, [x + 0.25 * i - 0.125, y, z], { limit: 0.7 });
    }
  }
  return scene;
}

/** Sixteen courses of crates. With no joints, its error is how far the top one strays. */
function pyramid() {
  const scene = new Scene(4, true);
  for (let course = 0; course < 16; course++) {
    for (let i = course; i < 16; i++) scene.box([0.8, 0.8, 0.8], 5, [0.85 * (i - course / 2), 0.4 + 0.8 * course, 0]);
  }
  return scene;
}

export const SCENES = {
  'chain, 100 kg': chain(24, 100),
  'chain, 1,000 kg': chain(24, 1000),
  bridge: bridge(),
  beam: beam(),
  linkage: linkage(),
  net: net(),
  heap: heap(),
  pyramid: pyramid(),
};

export function pendulums(count) {
  const scene = new Scene(1, false);
  for (let i = 0; i < count; i++) scene.join('hinge', undefined, scene.sphere(0.2, 1, [1, 0, i]), [0, 0, i]);
  return scene;
}

export function crates(count) {
  const scene = new Scene(1, true);
  for (let i = 0; i < count; i++) scene.box([1, 1, 1], 1, [2 * (i % 100), 0.5, 2 * Math.floor(i / 100)]);
  return scene;
}

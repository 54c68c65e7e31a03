// Legs for an upright body. They work by forces, so what the body stands on and walks into feels it.
import { velocityAt } from '../../../../engine/bodies/velocity-at.ts';
import type { Body, World } from '../../../../engine/index.ts';
import { cos } from '../../../../engine/math/trigonometry.ts';
import {
  add,
  dot,
  length,
  normalize,
  scale,
  subtract,
  Y_AXIS,
  ZERO,
  type Vec3,
} from '../../../../engine/math/vector.ts';
import { group, number } from '../../inputs.ts';
import { DEGREE } from '../../quantities.ts';
import { defineSignal, gives } from '../define-signal.ts';
import { bodyIn, bodyInput, indexOf } from '../mount.ts';
import { NO_BODY } from '../registers.ts';
import { trigger } from '../signal-inputs.ts';

/** In seconds. A jump still counts this long after leaving an edge, or before landing. */
const GRACE = 0.12;
/** In metres a second. Below it the legs leave the body alone, so that it can fall asleep. */
const STILL = 1e-4;

const STEER = { slider: [-1, 1] } as const;
const ACCELERATION = { quantity: 'acceleration', min: 0, slider: [0, 60] } as const;

export const walkInputs = {
  x: number('Walk along x', 'From −1 to 1. Wire a key axis or a stick here.', 0, STEER),
  z: number('Walk along z', 'From −1 to 1.', 0, STEER),
  jump: trigger('Jump', 'Jumps when this turns true.'),
  ...group(
    { section: 'Legs' },
    {
      speed: number('Speed', 'At a full walk, over whatever it stands on.', 4, {
        quantity: 'speed',
        min: 0,
        slider: [0, 12],
      }),
      jumpHeight: number('Jump height', 'From firm ground.', 1.2, { quantity: 'length', min: 0, slider: [0, 4] }),
      acceleration: number(
        'Grip',
        'How fast it starts and stops. Times its mass, how hard it pushes.',
        30,
        ACCELERATION,
      ),
      airAcceleration: number('Air control', 'How fast it steers in the air.', 8, ACCELERATION),
      maxSlope: number('Max slope', 'It slides off anything steeper.', 50, {
        quantity: 'angle',
        min: 0,
        max: 89,
        timing: 'start',
      }),
    },
  ),
};

const walkOutputs = {
  grounded: gives.flag('On the ground', 'It stands on something.', { sensed: true }),
  floor: gives.body('Floor', 'What it stands on. The ground is the world; in the air it is nothing.', { sensed: true }),
};

interface Footing {
  readonly floor: Body | null;
  readonly point: Vec3;
  readonly normal: Vec3;
}

/** The most level of the touches that bear the body. */
function footingOf(world: World, body: Body, leastRise: number): Footing | undefined {
  let best: Footing | undefined;
  for (const { a, b, point, normal: fromA } of world.contacts(body)) {
    const normal = b === body ? fromA : scale(fromA, -1);
    if (normal[1] >= (best?.normal[1] ?? leastRise)) best = { floor: b === body ? a : b, point, normal };
  }
  return best;
}

const within = (vector: Vec3, most: number): Vec3 => scale(vector, Math.min(1, most / (length(vector) || 1)));
const across = (vector: Vec3, normal: Vec3): Vec3 => subtract(vector, scale(normal, dot(vector, normal)));

export const walk = defineSignal({
  type: 'walk',
  title: 'Walk',
  help: 'Makes a body without friction walk and jump, with +y as up. It is the working part of Character.',
  aliases: ['legs', 'locomotion', 'controller'],
  inputs: { body: bodyInput('Body', 'The body that walks.'), ...walkInputs },
  outputs: walkOutputs,
  card: { values: ['x', 'z', 'jump'], reading: 'grounded' },
  follows: 'world',
  check({ body }, report) {
    if (body === undefined) report.warn('body', 'it moves nothing yet. Wire a body to it.');
  },
  wire({ body: given, x, z, jump, speed, jumpHeight, acceleration, airAcceleration, maxSlope }, out, board, stage) {
    const { world } = stage;
    const { clock } = board;
    const [stoodAt, askedAt, floorRise] = [board.remember(-Infinity), board.remember(-Infinity), board.remember()];
    const leastRise = (): number => cos(Math.min(89, maxSlope.value) * DEGREE);

    /** f = m (Δv / Δt − g), in the plane of the floor, which is pushed back as hard. */
    function stride(body: Body, { floor, point, normal }: Footing, wish: Vec3, gravity: Vec3): void {
      const { rate } = world.settings;
      const wanted = scale(normalize(across(wish, normal), ZERO), length(wish) * speed.value);
      const slip = across(subtract(add(velocityAt(floor, point), wanted), body.velocity), normal);
      const downhill = across(gravity, normal);
      if (length(slip) + length(downhill) / rate < STILL || (body.asleep && length(wish) === 0)) return;
      // A light floor gives way, so less is needed to stop the slip, and more would shake it.
      const isLoose = floor?.settings.motion === 'dynamic';
      const share = isLoose ? floor.mass / (floor.mass + 4 * body.mass) : 1;
      const push = scale(subtract(within(scale(slip, share * rate), acceleration.value), downhill), body.mass);
      body.applyForce(push);
      if (isLoose) floor.applyForce(scale(push, -1), point);
    }

    /** In the air it may add speed up to a walk, but nothing slows a swing or a throw. */
    function steer(body: Body, wish: Vec3): void {
      const way = normalize(wish, ZERO);
      const wanting = (length(wish) * speed.value - dot(body.velocity, way)) * world.settings.rate;
      if (wanting > 0) body.applyForce(scale(way, body.mass * Math.min(wanting, airAcceleration.value)));
    }

    function leap(body: Body, footing: Footing | undefined, gravity: Vec3): void {
      const rise = floorRise.value + Math.sqrt(2 * length(gravity) * jumpHeight.value);
      const impulse = scale(Y_AXIS, body.mass * Math.max(0, rise - body.velocity[1]));
      body.applyImpulse(impulse);
      const floor = footing?.floor;
      if (floor) floor.applyImpulse(scale(impulse, -floor.mass / (floor.mass + body.mass)), footing.point);
      stoodAt.value = askedAt.value = -Infinity;
    }

    return {
      sense() {
        const body = bodyIn(stage, given);
        const footing = body && footingOf(world, body, leastRise());
        out.grounded.value = footing ? 1 : 0;
        out.floor.value = footing ? indexOf(footing.floor) : NO_BODY;
      },
      act() {
        const body = bodyIn(stage, given);
        if (body?.settings.motion !== 'dynamic') return;
        const footing = footingOf(world, body, leastRise());
        const wish = within([x.value, 0, z.value], 1);
        const gravity = scale(world.settings.gravity, body.settings.gravityScale);
        if (jump.value) askedAt.value = clock.time;
        if (footing) [stoodAt.value, floorRise.value] = [clock.time, velocityAt(footing.floor, footing.point)[1]];
        if (footing) stride(body, footing, wish, gravity);
        else steer(body, wish);
        if (clock.time - Math.min(stoodAt.value, askedAt.value) <= GRACE) leap(body, footing, gravity);
      },
    };
  },
});

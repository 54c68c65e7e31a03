import type { Body as InnerBody } from '../bodies/body.ts';
import type { WorldSnapshot as InnerSnapshot } from '../world/snapshot.ts';
import { World as InnerWorld } from '../world/world.ts';
import { bodyDefinition, BodyHandle } from './body.ts';
import { jointDefinition, type Finders } from './joint-definition.ts';
import { JointHandle } from './joint.ts';
import { cap, direction, flag, positive, record, refuse, vector } from './readers.ts';
import { readPart } from './shapes.ts';
import type { Body, Joint, World, WorldSettings, WorldSnapshot } from './types.ts';

const readSettings = record({ gravity: vector, ground: flag, rate: positive, sleep: flag, planar: flag });

interface Saved extends WorldSnapshot {
  readonly state: InnerSnapshot;
  readonly jointTypes: string;
}

/** Makes an empty world. Its methods throw a `RangeError` that names the cause when they are given nonsense, and then change nothing. */
export function createWorld(settings: WorldSettings = {}): World {
  const world = new InnerWorld(readSettings(settings, 'world'));
  const [bodies, joints] = [[] as Body[], [] as Joint[]];
  const [bodyIndices, jointIndices] = [new Map<unknown, number>(), new Map<unknown, number>()];
  const handleOf = (body: InnerBody | null): Body | null => body && bodies[body.index];
  const jointTypes = (): string => joints.map(({ type }) => type).join();
  const find: Finders = {
    body: (value, name) =>
      value === null ? null : world.bodies[bodyIndices.get(value) ?? refuse(name, value, 'a body of this world')],
    joint: (value, name) => world.joints[jointIndices.get(value) ?? refuse(name, value, 'a joint of this world')],
  };

  return {
    get time() {
      return world.time;
    },
    get rate() {
      return world.settings.rate;
    },
    get bodies() {
      return [...bodies];
    },
    get joints() {
      return [...joints];
    },
    get broken() {
      return world.broken.map(({ index }) => joints[index]);
    },
    configure: (changes) => world.configure(readSettings(changes, 'world')),
    addBody(options) {
      const body = new BodyHandle(world.addBody(bodyDefinition(options)));
      bodyIndices.set(body, bodies.push(body) - 1);
      return body;
    },
    addJoint(options) {
      const inner = world.addJoint(jointDefinition(options, find));
      const joint = new JointHandle(inner, options.type, handleOf(inner.a), handleOf(inner.b));
      jointIndices.set(joint, joints.push(joint) - 1);
      return joint;
    },
    step: () => world.step(),
    contacts: (body) =>
      world
        .contacts(find.body(body ?? null, 'body') ?? undefined)
        .map(({ a, b, point, normal, impulse }) => ({ a: handleOf(a), b: handleOf(b), point, normal, impulse })),
    castRay(origin, way, maxDistance, accept) {
      const hit = world.castRay(
        vector(origin, 'origin'),
        direction(way, 'direction'),
        cap(maxDistance, 'maxDistance'),
        accept && ((body) => accept(handleOf(body))),
      );
      return hit && { body: handleOf(hit.body), point: hit.point, normal: hit.normal, distance: hit.distance };
    },
    overlapping(part) {
      const read = readPart(part, 'part');
      if (read.shape.type === 'mesh') refuse('part.shape.type', 'mesh', 'that of a convex shape');
      return world.overlapping(read).map(({ index }) => bodies[index]);
    },
    snapshot: (): Saved => ({ time: world.time, state: world.snapshot(), jointTypes: jointTypes() }),
    restore(snapshot) {
      const saved = snapshot as Saved | undefined;
      if (!saved?.state) return refuse('snapshot', snapshot, 'what snapshot() returned');
      if (saved.jointTypes !== jointTypes()) throw new RangeError('This snapshot is of a world with other joints.');
      world.restore(saved.state);
    },
  };
}

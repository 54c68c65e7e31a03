// Turns a named type of joint into one of the engine's few kinds.
import type { Body } from '../bodies/body.ts';
import type { JointDefinition } from '../joints/create.ts';
import { FREEDOMS } from '../joints/definition.ts';
import type { Joint } from '../joints/joint.ts';
import { fromAxisAndNormal, IDENTITY } from '../math/quaternion.ts';
import { distance, Z_AXIS, ZERO } from '../math/vector.ts';
import { settingFields, settingsOf } from './joint-settings.ts';
import { PLAIN_JOINTS } from './plain-joints.ts';
import { direction, flag, listOf, oneOf, record, refuse, typeOf, vector, type Read, type Reader } from './readers.ts';
import type { Freedom, JointOptions, Vec3 } from './types.ts';

type JointType = JointOptions['type'];

/** The main one first. A six-DOF joint lists its own, and a wheel that steers has `ry` too. */
const FREE: Record<JointType, readonly Freedom[]> = {
  ...PLAIN_JOINTS,
  sixDof: [],
  wheel: ['rx', 'y'],
  rod: ['x'],
  rope: ['x'],
  spring: ['x'],
  pulley: ['x'],
  path: ['x'],
  gear: [],
  rack: [],
};

/** They find the engine's own objects behind the handles that a caller holds. */
export interface Finders {
  readonly body: Reader<Body | null>;
  readonly joint: Reader<Joint>;
}

const readFree: Reader<Freedom[]> = (value, name) => [...new Set(listOf(oneOf(FREEDOMS))(value, name))];
const pointAt = (position: Vec3) => ({ position, quaternion: IDENTITY });

function distinct(points: readonly Vec3[], closed: boolean): Vec3[] {
  const kept = points.filter((point, i) => i === 0 || distance(point, points[i - 1]) > 1e-9);
  if (closed && kept.length > 1 && distance(kept[0], kept.at(-1)!) <= 1e-9) kept.pop();
  return kept.length >= (closed ? 3 : 2)
    ? kept
    : refuse('path.points', points, `${closed ? 3 : 2} or more that differ`);
}

export function jointDefinition(options: JointOptions, find: Finders): JointDefinition {
  const type = typeOf(options, 'joint', Object.keys(FREE) as JointType[]);
  let free = FREE[type];
  if (options.type === 'sixDof') free = readFree(options.free, 'sixDof.free');
  if (options.type === 'wheel' && options.steers) free = [...free, 'ry'];
  const common = { type: () => type, ...settingFields(type, free) };
  const settings = (read: Read<typeof common>) => settingsOf(type, free, { spring: {}, ...read });

  if (type === 'gear' || type === 'rack') {
    const read = record({ a: find.joint, b: find.joint, ...common }, 'a', 'b')(options, type);
    return { kind: 'coupling', jointA: read.a, jointB: read.b, ...settings(read) };
  }

  const ends = { a: find.body, b: find.body };
  const [a, b] = [find.body(options.a ?? null, `${type}.a`), find.body(options.b ?? null, `${type}.b`)];
  if (a === b) throw new RangeError(`A ${type} needs two different ends: two bodies, or a body and the world.`);
  const origin = (b ?? a)!.position;
  const tied = { ...ends, anchorA: vector, anchorB: vector };
  const tie = ({ anchorA = a?.position ?? ZERO, anchorB = b?.position ?? ZERO }: Read<typeof tied>) => ({
    ...{ a, b },
    frameA: pointAt(anchorA),
    frameB: pointAt(anchorB),
  });

  switch (type) {
    case 'rod':
    case 'rope':
    case 'spring': {
      const read = record({ ...tied, ...common })(options, type);
      return { kind: type, ...tie(read), ...settings(read) };
    }
    case 'pulley': {
      const read = record(
        { ...tied, pulleyA: vector, pulleyB: vector, ...common },
        'pulleyA',
        'pulleyB',
      )(options, type);
      return { kind: type, pulleyA: read.pulleyA, pulleyB: read.pulleyB, ...tie(read), ...settings(read) };
    }
    case 'path': {
      const own = {
        points: listOf(vector),
        anchor: vector,
        closed: flag,
        orientation: oneOf(['free', 'tangent', 'fixed']),
      };
      const read = record({ ...ends, ...own, ...common }, 'points')(options, type);
      const { anchor = origin, closed = false, orientation = 'free' } = read;
      const points = distinct(read.points, closed);
      return {
        kind: type,
        points,
        closed,
        orientation,
        ...tie({ anchorA: anchor, anchorB: anchor }),
        ...settings(read),
      };
    }
    default: {
      const own = { ...(type === 'sixDof' && { free: readFree }), ...(type === 'wheel' && { steers: flag }) } as object;
      const read = record({ ...ends, anchor: vector, axis: direction, normal: direction, ...own, ...common })(
        options,
        type,
      );
      const frame = {
        position: read.anchor ?? origin,
        quaternion: fromAxisAndNormal(read.axis ?? Z_AXIS, read.normal),
      };
      const pinInA = type === 'wheel' && free.includes('ry') ? 'ry' : undefined;
      return { kind: 'frame', free, pinInA, a, b, frameA: frame, frameB: frame, ...settings(read) };
    }
  }
}

import { fromRotationVector, IDENTITY } from '../../../engine/math/quaternion.ts';
import { add, scale, subtract, ZERO, type Vec3 } from '../../../engine/math/vector.ts';
import { DEGREE } from '../../catalog/quantities.ts';
import { sumTurns, type Posture } from '../posture.ts';

export interface Clip {
  /** Its mean velocity over the ground. */
  readonly velocity: Vec3;
  readonly duration: number;
  /** The posture at a time in seconds, measured from the ground where it starts. A loop travels on, lap after lap. */
  at(time: number): Posture;
}

/** Keys are evenly spaced, with the first at time 0 and the last at `duration`. */
export interface Keyframes {
  readonly duration: number;
  readonly loop: boolean;
  /** A speed along +z, added to the path. */
  readonly advance: number;
  /** Of the point between the hips, in metres. */
  readonly path: readonly Vec3[];
  /** For each segment, its turns as rotation vectors in degrees. */
  readonly tracks: readonly (readonly Vec3[])[];
}

/** The four keys about a share of the way along `count` keys, and their weights in a Catmull-Rom curve. */
function around(count: number, share: number): { first: number; weights: number[] } {
  const place = share * (count - 1);
  const key = Math.min(Math.floor(place), count - 2);
  const t = place - key;
  const [tt, ttt] = [t * t, t * t * t];
  const weights = [2 * tt - ttt - t, 2 - 5 * tt + 3 * ttt, t + 4 * tt - 3 * ttt, ttt - tt].map((twice) => twice / 2);
  return { first: key - 1, weights };
}

export function keyframedClip({ duration, loop, advance, path, tracks }: Keyframes): Clip {
  const turnKeys = tracks.map((track) => track.map((key) => fromRotationVector(scale(key, DEGREE))));
  const [x, , z] = subtract(path[path.length - 1], path[0]);
  const stride: Vec3 = [x, 0, z];
  // In a loop the last key is the first of the next lap.
  const lapOf = (key: number, count: number): number => (!loop ? 0 : key < 0 ? -1 : key >= count ? 1 : 0);
  const wrap = (key: number, count: number): number =>
    Math.min(count - 1, Math.max(0, key - lapOf(key, count) * (count - 1)));

  function positionAt(share: number): Vec3 {
    if (path.length === 1) return path[0];
    const { first, weights } = around(path.length, share);
    return weights.reduce((sum: Vec3, weight, i) => {
      const key = add(path[wrap(first + i, path.length)], scale(stride, lapOf(first + i, path.length)));
      return add(sum, scale(key, weight));
    }, ZERO);
  }

  return {
    duration,
    velocity: loop ? add(scale(stride, 1 / duration), [0, 0, advance]) : ZERO,
    at(time) {
      const laps = loop ? Math.floor(time / duration) : 0;
      const share = Math.min(1, Math.max(0, time / duration - laps));
      const turns = turnKeys.map((keys) => {
        if (keys.length < 2) return keys[0] ?? IDENTITY;
        const { first, weights } = around(keys.length, share);
        const near = weights.map((_, i) => keys[wrap(first + i, keys.length)]);
        return sumTurns(near, weights);
      });
      const travelled = add(scale(stride, laps), [0, 0, advance * (laps + share) * duration]);
      return { position: add(positionAt(share), travelled), turns };
    },
  };
}

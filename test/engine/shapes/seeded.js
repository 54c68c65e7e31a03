import { normalizeQuaternion } from '../../../engine/math/quaternion.ts';

/** A repeatable source of numbers, vectors and rotations. */
export function seeded(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1) | 1;
  function between(low, high) {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return low + ((state >>> 0) / 0x100000000) * (high - low);
  }
  const vector = (size) => [0, 1, 2].map(() => between(-size, size));
  return {
    between,
    vector,
    pick: (choices) => choices[Math.floor(between(0, choices.length))],
    rotation: () => normalizeQuaternion([...vector(1), between(-1, 1)]),
  };
}

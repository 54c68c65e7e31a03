// Every body's numbers, side by side in one array: body `slot` starts at `slot * BODY_STRIDE`.
// A stored pose is that of the centre of mass and the principal axes, in which the inertia tensor is diagonal.

export const POSITION = 0;
export const QUATERNION = 3;
/** The quaternion as a 3×3 matrix, row by row. */
export const ROTATION = 7;
export const VELOCITY = 16;
export const SPIN = 19;
/** One for each world axis, so that a planar world can set z's to zero. */
export const INVERSE_MASS = 22;
/** In world axes: xx, yy, zz, xy, xz, yz. */
export const INVERSE_INERTIA = 25;
/** One of STATIC, KINEMATIC and DYNAMIC. */
export const MOTION = 31;

export const BODY_STRIDE = 64;

export const STATIC = 0;
export const KINEMATIC = 1;
export const DYNAMIC = 2;

/** The slot of the world itself: static, at the origin. The ground belongs to it. */
export const WORLD_SLOT = 0;

export class BodyStore {
  /** Replaced when the store grows, so read it anew in each call. */
  data = new Float64Array(16 * BODY_STRIDE);
  count = 0;

  constructor() {
    this.add();
  }

  /** A new static body at the origin. Returns its slot. */
  add(): number {
    if ((this.count + 1) * BODY_STRIDE > this.data.length) {
      const larger = new Float64Array(2 * this.data.length);
      larger.set(this.data);
      this.data = larger;
    }
    const at = this.count * BODY_STRIDE;
    this.data[at + QUATERNION + 3] = 1;
    refreshRotation(this.data, at);
    return this.count++;
  }
}

/** Brings the rotation matrix of the body at offset `at` in line with its quaternion. */
export function refreshRotation(data: Float64Array, at: number): void {
  const x = data[at + QUATERNION];
  const y = data[at + QUATERNION + 1];
  const z = data[at + QUATERNION + 2];
  const w = data[at + QUATERNION + 3];
  data[at + ROTATION] = 1 - 2 * (y * y + z * z);
  data[at + ROTATION + 1] = 2 * (x * y - z * w);
  data[at + ROTATION + 2] = 2 * (x * z + y * w);
  data[at + ROTATION + 3] = 2 * (x * y + z * w);
  data[at + ROTATION + 4] = 1 - 2 * (x * x + z * z);
  data[at + ROTATION + 5] = 2 * (y * z - x * w);
  data[at + ROTATION + 6] = 2 * (x * z - y * w);
  data[at + ROTATION + 7] = 2 * (y * z + x * w);
  data[at + ROTATION + 8] = 1 - 2 * (x * x + y * y);
}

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

export const MASS = 32;
/** The distance from the centre of mass to the farthest point. */
export const RADIUS = 33;
/** About the principal axes. */
export const MOMENTS = 34;
/** At most 1. Below it, the body turns as if its inertia were larger by that factor; see solver/exact/pace.ts. */
export const AGILITY = 37;
/** One of ROUND, TUMBLING and PLANAR. */
export const TURNING = 38;
export const GRAVITY_SCALE = 39;
export const LINEAR_DAMPING = 40;
export const ANGULAR_DAMPING = 41;
/** Applied for the coming step. */
export const FORCE = 42;
export const TORQUE = 45;

/** Saved states: a position, a quaternion, a velocity and a spin. */
export const STEP_START = 48;
export const SUBSTEP_START = 61;
export const SAVED_VELOCITY = 7;
/** The spin at the end of a drift, which differs from that at its start when the body tumbles. */
export const END_SPIN = 74;
/** The square of the frequency at which its joints' tension would rock the body. */
export const ROCKING = 77;

/** The pose that a dynamic body has stayed near for REST_TIME seconds. */
export const REST_POSE = 78;
export const REST_TIME = 85;
export const ASLEEP = 86;
/** For a kinematic body: one of COASTING, BOUND and ARRIVED, and the pose that it is bound for. */
export const JOURNEY = 87;
export const DESTINATION = 88;

/** While the body moves as part of a welded cluster: the offset of the proxy that stands for them all. Otherwise 0. */
export const PROXY = 95;

/** After a body's own numbers there is room for those of a proxy, which last for one step. */
export const PROXY_RECORD = 96;
export const BODY_STRIDE = 2 * PROXY_RECORD;

export const STATIC = 0;
export const KINEMATIC = 1;
export const DYNAMIC = 2;

/** Equal moments: the spin stays as it is. */
export const ROUND = 0;
export const TUMBLING = 1;
/** Turns about the world's z alone. */
export const PLANAR = 2;

export const COASTING = 0;
export const BOUND = 1;
export const ARRIVED = 2;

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

  /** The bodies' own numbers, without the proxies'. */
  save(): Float64Array {
    const saved = new Float64Array(this.count * PROXY_RECORD);
    for (let slot = 0; slot < this.count; slot++) {
      for (let i = 0; i < PROXY_RECORD; i++) saved[slot * PROXY_RECORD + i] = this.data[slot * BODY_STRIDE + i];
    }
    return saved;
  }

  restore(saved: Float64Array): void {
    for (let slot = 0; slot < this.count; slot++) {
      for (let i = 0; i < PROXY_RECORD; i++) this.data[slot * BODY_STRIDE + i] = saved[slot * PROXY_RECORD + i];
    }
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

// Signals live in registers. A wire between two signal nodes is one register that both know, so nothing is copied
// along it, and since V8 updates a field that only ever holds numbers in place, nothing is allocated either.
import type { Vec3 } from '../../../engine/math/vector.ts';

/** A number, a flag as 0 or 1, or a body as its index in the world. NaN is an input that is `null`. */
export class Register {
  value = NaN;
  /** The value to go back to after a look ahead. */
  kept = NaN;
}

/** What a body's register holds when its wire carries nothing, and when it has no wire or carries the ground. */
export const NO_BODY = -2;
export const WORLD_BODY = -1;

export class VectorRegister {
  constructor(
    readonly x: Register,
    readonly y: Register,
    readonly z: Register,
  ) {}

  get(): Vec3 {
    return [this.x.value, this.y.value, this.z.value];
  }

  set(vector: Vec3): void {
    this.x.value = vector[0];
    this.y.value = vector[1];
    this.z.value = vector[2];
  }

  copy(other: VectorRegister): void {
    this.x.value = other.x.value;
    this.y.value = other.y.value;
    this.z.value = other.z.value;
  }
}

export type Port = Register | VectorRegister;

export const registersOf = (port: Port): Register[] => (port instanceof Register ? [port] : [port.x, port.y, port.z]);

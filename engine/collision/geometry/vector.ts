/**
 * A vector that is changed in place. No method takes or returns a number, because V8 allocates for each fraction that
 * crosses a call it has not inlined. For the same reason callers spell out their dot products.
 */
export class Vector {
  x = 0;
  y = 0;
  z = 0;

  clear(): void {
    this.x = this.y = this.z = 0;
  }

  copy(v: Vector): void {
    this.x = v.x;
    this.y = v.y;
    this.z = v.z;
  }

  read(data: Float64Array, at: number): void {
    this.x = data[at];
    this.y = data[at + 1];
    this.z = data[at + 2];
  }

  write(data: Float64Array, at: number): void {
    data[at] = this.x;
    data[at + 1] = this.y;
    data[at + 2] = this.z;
  }

  /** Becomes `v` times a whole number, usually ±1. */
  signed(v: Vector, sign: number): void {
    this.x = sign * v.x;
    this.y = sign * v.y;
    this.z = sign * v.z;
  }

  sum(a: Vector, b: Vector): void {
    this.x = a.x + b.x;
    this.y = a.y + b.y;
    this.z = a.z + b.z;
  }

  difference(a: Vector, b: Vector): void {
    this.x = a.x - b.x;
    this.y = a.y - b.y;
    this.z = a.z - b.z;
  }

  cross(a: Vector, b: Vector): void {
    const x = a.y * b.z - a.z * b.y;
    const y = a.z * b.x - a.x * b.z;
    this.z = a.x * b.y - a.y * b.x;
    this.x = x;
    this.y = y;
  }

  /** Becomes the part of `v` at right angles to the unit vector `axis`. */
  across(v: Vector, axis: Vector): void {
    const along = v.x * axis.x + v.y * axis.y + v.z * axis.z;
    this.x = v.x - along * axis.x;
    this.y = v.y - along * axis.y;
    this.z = v.z - along * axis.z;
  }

  /** False, and unchanged, when it has no direction. */
  normalize(): boolean {
    const squared = this.x * this.x + this.y * this.y + this.z * this.z;
    if (!(squared > 1e-60)) return false;
    const inverse = 1 / Math.sqrt(squared);
    this.x *= inverse;
    this.y *= inverse;
    this.z *= inverse;
    return true;
  }

  /** Becomes a unit vector at right angles to `v`, as nearly upwards as is safe. */
  perpendicular(v: Vector): void {
    const { x, y, z } = v;
    const steep = y * y > 4 * (x * x + z * z);
    this.x = steep ? y * y + z * z : -x * y;
    this.y = steep ? -x * y : x * x + z * z;
    this.z = steep ? -x * z : -y * z;
    if (!this.normalize()) this.y = 1;
  }
}

import { Vector } from './vector.ts';

/** A centre and three axes, in world coordinates. In each conversion `out` may be the input. */
export class Frame {
  readonly centre = new Vector();
  readonly x = new Vector();
  readonly y = new Vector();
  readonly z = new Vector();

  directionToWorld(local: Vector, out: Vector): void {
    const { x, y, z } = local;
    out.x = x * this.x.x + y * this.y.x + z * this.z.x;
    out.y = x * this.x.y + y * this.y.y + z * this.z.y;
    out.z = x * this.x.z + y * this.y.z + z * this.z.z;
  }

  directionToLocal(world: Vector, out: Vector): void {
    const { x, y, z } = world;
    out.x = x * this.x.x + y * this.x.y + z * this.x.z;
    out.y = x * this.y.x + y * this.y.y + z * this.y.z;
    out.z = x * this.z.x + y * this.z.y + z * this.z.z;
  }

  pointToWorld(local: Vector, out: Vector): void {
    this.directionToWorld(local, out);
    out.sum(out, this.centre);
  }

  pointToLocal(world: Vector, out: Vector): void {
    out.difference(world, this.centre);
    this.directionToLocal(out, out);
  }
}

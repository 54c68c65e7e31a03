// The poses of one node through a run, and the channels of an animation that replay them.
import type { Pose } from '../../../../engine/math/pose.ts';
import { normalizeQuaternion } from '../../../../engine/math/quaternion.ts';
import type { Vec3 } from '../../../../engine/math/vector.ts';
import type { Fields, Writer } from '../file/writer.ts';

export class Track {
  private readonly translation: number[] = [];
  private readonly rotation: number[] = [];
  private readonly scale: number[] = [];

  constructor(private readonly node: number) {}

  add({ position, quaternion }: Pose, size: Vec3): void {
    // q and −q are one rotation, and players blend rightly only between those on the same side.
    const last = this.rotation.slice(-4);
    const side = last.reduce((sum, part, i) => sum + part * quaternion[i], 0) < 0 ? -1 : 1;
    this.translation.push(...position);
    this.rotation.push(...normalizeQuaternion(quaternion).map((part) => side * part));
    this.scale.push(...size);
  }

  /** Gives the node its first pose, and returns a channel for each thing that changes. */
  write(writer: Writer): { target: Fields; output: number; interpolation: string }[] {
    return (['translation', 'rotation', 'scale'] as const).flatMap((path) => {
      const [values, width] = [this[path], path === 'rotation' ? 4 : 3];
      writer.nodes[this.node][path] = values.slice(0, width);
      if (values.every((value, i) => value === values[i % width])) return [];
      const output = writer.addAccessor(values, width, 'animation');
      const isSwitch = path === 'scale' && values.every((value) => value === 0 || value === 1);
      return { target: { node: this.node, path }, output, interpolation: isSwitch ? 'STEP' : 'LINEAR' };
    });
  }
}

import {
  DynamicDrawUsage,
  InstancedInterleavedBuffer,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  InstancedBufferGeometry,
  type BufferGeometry,
} from 'three';

/** Records of floats that are written anew for each picture, and fed to a geometry as its vertices or its instances. */
export class FloatList {
  data = new Float32Array(0);
  private used = 0;
  private buffer?: InterleavedBuffer;
  private readonly stride: number;

  /** `layout` gives each attribute's size, in the order of a record. */
  constructor(
    private readonly geometry: BufferGeometry,
    private readonly layout: Readonly<Record<string, number>>,
  ) {
    this.stride = Object.values(layout).reduce((sum, size) => sum + size);
    this.data = new Float32Array(256 * this.stride);
  }

  /** Makes room for one more record, and returns where in `data` it starts. */
  next(): number {
    if (this.used === this.data.length) {
      const old = this.data;
      this.data = new Float32Array(2 * old.length);
      this.data.set(old);
    }
    this.used += this.stride;
    return this.used - this.stride;
  }

  /** Hands the records to the geometry, and starts again. */
  flush(): void {
    const { geometry } = this;
    const buffer = this.buffer?.array === this.data ? this.buffer : this.bind();
    buffer.clearUpdateRanges();
    buffer.addUpdateRange(0, Math.max(this.used, 1));
    buffer.needsUpdate = true;
    if (geometry instanceof InstancedBufferGeometry) geometry.instanceCount = this.used / this.stride;
    else geometry.setDrawRange(0, this.used / this.stride);
    this.used = 0;
  }

  private bind(): InterleavedBuffer {
    const Buffer = this.geometry instanceof InstancedBufferGeometry ? InstancedInterleavedBuffer : InterleavedBuffer;
    this.geometry.dispose();
    this.buffer = new Buffer(this.data, this.stride).setUsage(DynamicDrawUsage);
    let offset = 0;
    for (const [name, size] of Object.entries(this.layout)) {
      this.geometry.setAttribute(name, new InterleavedBufferAttribute(this.buffer, size, offset));
      offset += size;
    }
    return this.buffer;
  }
}

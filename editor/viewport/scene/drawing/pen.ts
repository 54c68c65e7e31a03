import {
  BufferGeometry,
  Color,
  DoubleSide,
  Float32BufferAttribute,
  Group,
  InstancedBufferGeometry,
  Mesh,
  MeshBasicMaterial,
  ShaderMaterial,
  Vector2,
  type Material,
} from 'three';
import type { Vec3 } from '../../../../engine/math/vector.ts';
import { FloatList } from './float-list.ts';

// A stroke is a quad around a segment on screen, of which the fragment shader keeps a smooth, round-ended line.
const STROKE_VERTEX = `
  uniform vec2 screen; uniform float spread;
  attribute vec3 from, to, tint; attribute float width;
  varying vec3 vTint; varying vec2 vAt; varying float vLength, vRadius;
  void main() {
    vec4 a = projectionMatrix * modelViewMatrix * vec4(from, 1.0), b = projectionMatrix * modelViewMatrix * vec4(to, 1.0);
    float nearA = a.z + a.w, nearB = b.z + b.w;
    if (nearA < 0.0 && nearB < 0.0) { gl_Position = vec4(2.0, 2.0, 2.0, 1.0); return; }
    vec4 onNearPlane = mix(a, b, nearA / (nearA - nearB));
    if (nearA < 0.0) a = onNearPlane;
    if (nearB < 0.0) b = onNearPlane;
    vec2 start = a.xy / a.w * screen / 2.0, run = b.xy / b.w * screen / 2.0 - start;
    vLength = length(run); vRadius = width / 2.0 + spread; vTint = tint;
    vec2 along = vLength > 1e-4 ? run / vLength : vec2(1.0, 0.0);
    vAt = vec2(max(position.x, 0.0) * vLength, 0.0) + position.xy * (vRadius + 1.0);
    gl_Position = vec4((start + along * vAt.x + vec2(-along.y, along.x) * vAt.y) * 2.0 / screen, 0.0, 1.0);
  }`;

const STROKE_FRAGMENT = `
  uniform vec3 halo; uniform float spread;
  varying vec3 vTint; varying vec2 vAt; varying float vLength, vRadius;
  void main() {
    float cover = clamp(0.5 + vRadius - length(vec2(vAt.x - clamp(vAt.x, 0.0, vLength), vAt.y)), 0.0, 1.0);
    gl_FragColor = spread > 0.0 ? vec4(halo, 0.85 * cover) : vec4(vTint, cover);
    #include <colorspace_fragment>
  }`;

const ON_TOP = { transparent: true, depthTest: false, depthWrite: false, side: DoubleSide, forceSinglePass: true };

/** Draws lines, dots and washes over the scene, all of them in three draw calls. Widths are in CSS pixels. */
export class Pen extends Group {
  readonly screen = new Vector2(1, 1);
  /** Of the rim that sets the lines off from whatever is behind them. */
  readonly halo = new Color();
  /** While it is lifted, the pen leaves no mark. */
  lifted = false;
  private readonly strokes: FloatList;
  private readonly washes: FloatList;
  private readonly meshes: Mesh<BufferGeometry, Material>[];

  constructor() {
    super();
    const quad = new InstancedBufferGeometry();
    quad.setAttribute('position', new Float32BufferAttribute([-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0], 3));
    quad.setIndex([0, 1, 2, 0, 2, 3]);
    const triangles = new BufferGeometry();
    this.strokes = new FloatList(quad, { from: 3, to: 3, tint: 3, width: 1 });
    this.washes = new FloatList(triangles, { position: 3, color: 3 });
    const stroke = (spread: number) =>
      new ShaderMaterial({
        ...ON_TOP,
        vertexShader: STROKE_VERTEX,
        fragmentShader: STROKE_FRAGMENT,
        uniforms: { screen: { value: this.screen }, halo: { value: this.halo }, spread: { value: spread } },
      });
    this.meshes = [
      new Mesh(triangles, new MeshBasicMaterial({ ...ON_TOP, vertexColors: true, opacity: 0.17 })),
      new Mesh(quad, stroke(1.25)),
      new Mesh(quad, stroke(0)),
    ];
    this.meshes.forEach((mesh, i) => this.add(Object.assign(mesh, { frustumCulled: false, renderOrder: 10 + i })));
  }

  line(from: Vec3, to: Vec3, color: Color, width: number): void {
    if (this.lifted) return;
    const at = this.strokes.next();
    const { data } = this.strokes;
    for (let i = 0; i < 3; i++) {
      data[at + i] = from[i];
      data[at + 3 + i] = to[i];
    }
    color.toArray(data, at + 6);
    data[at + 9] = width;
  }

  dot(point: Vec3, color: Color, diameter: number): void {
    this.line(point, point, color, diameter);
  }

  path(points: readonly Vec3[], color: Color, width: number): void {
    for (let i = 1; i < points.length; i++) this.line(points[i - 1], points[i], color, width);
  }

  /** Tints the fan of triangles from `apex` to `rim`. */
  wash(apex: Vec3, rim: readonly Vec3[], color: Color): void {
    if (this.lifted) return;
    for (let i = 1; i < rim.length; i++) {
      for (const corner of [apex, rim[i - 1], rim[i]]) {
        const at = this.washes.next();
        this.washes.data.set(corner, at);
        color.toArray(this.washes.data, at + 3);
      }
    }
  }

  /** Shows what was drawn since the last call, in place of what was there. */
  flush(): void {
    this.strokes.flush();
    this.washes.flush();
  }

  release(): void {
    for (const { geometry, material } of this.meshes) {
      geometry.dispose();
      material.dispose();
    }
  }
}

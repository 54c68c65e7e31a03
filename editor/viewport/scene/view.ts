import { Box3, MathUtils, OrthographicCamera, PerspectiveCamera, Raycaster, Vector2, Vector3, type Ray } from 'three';
import type { Vec3 } from '../../../engine/math/vector.ts';
import type { Camera, Point } from '../../../nodes/document/rig.ts';

export type ViewName = 'perspective' | 'front' | 'side' | 'top';

/** In degrees, across the shorter side, so that a rig's camera shows the same things in a tall pane and a wide one. */
const FIELD_OF_VIEW = 40;
/** The span of the perspective camera, for each metre of distance. */
const SPREAD = 2 * Math.tan(MathUtils.degToRad(FIELD_OF_VIEW / 2));
/** From the target towards the eye. The top view leans by a hair, which settles which way is up. */
const DIRECTIONS: Record<ViewName, Vec3> = {
  perspective: [0.42, 0.32, 1],
  front: [0, 0, 1],
  side: [1, 0, 0],
  top: [0, 1, 1e-6],
};
/** A flat view's camera stands this far back, to be clear of the rig. */
const FLAT_DISTANCE = 500;

/** The least share of the height that is left to the bars at the top, and at the bottom: some come only at a pause. */
const BARS = 0.15;
/** In pixels, between the bars and what is kept clear of them. */
const CLEARANCE = 20;

const scratch = new Vector3();

/** The camera, and conversions between the rig's space and CSS pixels from the viewport's top left corner. */
export class View {
  name: ViewName = 'perspective';
  readonly target = new Vector3(0, 1, 0);
  readonly size = new Vector2(1, 1);
  /** How tall the bars are that lie over the top of the picture, and over its bottom. */
  readonly bars = { top: 0, bottom: 0 };
  private readonly perspective = new PerspectiveCamera(FIELD_OF_VIEW);
  private readonly flat = new OrthographicCamera(-1, 1, 1, -1, 0, 2 * FLAT_DISTANCE);

  constructor() {
    this.reset();
  }

  get camera(): PerspectiveCamera | OrthographicCamera {
    return this.name === 'perspective' ? this.perspective : this.flat;
  }

  /** How many metres the view's shorter side covers, at the target. */
  get span(): number {
    return this.name === 'perspective'
      ? SPREAD * this.perspective.position.distanceTo(this.target)
      : 2 / this.flat.zoom;
  }

  /** The width and the height, in spans. */
  get proportions(): Vector2 {
    return this.size.clone().divideScalar(this.shorterSide);
  }

  /** The highest row of pixels that is clear of the bars. */
  get ceiling(): number {
    return this.roomFor(this.bars.top);
  }

  /** The lowest. */
  get floor(): number {
    return this.size.y - this.roomFor(this.bars.bottom);
  }

  /** The way that the camera looks. */
  get forward(): Vec3 {
    const direction = this.camera.getWorldDirection(scratch);
    return (this.name === 'perspective' ? direction : direction.round().addScalar(0)).toArray();
  }

  reset(camera?: Camera): void {
    this.name = 'perspective';
    this.target.fromArray(camera?.target ?? [0, 1, 0]);
    const offset = camera && new Vector3(...camera.position).sub(this.target);
    if (offset?.length()) this.aim(offset, SPREAD * offset.length());
    else this.aim(new Vector3(...DIRECTIONS.perspective), 6);
  }

  /** The perspective camera, as a rig file stores it. */
  save(): Camera {
    const rounded = (point: Vector3) => point.clone().multiplyScalar(1000).round().divideScalar(1000).toArray();
    const offset = this.directionOf('perspective').setLength(this.span / SPREAD);
    return { position: rounded(offset.add(this.target)), target: rounded(this.target) };
  }

  switchTo(name: ViewName): void {
    const [direction, span] = [this.directionOf(name), this.span];
    this.name = name;
    this.aim(direction, span);
  }

  /** Fits a box into the view, from the present direction. */
  frame(box: Box3): void {
    if (box.isEmpty()) return;
    const direction = this.directionOf(this.name);
    box.getCenter(this.target);
    const toCamera = this.camera.quaternion.clone().invert();
    const { x: wide, y: tall } = this.proportions;
    let span = 0.2;
    for (let corner = 0; corner < 8; corner++) {
      const end = (axis: number) => (corner & (1 << axis) ? box.max : box.min).getComponent(axis);
      const { x, y, z } = scratch.set(end(0), end(1), end(2)).sub(this.target).applyQuaternion(toCamera);
      const nearness = this.name === 'perspective' ? z * SPREAD : 0;
      span = Math.max(span, 2.6 * Math.max(Math.abs(y) / tall, Math.abs(x) / wide) + nearness);
    }
    this.aim(direction, span);
  }

  /** Slides the camera so that it looks at `point`. */
  centerOn(point: Vec3): void {
    this.camera.position.add(scratch.fromArray(point).sub(this.target));
    this.target.fromArray(point);
    this.update();
  }

  /** The slide of the camera that takes what is at the target so many pixels down the picture. */
  riseOf(pixels: number): Vec3 {
    const rise = pixels * this.pixelAt(this.target.toArray());
    return scratch.set(0, rise, 0).applyQuaternion(this.camera.quaternion).toArray();
  }

  /** The rows of pixels that the points are in. */
  rowsOf(points: readonly Vec3[]): number[] {
    return points.flatMap((point) => this.project(point)?.[1] ?? []);
  }

  /** Above 1, the view takes in more. */
  widen(factor: number): void {
    this.aim(this.directionOf(this.name), this.span * factor);
  }

  /** Call after moving the camera or changing `size`. */
  update(): void {
    const { x: wide, y: tall } = this.proportions;
    const fov = MathUtils.radToDeg(2 * Math.atan((tall * SPREAD) / 2));
    Object.assign(this.perspective, { fov, aspect: wide / tall, near: this.span / 20, far: this.span * 200 });
    Object.assign(this.flat, { left: -wide, right: wide, top: tall, bottom: -tall });
    this.camera.lookAt(this.target);
    this.camera.updateProjectionMatrix();
    this.camera.updateMatrixWorld();
  }

  /** How many metres a pixel covers at `point`. */
  pixelAt(point: Vec3): number {
    if (this.name !== 'perspective') return this.span / this.shorterSide;
    const depth = -scratch.fromArray(point).applyMatrix4(this.camera.matrixWorldInverse).z;
    return (SPREAD * Math.max(depth, this.perspective.near)) / this.shorterSide;
  }

  /** Undefined behind the camera. */
  project(point: Vec3): Point | undefined {
    const { x, y, z } = scratch.fromArray(point).project(this.camera);
    return Math.abs(z) <= 1 ? [((1 + x) * this.size.x) / 2, ((1 - y) * this.size.y) / 2] : undefined;
  }

  /** Whether the point is within the edges of the picture. */
  shows(point: Vec3): boolean {
    const [x, y] = this.project(point) ?? [-1, -1];
    return x >= 0 && x <= this.size.x && y >= 0 && y <= this.size.y;
  }

  /** 0 in the middle of the view, and 1 at its edge. */
  outwardness(point: Vec3): number {
    const [x, y] = this.project(point) ?? [Infinity, Infinity];
    return Math.max(Math.abs((2 * x) / this.size.x - 1), Math.abs((2 * y) / this.size.y - 1));
  }

  rayThrough([x, y]: Point): Ray {
    const caster = new Raycaster();
    caster.setFromCamera(new Vector2((2 * x) / this.size.x - 1, 1 - (2 * y) / this.size.y), this.camera);
    if (this.name !== 'perspective') caster.ray.direction.fromArray(this.forward);
    return caster.ray;
  }

  private get shorterSide(): number {
    return Math.min(this.size.x, this.size.y);
  }

  /** In a small pane the bars may cover most of the picture, and then a third of it stays in use all the same. */
  private roomFor(bars: number): number {
    return MathUtils.clamp(bars + CLEARANCE, BARS * this.size.y, this.size.y / 3);
  }

  private directionOf(name: ViewName): Vector3 {
    return name === 'perspective'
      ? this.perspective.getWorldDirection(new Vector3()).negate()
      : new Vector3(...DIRECTIONS[name]);
  }

  private aim(direction: Vector3, span: number): void {
    this.flat.zoom = 2 / span;
    this.camera.position
      .copy(direction)
      .setLength(this.name === 'perspective' ? span / SPREAD : FLAT_DISTANCE)
      .add(this.target);
    this.update();
  }
}

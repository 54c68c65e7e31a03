import type { Vec3 } from '../../../engine/math/vector.ts';
import type { Point } from '../../../nodes/document/rig.ts';
import type { View } from '../../viewport/scene/view.ts';
import { fontOf } from '../chart/draw-marks.ts';

const MOST_LABELS = 12;
const LABEL_HEIGHT = 14;
/** In pixels from the top, where the toolbars end. */
const HIGHEST_LABEL = 58;

/** Draws over the picture. Places are in rig space, and sizes in pixels. All has a rim, to set it off from what is behind. */
export class Brush {
  private readonly labels: { at: Point; text: string; color: string; weight: number; goesLeft: boolean }[] = [];

  constructor(
    private readonly context: CanvasRenderingContext2D,
    readonly view: View,
    private readonly halo: string,
  ) {
    Object.assign(context, { lineCap: 'round', lineJoin: 'round', textBaseline: 'middle', font: `600 ${fontOf(11)}` });
  }

  /** It is broken where a point is missing, or behind the camera. */
  path(points: readonly (Vec3 | undefined)[], color: string, width: number, opacity = 1): void {
    this.stroke(this.trace(points), color, width, opacity);
  }

  /** A path with a head at its last point. */
  arrow(points: readonly Vec3[], color: string): void {
    const [tail, tip] = points.slice(-2).map((point) => this.view.project(point));
    if (!tail || !tip) return;
    const path = this.trace(points);
    const [run, start] = [Math.hypot(tip[0] - tail[0], tip[1] - tail[1]), this.view.project(points[0]) ?? tail];
    const size = Math.min(7, 0.6 * Math.max(run, Math.hypot(tip[0] - start[0], tip[1] - start[1])));
    const back = Math.atan2(tail[1] - tip[1], tail[0] - tip[0]);
    for (const turn of [-0.5, 0.5]) {
      path.moveTo(...tip);
      path.lineTo(tip[0] + size * Math.cos(back + turn), tip[1] + size * Math.sin(back + turn));
    }
    this.stroke(path, color, 2);
  }

  dot(point: Vec3, color: string, radius: number, rim = this.halo): void {
    this.sector(point, rim, radius + 1.2);
    this.sector(point, color, radius);
  }

  /** The quartered disc that stands for a centre of mass. */
  centerMark(point: Vec3, color: string, radius: number): void {
    this.dot(point, color, radius);
    for (const from of [0, Math.PI]) this.sector(point, this.halo, radius - 1, from, from + Math.PI / 2);
  }

  text(point: Vec3, text: string, color: string): void {
    const at = this.view.project(point);
    if (at) this.write([at[0] - this.context.measureText(text).width / 2, at[1]], text, color);
  }

  /** Labels wait for `finish`, which writes the weightiest of them where there is room, and away from `tail`. */
  label(point: Vec3, text: string, color: string, weight: number, tail = point): void {
    const at = this.view.project(point);
    if (at) this.labels.push({ at, text, color, weight, goesLeft: (this.view.project(tail) ?? at)[0] > at[0] + 4 });
  }

  finish(): void {
    const { x: right, y: bottom } = this.view.size;
    const taken: { x: number; y: number; width: number }[] = [];
    for (const { at, text, color, goesLeft } of this.labels
      .sort((a, b) => b.weight - a.weight)
      .slice(0, 4 * MOST_LABELS)) {
      if (taken.length === MOST_LABELS || at[0] < 0 || at[0] > right || at[1] < 0 || at[1] > bottom) continue;
      const { width } = this.context.measureText(text);
      const sides = [at[0] + 10, at[0] - 10 - width];
      const place = (goesLeft ? sides.reverse() : sides)
        .map((x) => ({ x, y: Math.max(at[1], HIGHEST_LABEL), width }))
        .find(
          ({ x, y }) =>
            x > 0 &&
            x + width < right &&
            taken.every(
              (other) =>
                Math.abs(other.y - y) > LABEL_HEIGHT || x > other.x + other.width + 8 || other.x > x + width + 8,
            ),
        );
      if (!place) continue;
      taken.push(place);
      this.write([place.x, place.y], text, color);
    }
  }

  private trace(points: readonly (Vec3 | undefined)[]): Path2D {
    const path = new Path2D();
    let isDown = false;
    for (const point of points) {
      const at = point && this.view.project(point);
      if (at) path[isDown ? 'lineTo' : 'moveTo'](...at);
      isDown = at !== undefined;
    }
    return path;
  }

  private stroke(path: Path2D, color: string, width: number, opacity = 1): void {
    const { context } = this;
    Object.assign(context, { strokeStyle: this.halo, lineWidth: width + 2, globalAlpha: 0.55 * opacity ** 2 }).stroke(
      path,
    );
    Object.assign(context, { strokeStyle: color, lineWidth: width, globalAlpha: opacity }).stroke(path);
    context.globalAlpha = 1;
  }

  private sector(point: Vec3, color: string, radius: number, from = 0, to = 2 * Math.PI): void {
    const at = this.view.project(point);
    if (!at) return;
    const path = new Path2D();
    path.moveTo(...at);
    path.arc(...at, radius, from, to);
    Object.assign(this.context, { fillStyle: color }).fill(path);
  }

  private write(at: Point, text: string, color: string): void {
    Object.assign(this.context, { strokeStyle: this.halo, lineWidth: 3.5, fillStyle: color });
    this.context.strokeText(text, ...at);
    this.context.fillText(text, ...at);
  }
}

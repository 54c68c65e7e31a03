import type { Color } from 'three';
import { add, cross, normalize, scale, subtract, type Vec3 } from '../../../../engine/math/vector.ts';
import { along } from '../../../../threejs/scene/figures.ts';
import type { Bench, Finish } from '../../../../threejs/scene/hardware/bench.ts';
import type { Pen } from '../drawing/pen.ts';
import type { View } from '../view.ts';

/** What joints are drawn with, and on. */
export interface Sheet extends Bench {
  readonly pen: Pen;
  readonly view: View;
}

/** How one joint is drawn. Its gizmo is measured in `unit`, and so keeps its size on screen. */
export interface Style extends Finish {
  /** Of its lines, in pixels. */
  readonly width: number;
}

/** A line with a head at its last point, which always faces the camera. */
export function drawArrow({ pen, view }: Sheet, points: readonly Vec3[], color: Color, { width, unit }: Style): void {
  const tip = points[points.length - 1];
  const back = normalize(subtract(points[points.length - 2], tip));
  const [heel, wing] = [along(tip, back, 5 * unit), scale(normalize(cross(back, view.forward)), 3.6 * unit)];
  pen.path(points, color, width);
  pen.path([add(heel, wing), tip, subtract(heel, wing)], color, width);
}

export function drawDashes({ pen }: Sheet, from: Vec3, to: Vec3, color: Color, unit: number): void {
  const run = subtract(to, from);
  const count = Math.min(60, Math.ceil(Math.hypot(...run) / (9 * unit)));
  for (let i = 0; i < count; i++)
    pen.line(along(from, run, i / count), along(from, run, (i + 0.5) / count), color, 1.3);
}

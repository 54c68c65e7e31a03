import { Color } from 'three';
import type { Vec3 } from '../../../engine/math/vector.ts';
import { cableCourses } from '../../../nodes/scene/moment.ts';
import type { Sheet } from './joints/sheet.ts';

const color = new Color();

/** A cable is never drawn thinner than a line. `emphasisOf` is how far its colour goes towards that of the selection. */
export function drawCables(sheet: Sheet, emphasisOf: (node: string) => number): void {
  const { hardware, palette, view } = sheet;
  for (const { cable, points } of cableCourses(sheet)) {
    const middle: Vec3 = points[points.length >> 1];
    color.set(cable.color).lerp(palette.selection, emphasisOf(cable.node));
    hardware.wire(points, Math.max(cable.radius, view.pixelAt(middle)), color);
  }
}

import { ANGULAR_A, ANGULAR_B, AXIS_STRIDE, VALUE } from './axes.ts';
import type { Cone } from '../definition.ts';

/** A cone narrower than this would have no side that a substep could find. */
export const NARROWEST_CONE = Math.PI / 360;

/**
 * Sets axis `first` to how far the swing s = (y, z), of the three axes from `turns` on, reaches beyond the cone's ellipse:
 *   ρ = √((y/swingY)² + (z/swingZ)²),   excess = |s|·(1 − 1/ρ)
 */
export function measureCone(axes: Float64Array, first: number, turns: number, cone: Cone, withGradient: boolean): void {
  const second = turns + AXIS_STRIDE,
    third = second + AXIS_STRIDE;
  const swing = Math.sqrt(axes[second + VALUE] * axes[second + VALUE] + axes[third + VALUE] * axes[third + VALUE]);
  const y = swing > 1e-12 ? axes[second + VALUE] / swing : 1,
    z = swing > 1e-12 ? axes[third + VALUE] / swing : 0;
  const wideY = Math.max(cone.swingY, NARROWEST_CONE),
    wideZ = Math.max(cone.swingZ, NARROWEST_CONE);
  const steepY = y / (wideY * wideY),
    steepZ = z / (wideZ * wideZ);
  const rim = 1 / Math.sqrt(y * steepY + z * steepZ);
  axes[first + VALUE] = swing - rim;
  if (!withGradient) return;
  // Deep inside an ellipse the rim's direction changes without bound, but there the stop does nothing.
  const bend = rim / Math.max(swing, rim / 2);
  const perY = y + bend * (rim * rim * steepY - y),
    perZ = z + bend * (rim * rim * steepZ - z);
  for (let i = 0; i < 3; i++) {
    const part = perY * axes[second + ANGULAR_B + i] + perZ * axes[third + ANGULAR_B + i];
    axes[first + ANGULAR_A + i] = -part;
    axes[first + ANGULAR_B + i] = part;
  }
}

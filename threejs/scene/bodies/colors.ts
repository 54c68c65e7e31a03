import { Color } from 'three';
import type { SceneBody } from '../../../nodes/scene/scene.ts';
import { BODY_COLORS, type Palette } from '../palette.ts';

/** Hands out colours in turn, and remembers them, so that adding or deleting a body never repaints the others. */
export class BodyColors {
  private readonly given = new Map<string, Color>();

  of({ node, color, motion }: SceneBody, palette: Palette): Color {
    if (color) return new Color(color);
    if (motion === 'static') return palette.fixed;
    const given = this.given.get(node) ?? BODY_COLORS[this.given.size % BODY_COLORS.length];
    this.given.set(node, given);
    return given;
  }

  forget(): void {
    this.given.clear();
  }
}

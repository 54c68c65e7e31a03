// Draws the run before: translucent, and seen through the bodies of this run.
import { Group, type Color } from 'three';
import { BodyMeshes } from '../../threejs/scene/bodies/body-meshes.ts';
import { contourMaterial } from '../../threejs/scene/bodies/materials.ts';
import type { GhostMoment } from '../simulation/connection.ts';

export const sameGhost = (a: GhostMoment, b: GhostMoment): boolean =>
  a.bodies === b.bodies && a.poses.every((value, i) => value === b.poses[i]);

export class GhostPicture extends Group {
  private readonly material = contourMaterial(0.7, 0.22);
  private readonly meshes = new BodyMeshes(this.material);
  private bodies?: GhostMoment['bodies'];

  constructor() {
    super();
    this.add(this.meshes);
  }

  show(ghost: GhostMoment | undefined, color: Color): void {
    if (ghost?.bodies !== this.bodies) {
      const all = (this.bodies = ghost?.bodies) ?? [];
      this.meshes.setBodies(
        all.flatMap(({ parts, present, motion }, index) => (present && motion !== 'static' ? { index, parts } : [])),
      );
    }
    this.material.color.copy(color);
    if (ghost) this.meshes.setPoses(ghost.poses);
  }

  release(): void {
    this.meshes.release();
  }
}

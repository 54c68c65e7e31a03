import { Group, type Color } from 'three';
import type { Pose } from '../../../../engine/math/pose.ts';
import type { Part } from '../../../../engine/shapes/shape.ts';
import { BodyMeshes } from '../../../../threejs/scene/bodies/body-meshes.ts';
import { contourMaterial } from '../../../../threejs/scene/bodies/materials.ts';

export interface Ghost {
  readonly parts: readonly Part[];
  readonly pose: Pose;
}

/** The outlines of some shapes. */
export class Contours extends Group {
  private readonly material;
  private readonly meshes;
  private shown: readonly Ghost[] = [];

  /** The opacities of the lines, and of the wash between them. */
  constructor(line: number, wash: number) {
    super();
    this.material = contourMaterial(line, wash);
    this.meshes = new BodyMeshes(this.material);
    this.add(this.meshes);
  }

  show(ghosts: readonly Ghost[], color: Color): void {
    if (ghosts.length !== this.shown.length || ghosts.some(({ parts }, i) => parts !== this.shown[i].parts)) {
      this.meshes.setBodies(ghosts.map(({ parts }, index) => ({ index, parts })));
    }
    this.shown = ghosts;
    this.material.color.copy(color);
    this.meshes.setPoses(ghosts.flatMap(({ pose }) => [...pose.position, ...pose.quaternion]));
  }

  release(): void {
    this.meshes.release();
  }
}

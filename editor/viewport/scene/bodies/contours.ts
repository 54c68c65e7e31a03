import { Group, MeshBasicMaterial, NotEqualStencilFunc, ReplaceStencilOp, type Color } from 'three';
import type { Pose } from '../../../../engine/math/pose.ts';
import type { Part } from '../../../../engine/shapes/shape.ts';
import { BodyMeshes } from '../../../../threejs/scene/bodies/body-meshes.ts';
import { contourMaterial } from '../../../../threejs/scene/bodies/materials.ts';
import type { View } from '../view.ts';

export interface Ghost {
  readonly parts: readonly Part[];
  readonly pose: Pose;
  /** It is one of the bodies of a sub-rig. */
  readonly inCopy?: boolean;
}

/** In pixels. The first pass only masks the shapes, and the others fill what is beside them, each pixel once. */
const RIM_SHIFTS = [
  [0, 0],
  [2.5, 0],
  [0, 2.5],
  [-2.5, 0],
  [0, -2.5],
];

/** All the edges of so many shapes would bury the thing that they make. */
const isIntricate = ({ parts, inCopy = false }: Ghost) => inCopy || parts.length > 1;

/** The outlines of some shapes: the edges of plain ones, and one rim around all that are intricate. */
export class Contours extends Group {
  private readonly passes;
  private shown: readonly Ghost[] = [];

  /** The opacities of the lines, and of the wash between them. The stronger of two rims is drawn first, and so wins. */
  constructor(line: number, wash: number) {
    super();
    const rims = RIM_SHIFTS.map((shift, i) => ({
      shift,
      material: new MeshBasicMaterial({
        transparent: true,
        opacity: line,
        colorWrite: i > 0,
        depthTest: false,
        stencilWrite: true,
        stencilRef: 1,
        stencilFunc: NotEqualStencilFunc,
        stencilZPass: ReplaceStencilOp,
      }),
    }));
    this.passes = [...rims, { shift: undefined, material: contourMaterial(line, wash) }].map((pass, i) => {
      const meshes = new BodyMeshes(pass.material);
      if (pass.shift) meshes.renderOrder = i / 1000 - line;
      this.add(meshes);
      return { ...pass, meshes };
    });
  }

  show(ghosts: readonly Ghost[], color: Color, view: View): void {
    const isNew = ghosts.length !== this.shown.length || ghosts.some(({ parts }, i) => parts !== this.shown[i].parts);
    this.shown = ghosts;
    const poses = ghosts.flatMap(({ pose }) => [...pose.position, ...pose.quaternion]);
    const pixel = view.pixelAt(ghosts.find(isIntricate)?.pose.position ?? [0, 0, 0]);
    for (const { shift, material, meshes } of this.passes) {
      if (isNew) {
        meshes.setBodies(
          ghosts.flatMap((ghost, index) => (isIntricate(ghost) === !shift ? [] : { index, parts: ghost.parts })),
        );
      }
      if (shift) meshes.position.set(shift[0] * pixel, shift[1] * pixel, 0).applyQuaternion(view.camera.quaternion);
      material.color.copy(color);
      meshes.setPoses(poses);
    }
  }

  release(): void {
    for (const { meshes } of this.passes) meshes.release();
  }
}

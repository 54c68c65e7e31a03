import { Box3, Mesh, PlaneGeometry, ShadowMaterial, Vector3 } from 'three';
import type { Palette } from '../../../threejs/scene/palette.ts';
import type { View } from './view.ts';

/**
 * The shadows on the ground. Looking them up is the dearest thing that a pixel does, so they are not part of the endless
 * floor: this sheet lies only where one can fall.
 */
export class Shade extends Mesh<PlaneGeometry, ShadowMaterial> {
  constructor() {
    super(new PlaneGeometry().rotateX(-Math.PI / 2), new ShadowMaterial({ opacity: 0.42, depthWrite: false }));
    this.receiveShadow = true;
    this.renderOrder = -1;
  }

  update(casters: Box3, toSun: Vector3, view: View, palette: Palette): void {
    this.visible = !casters.isEmpty() && (view.name === 'perspective' || view.name === 'top');
    if (!this.visible) return;
    const footprint = new Box3();
    for (const height of [casters.min.y, casters.max.y]) {
      footprint.union(casters.clone().translate(toSun.clone().multiplyScalar(-Math.max(0, height) / toSun.y)));
    }
    footprint.expandByScalar(0.02 * view.span);
    footprint.intersect(
      new Box3().setFromCenterAndSize(view.target, new Vector3(10, Infinity, 10).multiplyScalar(view.span)),
    );
    footprint.getCenter(this.position).setY(-1e-4 * view.span);
    footprint.getSize(this.scale).setY(1);
    this.material.color.copy(palette.shadow);
  }

  release(): void {
    this.geometry.dispose();
    this.material.dispose();
  }
}

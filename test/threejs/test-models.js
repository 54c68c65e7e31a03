import { ConeGeometry, CylinderGeometry, Group, Mesh, MeshStandardMaterial } from 'three';
import { exportModel } from './test-character.js';

/** A green cone on a trunk, 3 units tall and 2 wide, with its origin at its foot. */
export function treeGlb(unit = 1) {
  const crown = new Mesh(new ConeGeometry(1, 2.4, 64), new MeshStandardMaterial({ color: 0x22aa33 }));
  const trunk = new Mesh(new CylinderGeometry(0.3, 0.3, 0.6), new MeshStandardMaterial({ color: 0x7a5230 }));
  [crown.name, crown.position.y, trunk.position.y] = ['crown', 1.8, 0.3];
  const model = new Group().add(crown, trunk);
  model.scale.setScalar(unit);
  return exportModel({ model });
}

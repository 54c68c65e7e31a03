import { Group, MeshStandardMaterial } from 'three';
import { JOINT_FLAG } from '../../nodes/scene/frame.ts';
import { cableCourses, isBroken, placeJoint, type Moment } from '../../nodes/scene/moment.ts';
import type { Outfit } from '../models/outfits.ts';
import { WornModels } from '../models/worn-models.ts';
import { drawCord, drawSnappedRope } from '../scene/hardware/cords.ts';
import { drawBelt } from '../scene/hardware/gears.ts';
import type { Finish } from '../scene/hardware/bench.ts';
import { PALETTES } from '../scene/palette.ts';
import { Solids } from '../scene/solids.ts';

const palette = PALETTES.dark;
/** The editor keeps cords a pixel thick. A game's camera is not known, so this stands in for a pixel, in metres. */
const FINISH: Finish = { color: palette.idle, unit: 0.008, emphasized: false, detailed: true };
const paint = palette.cord.clone();

/** All of a rig that is a thing in its own right, and none of the editor's gizmos. */
export class Picture extends Group {
  private readonly solids = new Solids(
    new MeshStandardMaterial({ roughness: 0.65 }),
    new MeshStandardMaterial({ roughness: 0.5 }),
  );
  private readonly models = new WornModels();

  constructor(private readonly outfits: readonly Outfit[]) {
    super();
    this.add(this.solids, this.models);
  }

  /** `hidden` holds the ids of the bodies that the game draws itself. */
  show(moment: Moment, hidden: ReadonlySet<string>): void {
    const { hardware } = this.solids;
    const covered = this.models.show(moment, this.outfits);
    for (const model of this.models.children) if (hidden.has(model.name)) model.visible = false;
    const { gearing } = this.solids.show(moment, palette, new Set([...covered, ...hidden]));
    const bench = { ...moment, hardware, palette };
    moment.scene.joints.forEach(({ kind, path }, index) => {
      if (kind === 'frame') return;
      const [placed, belt] = [placeJoint(moment, index), gearing.belts.get(index)];
      if (kind === 'rope' && isBroken(placed)) drawSnappedRope(bench, placed, FINISH);
      if (!(placed.flags & JOINT_FLAG.attached) && !path) return;
      if (kind !== 'coupling') drawCord(bench, placed, FINISH);
      else if (belt) drawBelt(bench, belt, FINISH);
    });
    for (const { cable, points } of cableCourses(moment)) hardware.wire(points, cable.radius, paint.set(cable.color));
    hardware.flush();
  }

  release(): void {
    this.solids.release();
    this.models.release();
  }
}

import { ownerOf } from '../../../nodes/document/address.ts';
import { Group, MeshPhongMaterial, type Box3 } from 'three';
import type { Vec3 } from '../../../engine/math/vector.ts';
import type { PartOnBody } from '../../../nodes/building/parts.ts';
import { JOINT_FLAG } from '../../../nodes/scene/frame.ts';
import { bodyPose, involves, placeJoint, type Moment, type PlacedJoint } from '../../../nodes/scene/moment.ts';
import { boxAroundAll } from '../../../threejs/scene/bodies/bounds.ts';
import type { BodyColors } from '../../../threejs/scene/bodies/colors.ts';
import { Solids } from '../../../threejs/scene/solids.ts';
import { Contours, type Ghost } from './bodies/contours.ts';
import { drawCables } from './cables.ts';
import { between } from '../../../threejs/scene/figures.ts';
import { Pen } from './drawing/pen.ts';
import { drawFlash, drawJoint } from './joints/draw-joint.ts';
import { drawDashes, type Sheet } from './joints/sheet.ts';
import { drawMarks } from './marks.ts';
import type { Palette } from '../../../threejs/scene/palette.ts';
import type { View } from './view.ts';

export interface PictureOptions {
  readonly view: View;
  readonly palette: Palette;
  /** Node ids. */
  readonly selected: ReadonlySet<string>;
  readonly hovered: ReadonlySet<string>;
  /** A part is outlined without the rest of its body. */
  readonly selectedParts?: readonly PartOnBody[];
  readonly hoveredParts?: readonly PartOnBody[];
  /** The ids of the copies of sub-rigs, each of which is shown as one thing. */
  readonly copies?: ReadonlySet<string>;
  /** The ids of the mirrors, whose joints are marked as their originals are. */
  readonly mirrors?: ReadonlySet<string>;
  readonly ghosts: readonly Ghost[];
  /** Whether every joint shows its gizmo, or only those selected or pointed at. */
  readonly gizmos: boolean;
  /** In milliseconds, for flashes. */
  readonly now: number;
}

const FLASH_MILLISECONDS = 700;
/** More would hide the wall that is coming down. */
const MOST_FLASHES = 4;

/** A running rig as three.js objects. It takes a fixed number of draw calls, however large the rig. */
export class RigPicture extends Group {
  /** The ids of the bodies that a model is drawn in the place of. */
  covered: ReadonlySet<string> = new Set();
  private readonly solids: Solids;
  private readonly selected = new Contours(0.95, 0.06);
  private readonly hovered = new Contours(0.5, 0.05);
  private readonly ghosts = new Contours(0.55, 0.09);
  private readonly pen = new Pen();
  private readonly hardware: Solids['hardware'];
  private holding = new Set<string>();
  private flashes: { point: Vec3; since: number }[] = [];

  constructor(colors?: BodyColors) {
    super();
    this.solids = new Solids(
      new MeshPhongMaterial({ shininess: 36, specular: 0x161616 }),
      new MeshPhongMaterial({ shininess: 50, specular: 0x222222 }),
      colors,
    );
    this.hardware = this.solids.hardware;
    this.add(this.solids, this.ghosts, this.hovered, this.selected, this.pen);
  }

  /** True while a flash needs more pictures. */
  get animating(): boolean {
    return this.flashes.length > 0;
  }

  /** A box around everything solid in the last picture. */
  get extent(): Box3 {
    return this.hardware.extent;
  }

  /** Call when another rig is opened. */
  forget(): void {
    this.solids.forget();
    this.holding.clear();
    this.flashes = [];
  }

  show(moment: Moment, options: PictureOptions): void {
    const { scene, frame } = moment;
    const { view, palette, selected, hovered, copies, mirrors } = options;
    boxAroundAll(scene, frame.poses, this.extent);
    const { gearing, drawn } = this.solids.show(moment, palette, this.covered);
    const outline = (wanted: (node: string) => boolean, alone: readonly PartOnBody[] = []): Ghost[] =>
      drawn.flatMap((whole) => {
        const owner = ownerOf(scene.bodies[whole.index].node);
        const shown = wanted(owner) ? [whole] : alone.filter(({ body }) => body === owner);
        return shown.map(({ parts }) => ({ parts, pose: bodyPose(frame, whole.index), inCopy: copies?.has(owner) }));
      });
    this.selected.show(
      outline((node) => selected.has(node), options.selectedParts),
      palette.selection,
      view,
    );
    this.hovered.show(
      outline((node) => hovered.has(node) && !selected.has(node), options.hoveredParts),
      palette.selection,
      view,
    );
    this.ghosts.show(options.ghosts, palette.ghost, view);

    const sheet: Sheet = { ...moment, pen: this.pen, hardware: this.hardware, palette, view };
    const jointIds = new Set(mirrors?.size ? scene.joints.map(({ node }) => node) : []);
    scene.joints.forEach((joint, index) => {
      const placed = placeJoint(moment, index);
      const emphasis = involves(joint, selected) ? 'selected' : involves(joint, hovered) ? 'hovered' : undefined;
      // A generator's gizmos would hide what it makes, so they wait until it is selected. A sub-rig's show inside it.
      const owner = ownerOf(joint.node);
      const isImage = mirrors?.has(owner) && jointIds.has(joint.node.slice(owner.length + 1));
      const gizmos =
        options.gizmos && (owner === joint.node || isImage || (selected.has(owner) && !copies?.has(owner)));
      if (emphasis || !joint.inFigure) drawJoint(sheet, placed, gearing, emphasis, gizmos);
      this.watchForBreak(placed, options.now);
    });
    drawCables(sheet, (node) => (selected.has(ownerOf(node)) ? 0.7 : hovered.has(ownerOf(node)) ? 0.35 : 0));
    this.flashes = this.flashes.filter(({ since }) => options.now - since < FLASH_MILLISECONDS);
    for (const { point, since } of this.flashes) drawFlash(sheet, point, (options.now - since) / FLASH_MILLISECONDS);
    drawMarks(sheet, (node) => selected.has(node) || hovered.has(node), options.gizmos);
    if (frame.grab) {
      const { point, target } = frame.grab;
      drawDashes(sheet, point, target, palette.selection, view.pixelAt(point));
      this.pen.dot(point, palette.selection, 9);
    }

    this.pen.screen.copy(view.size);
    this.pen.halo.copy(palette.halo);
    this.pen.flush();
    this.hardware.flush();
  }

  release(): void {
    for (const part of [this.solids, this.selected, this.hovered, this.ghosts, this.pen]) part.release();
  }

  private watchForBreak({ joint, a, b, flags }: PlacedJoint, now: number): void {
    if (joint.breakages.length === 0) return;
    if (!(flags & JOINT_FLAG.broken)) this.holding.add(joint.node);
    else if (this.holding.delete(joint.node) && this.flashes.length < MOST_FLASHES) {
      this.flashes.push({ point: between(a.position, b.position, joint.path ? 1 : 0.5), since: now });
    }
  }
}

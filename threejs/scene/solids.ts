import { Group, type Color, type Material } from 'three';
import type { Moment } from '../../nodes/scene/moment.ts';
import type { Scene } from '../../nodes/scene/scene.ts';
import { sameValue } from '../../nodes/values/same-value.ts';
import { BodyMeshes, type DrawnBody } from './bodies/body-meshes.ts';
import { BodyColors } from './bodies/colors.ts';
import { markedAsBody } from './bodies/materials.ts';
import { planGearing, type Gearing } from './hardware/gearing.ts';
import { cutBlank, drawTeeth } from './hardware/gears.ts';
import { Hardware } from './hardware/hardware.ts';
import type { Palette } from './palette.ts';

interface Plan {
  readonly scene: Scene;
  readonly palette: Palette;
  readonly covered: ReadonlySet<string>;
  readonly gearing: Gearing;
  readonly drawn: readonly (DrawnBody & { readonly color: Color })[];
}

/** A rig's bodies and the hardware of its joints. It takes a fixed number of draw calls, however large the rig. */
export class Solids extends Group {
  readonly hardware: Hardware;
  private readonly bodies: BodyMeshes;
  private readonly colors: BodyColors;
  private plan?: Plan;

  constructor(ofBodies: Material, ofHardware: Material, colors = new BodyColors()) {
    super();
    this.colors = colors;
    this.bodies = new BodyMeshes(markedAsBody(ofBodies));
    this.hardware = new Hardware(ofHardware);
    this.add(this.bodies, this.hardware);
  }

  /** Call when another rig is opened. */
  forget(): void {
    this.colors.forget();
    this.plan = undefined;
  }

  /** Draws the bodies but for the `covered` ones, with their teeth. Add the rest of the hardware, and then flush it. */
  show(moment: Moment, palette: Palette, covered: ReadonlySet<string>): Plan {
    const plan = (this.plan = this.planFor(moment.scene, palette, covered));
    this.bodies.setPoses(moment.frame.poses);
    const bench = { ...moment, hardware: this.hardware, palette };
    for (const teeth of plan.gearing.teeth) {
      if (!covered.has(moment.scene.bodies[teeth.body].node)) drawTeeth(bench, teeth, plan.drawn[teeth.body].color);
    }
    return plan;
  }

  release(): void {
    this.bodies.release();
    this.hardware.release();
  }

  private planFor(scene: Scene, palette: Palette, covered: ReadonlySet<string>): Plan {
    const old = this.plan;
    const sameCover = covered.size === old?.covered.size && [...covered].every((id) => old.covered.has(id));
    if (old?.scene === scene && old.palette === palette && sameCover) return old;
    const gearing = planGearing(scene);
    const geared = new Set(gearing.teeth.map(({ body }) => body));
    const drawn = scene.bodies.map((body, index) => ({
      index,
      parts: !body.present ? [] : geared.has(index) ? body.parts.map((part) => cutBlank(part, gearing)) : body.parts,
      color: this.colors.of(body, palette),
      isStill: body.motion === 'static',
    }));
    const looksSame = ({ parts, color, isStill }: (typeof drawn)[number], i: number) =>
      old?.drawn[i].color.equals(color) && old.drawn[i].isStill === isStill && sameValue(old.drawn[i].parts, parts);
    if (old?.drawn.length !== drawn.length || !drawn.every(looksSame) || !sameCover) {
      this.bodies.setBodies(drawn.filter(({ index }) => !covered.has(scene.bodies[index].node)));
    }
    return { scene, palette, covered, gearing, drawn };
  }
}

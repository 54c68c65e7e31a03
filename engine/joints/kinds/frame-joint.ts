import { QUATERNION, SPIN } from '../../bodies/store.ts';
import { basisInto, multiplyInto, relativeInto } from '../../math/in-place.ts';
import { fromRotationVector } from '../../math/quaternion.ts';
import { TAU } from '../../math/trigonometry.ts';
import {
  ANGULAR_B,
  APART,
  AXIS_STRIDE,
  completeSlide,
  completeTurn,
  LINEAR_B,
  measurePin,
  START,
  VALUE,
} from '../measuring/axes.ts';
import { measureCone, NARROWEST_CONE } from '../measuring/cone.ts';
import {
  FREEDOMS,
  isTurn,
  type Attachment,
  type CommonDefinition,
  type Cone,
  type Freedom,
  type JointSettings,
} from '../definition.ts';
import { boundGradients, catchUp, EASED_AXES, measureEased, resetEased } from '../measuring/eased-turns.ts';
import { addFreedomLaws, addMotor, addResistance, addStop, hasSoftTurn, type FreedomAxis } from '../freedom-laws.ts';
import { FRAME_A, FRAME_B, Joint, type JointHost } from '../joint.ts';
import { LOCK, type Laws } from '../law.ts';
import { measureCardan, measureRotationVector, measureSwingTwist } from '../measuring/turns.ts';

/** Two frames, locked but for `free`: the weld, hinge, slider, ball, universal, wheel and all their kin. */
export interface FrameJointDefinition extends CommonDefinition, Attachment {
  readonly kind: 'frame';
  /** The main one first. */
  readonly free: readonly Freedom[];
  /** With exactly two free turns: the one whose pin is fixed in a. The other's is fixed in b. Default: the first. */
  readonly pinInA?: Freedom;
}

// Axes come in threes: the slides, the turns, b's own spin axes if all turns are free, then a three for each aim.
// Before the aims come the eased turns, if all turns are free and a spring acts on one.
const THREE = 3 * AXIS_STRIDE;
const TURNS = THREE;
const SPINS = 2 * THREE;
const EASED = 3 * THREE;

const SUBSTEPS_PER_STEEP_RADIAN = 4;

/** A frame, turned from a's, from which a cone or an orientation motor measures b's. */
interface Aim {
  readonly first: number;
  readonly turn: Float64Array;
  readonly cone?: Cone;
  /** The cone's swing is the joint's own, and it needs only its first axis. */
  readonly centred?: boolean;
}

const frameA = new Float64Array(4);
const frameB = new Float64Array(4);
const aimed = new Float64Array(4);
const relative = new Float64Array(4);
const basis = new Float64Array(9);

/** Two frames, locked together but for some of their six freedoms. */
export class FrameJoint extends Joint {
  readonly freedoms: readonly Freedom[];
  private readonly slides: readonly FreedomAxis[];
  private readonly turns: readonly FreedomAxis[];
  /** The free turns' axes, from 0 to 2, with the pin that is fixed in a first. */
  private readonly pins: readonly number[];
  private aims: Aim[] = [];
  private lawsUseTurns = true;
  private lawsUseSpins = false;
  private eases = false;
  /**
   * The frames' rotations when the solver last measured the turns in full, or NaN. It asks three times at the pose
   * where one step ends and the next begins.
   */
  private readonly measuredAt = new Float64Array(8);

  /** @internal */
  constructor(host: JointHost, { free, pinInA }: FrameJointDefinition) {
    super(host);
    this.freedoms = [...new Set(free)];
    const turning = this.freedoms.filter(isTurn);
    const place = (freedom: Freedom): FreedomAxis => {
      const [axis, angular] = [this.axisOf(freedom), turning.includes(freedom)];
      if (!angular || turning.length < 3) return { freedom, axis, angular, rateAxis: axis };
      return { freedom, axis, angular, rateAxis: axis - TURNS + SPINS, softAxis: axis - TURNS + EASED };
    };
    this.slides = this.freedoms.filter((freedom) => !turning.includes(freedom)).map(place);
    this.turns = turning.map(place);
    this.pins = turning
      .toSorted((first, second) => Number(second === pinInA) - Number(first === pinInA))
      .map((freedom) => FREEDOMS.indexOf(freedom) - 3);
  }

  /** @internal */
  axisOf(freedom: Freedom): number {
    return FREEDOMS.indexOf(freedom) * AXIS_STRIDE;
  }

  /** @internal */
  measure(data: Float64Array, withJacobians: boolean): void {
    this.measureAxes(data, this.lawsUseTurns, withJacobians);
    if (!withJacobians || !this.lawsUseTurns || this.eases) return;
    for (let i = 0; i < 4; i++) {
      this.measuredAt[i] = frameA[i];
      this.measuredAt[4 + i] = frameB[i];
    }
  }

  /** @internal */
  override observe(data: Float64Array, withJacobians: boolean): void {
    this.measureAxes(data, true, withJacobians);
  }

  /** @internal */
  override beginStep(): void {
    if (this.eases) catchUp(this.axes, EASED, TURNS, this.laws.list);
    super.beginStep();
  }

  /** @internal */
  override adopt(changes: Partial<JointSettings>): void {
    if (changes.cones?.length && !(this.freedoms.includes('ry') && this.freedoms.includes('rz')))
      throw new RangeError('A cone needs a joint whose ry and rz are free.');
    if (changes.orientationMotors?.length && this.turns.length < 3)
      throw new RangeError('An orientation motor needs a joint whose three turns are free.');
    super.adopt(changes);
  }

  /** @internal Frames say nothing of whole turns, so an angle starts on the turn that its limit allows, if one does. */
  protected override takeHold(): void {
    const { axes, turns } = this;
    this.eases = false;
    this.measuredAt[0] = NaN;
    for (const { freedom, min, max } of this.settings.limits) {
      if (freedom.length === 1 || (turns.length === 3 && freedom !== 'rx')) continue;
      this.observe(this.host.store.data, false);
      const axis = this.axisOf(freedom);
      const angle = axes[axis + VALUE];
      const turned = angle < min ? angle + TAU : angle > max ? angle - TAU : angle;
      if (Math.abs(angle) > 1e-9 && turned > min - 1e-9 && turned < max + 1e-9) axes[axis + START] = turned;
    }
  }

  /** @internal */
  protected countAxes(): number {
    const { cones, orientationMotors } = this.settings;
    return this.firstAim() / AXIS_STRIDE + 3 * (cones.length + orientationMotors.length);
  }

  /** @internal */
  protected declare(laws: Laws): void {
    const { settings, freedoms } = this;
    FREEDOMS.forEach((freedom, i) => freedoms.includes(freedom) || laws.add(LOCK, 'hold', i * AXIS_STRIDE, i >= 3));
    for (const at of [...this.slides, ...this.turns]) addFreedomLaws(laws, at, settings);
    this.declareAims(laws);
    addResistance(laws, this.slides, settings);
    addResistance(laws, this.turns, settings);
    const { declared } = laws;
    for (const law of declared) law.plainTurn = law.angular;
    const eases = this.firstAim() > EASED;
    if (eases && !this.eases) resetEased(this.axes, EASED, TURNS);
    this.eases = eases;
    this.lawsUseTurns = eases || declared.some(({ axis }) => axis >= TURNS && axis < SPINS);
    this.haste = 0;
    this.measuredAt[0] = NaN;
    this.lawsUseSpins = this.turns.length === 3 && declared.some(({ rateOnly }) => rateOnly);
  }

  private firstAim(): number {
    if (this.turns.length < 3) return SPINS;
    return hasSoftTurn(this.settings) ? EASED + EASED_AXES * AXIS_STRIDE : EASED;
  }

  private declareAims(laws: Laws): void {
    this.aims = [];
    let first = this.firstAim();
    for (const cone of this.settings.cones) {
      const turn = Float64Array.from(fromRotationVector([0, cone.centerY ?? 0, cone.centerZ ?? 0]));
      const narrow = Math.max(cone.swingY, cone.swingZ) < NARROWEST_CONE;
      const centred = !narrow && !cone.centerY && !cone.centerZ;
      if (Math.min(cone.swingY, cone.swingZ) < Math.PI) this.aims.push({ first, turn, cone, centred });
      if (narrow) {
        for (const i of [1, 2]) addStop(laws, first + i * AXIS_STRIDE, true, 0, 0, cone);
      } else if (Math.min(cone.swingY, cone.swingZ) < Math.PI) addStop(laws, first, true, -Infinity, 0, cone);
      first += THREE;
    }
    for (const motor of this.settings.orientationMotors) {
      this.aims.push({ first, turn: Float64Array.from(motor.target) });
      const towardsAim = { ...motor, target: 0, speed: motor.mode === 'servo' ? motor.speed : 0 };
      this.turns.forEach((_, i) => {
        const law = addMotor(laws, first + i * AXIS_STRIDE, true, towardsAim);
        law.freedom = FREEDOMS[3 + i];
        law.sharing = i === 0 ? 3 : 0;
      });
      first += THREE;
    }
  }

  private measureAxes(data: Float64Array, withTurns: boolean, withJacobians: boolean): void {
    const { axes, reach, pins, aims } = this;
    const pinned = this.slides.length === 0;
    this.locateAnchors(data);
    if (pinned) measurePin(axes, 0, reach, withJacobians);
    if (pinned && !withTurns && aims.length === 0 && !(withJacobians && this.lawsUseSpins)) return;

    multiplyInto(frameA, data, this.ends[0] + QUATERNION, this.frames, FRAME_A + 3);
    multiplyInto(frameB, data, this.ends[1] + QUATERNION, this.frames, FRAME_B + 3);
    const known = this.knowsTurns();
    if (!pinned || (withJacobians && withTurns && !known) || this.eases) basisInto(basis, frameA);
    if (!pinned) this.measureSlides(withJacobians);
    if (!known) this.measureTurns(withTurns, withJacobians);
    if (withJacobians && pins.length === 3 && this.lawsUseTurns) this.gaugeHaste(data);
  }

  private knowsTurns(): boolean {
    const { measuredAt } = this;
    for (let i = 0; i < 4; i++) if (measuredAt[i] !== frameA[i] || measuredAt[4 + i] !== frameB[i]) return false;
    return true;
  }

  private measureTurns(withTurns: boolean, withJacobians: boolean): void {
    const { axes, pins, aims } = this;
    this.measuredAt[0] = NaN;
    if (withTurns) {
      relativeInto(relative, frameA, frameB);
      if (pins.length === 0) measureRotationVector(axes, TURNS, relative, withJacobians);
      else if (pins.length === 1) measureSwingTwist(axes, TURNS, relative, pins[0], false, withJacobians);
      else if (pins.length === 2) measureCardan(axes, TURNS, relative, pins[0], pins[1], withJacobians);
      else measureSwingTwist(axes, TURNS, relative, 0, true, withJacobians);
      if (withJacobians) completeTurns(axes, TURNS);
      if (this.eases) measureEased(axes, EASED, TURNS, relative, basis, this.haste > 0);
      if (this.eases && withJacobians) boundGradients(axes, EASED, TURNS);
    }
    if (withJacobians && this.lawsUseSpins) {
      basisInto(basis, frameB);
      for (let i = 0; i < 3; i++)
        for (let j = 0; j < 3; j++) axes[SPINS + i * AXIS_STRIDE + ANGULAR_B + j] = i === j ? 1 : 0;
      completeTurns(axes, SPINS);
    }
    for (let i = 0; i < aims.length; i++) {
      const { first, cone, centred } = aims[i];
      if (cone && centred && withTurns && pins.length === 3) measureCone(axes, first, TURNS, cone, withJacobians);
      else measureAim(axes, aims[i], withJacobians);
    }
  }

  /** Towards a half turn of swing, twist and swing change ever faster, and a substep may cover only part of the way there. */
  private gaugeHaste(data: Float64Array): void {
    const { axes, ends } = this;
    let steepness = 0,
      spin = 0,
      rates = 0;
    for (let n = 0, axis = TURNS; n < 3; n++, axis += AXIS_STRIDE) {
      let rate = 0;
      for (let i = 0; i < 3; i++) {
        const part = data[ends[1] + SPIN + i] - data[ends[0] + SPIN + i];
        if (n === 0) spin += part * part;
        rate += part * axes[axis + ANGULAR_B + i];
        steepness += axes[axis + ANGULAR_B + i] * axes[axis + ANGULAR_B + i];
      }
      rates += rate * rate;
    }
    // A swing that keeps to one plane passes a half turn smoothly.
    const steep = steepness > 25 && Math.abs(rates - spin) > 1e-9 * spin;
    this.haste = steep ? Math.ceil(SUBSTEPS_PER_STEEP_RADIAN * Math.sqrt(steepness * spin)) | 0 : 0;
  }

  /** How far b's anchor is along each of a's axes. */
  private measureSlides(withJacobians: boolean): void {
    const { axes, reach } = this;
    for (let i = 0, axis = 0; i < 9; i += 3, axis += AXIS_STRIDE) {
      axes[axis + VALUE] = basis[i] * reach[APART] + basis[i + 1] * reach[APART + 1] + basis[i + 2] * reach[APART + 2];
      if (!withJacobians) continue;
      for (let j = 0; j < 3; j++) axes[axis + LINEAR_B + j] = basis[i + j];
      completeSlide(axes, axis, reach, true);
    }
  }
}

function completeTurns(axes: Float64Array, first: number): void {
  for (let axis = first; axis < first + THREE; axis += AXIS_STRIDE) completeTurn(axes, axis, basis);
}

function measureAim(axes: Float64Array, { first, turn, cone }: Aim, withJacobians: boolean): void {
  multiplyInto(aimed, frameA, 0, turn, 0);
  relativeInto(relative, aimed, frameB);
  if (cone) {
    measureSwingTwist(axes, first, relative, 0, true, withJacobians);
    measureCone(axes, first, first, cone, withJacobians);
  } else measureRotationVector(axes, first, relative, withJacobians);
  if (!withJacobians) return;
  basisInto(basis, aimed);
  completeTurns(axes, first);
}

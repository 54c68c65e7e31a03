// A knob for each freedom of the robot, and the motor that it works.
import { rotate } from '../../../../engine/math/quaternion.ts';
import { cross, length, Y_AXIS } from '../../../../engine/math/vector.ts';
import { DEGREE } from '../../../catalog/quantities.ts';
import type { Params, RigDraft } from '../../draft.ts';
import { turnsOnAxis, type Joint } from '../robot.ts';
import type { Cluster } from './clusters.ts';

/** In degrees a second: a faster wheel would leave its knob no room for a gentle speed. */
const FASTEST_WHEEL = 720;
const HALF_TURN = 180;

/** A joint's start and stops, in degrees or metres. */
export interface Travel {
  readonly start: number;
  readonly min: number;
  readonly max: number;
}

export const unitOf = (joint: Joint): number => (turnsOnAxis(joint) || joint.type === 'spherical' ? DEGREE : 1);

/** Whether it spins without end, and is named a wheel or is round about its axle. */
export function isWheel({ joint, name, solids, looks }: Cluster): boolean {
  if (joint?.type !== 'continuous') return false;
  const pieces = solids.length > 0 ? solids : looks;
  const isRound = pieces.every(({ geometry: { type }, pose }) => {
    const isAlong = length(cross(rotate(pose.quaternion, Y_AXIS), joint.axis)) < 0.01;
    return length(cross(pose.position, joint.axis)) < 1e-4 && (type === 'sphere' || (type === 'cylinder' && isAlong));
  });
  return /wheel/i.test(name) || (pieces.length > 0 && isRound);
}

export class Controls {
  private power?: string;

  /** `size` is the robot's, which is how far a knob moves a slide that has no stops. */
  constructor(
    private readonly draft: RigDraft,
    private readonly size: number,
  ) {}

  /** The knob sets the speed of a wheel. */
  addThrottle(joint: Joint, id: string): void {
    const top = Math.min(FASTEST_WHEEL, (joint.velocity ?? Infinity) / DEGREE);
    const knob = this.addKnob(joint.name, { start: 0, min: -top, max: top });
    this.draft.wire(`${knob}.value`, `${this.addMotor(joint, id, {})}.speed`);
  }

  addServos(joint: Joint, id: string, travel: Travel): void {
    const { draft } = this;
    const servo = { mode: 'servo', speed: joint.velocity && joint.velocity / unitOf(joint) };
    const around = (start: number, reach: number): Travel => ({ start, min: start - reach, max: start + reach });
    const drive = (name: string, range: Travel, params: Params): void =>
      draft.wire(`${this.addKnob(name, range)}.value`, `${this.addMotor(joint, id, params)}.target`);

    if (joint.type === 'spherical') {
      const angles = draft.add('vector', `${id}-angles`);
      for (const axis of 'xyz')
        draft.wire(`${this.addKnob(`${joint.name} ${axis}`, around(0, HALF_TURN))}.value`, `${angles}.${axis}`);
      draft.wire(`${angles}.vector`, `${this.addMotor(joint, id, { ...servo, orientation: [0, 0, 0] })}.orientation`);
    } else if (joint.type === 'planar') {
      for (const freedom of ['y', 'z']) drive(`${joint.name} ${freedom}`, around(0, this.size), { ...servo, freedom });
      drive(`${joint.name} turn`, around(0, HALF_TURN), { mode: 'servo', freedom: 'rx' });
    } else {
      const usual = around(travel.start, turnsOnAxis(joint) ? HALF_TURN : this.size);
      const [min, max] = (['min', 'max'] as const).map((end) => (Number.isFinite(travel[end]) ? travel : usual)[end]);
      drive(joint.name, { start: travel.start, min, max }, servo);
    }
  }

  private addKnob(label: string, { start, min, max }: Travel): string {
    return this.draft.add('knob', `${label}-knob`, { value: start, min, max }, label.replace(/(?<=.)[_ -]joint$/i, ''));
  }

  /** A file asks for no motors, so with them off the robot is just as it describes. */
  private addSwitch(): string {
    // Controls are shown in the order of their ids, and this one should be in sight.
    const button = this.draft.add('button', 'all-motors', {}, 'Motors on/off');
    const toggle = this.draft.add('toggle', 'motors', { startsOn: true });
    this.draft.wire(`${button}.down`, `${toggle}.flip`);
    return toggle;
  }

  private addMotor({ effort }: Joint, id: string, params: Params): string {
    const { draft } = this;
    this.power ??= this.addSwitch();
    const motor = draft.addDrive('motor', id, { ...params, maxForce: effort });
    draft.wire(`${this.power}.on`, `${motor}.enabled`);
    return motor;
  }
}

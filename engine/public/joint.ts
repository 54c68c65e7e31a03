import type { Joint as Inner } from '../joints/joint.ts';
import { settingFields, settingsOf } from './joint-settings.ts';
import { oneOf, record } from './readers.ts';
import type { Body, Freedom, Joint, JointSettings, Vec3 } from './types.ts';

export class JointHandle implements Joint {
  readonly #joint: Inner;
  readonly freedoms: readonly Freedom[];

  constructor(
    joint: Inner,
    readonly type: Joint['type'],
    readonly a: Body | null,
    readonly b: Body | null,
  ) {
    this.#joint = joint;
    this.freedoms = [...joint.freedoms];
  }

  get force(): Vec3 {
    return this.#joint.forceVector;
  }

  get torque(): Vec3 {
    return this.#joint.torqueVector;
  }

  get gap(): number {
    return this.#joint.gap;
  }

  get attached(): boolean {
    return this.#joint.attached;
  }

  get broken(): boolean {
    return this.#joint.broken;
  }

  get stalled(): boolean {
    return this.#joint.stalled;
  }

  get atStop(): boolean {
    return this.#joint.atStop;
  }

  position(freedom?: Freedom): number {
    return this.#joint.position(this.#own(freedom));
  }

  speed(freedom?: Freedom): number {
    return this.#joint.speed(this.#own(freedom));
  }

  effort(freedom?: Freedom): number {
    return this.#joint.effort(this.#own(freedom));
  }

  configure(changes: JointSettings): void {
    const { type, freedoms } = this;
    this.#joint.configure(settingsOf(type, freedoms, record(settingFields(type, freedoms))(changes, type)));
  }

  release(): void {
    this.#joint.release();
  }

  attach(): void {
    this.#joint.attach();
  }

  #own(freedom: Freedom | undefined): Freedom {
    if (this.freedoms.length === 0) throw new RangeError(`This ${this.type} has no freedom to read.`);
    return oneOf(this.freedoms)(freedom ?? this.freedoms[0], `The freedom of this ${this.type}`);
  }
}

// Where a sensor or an actor sits: at a point in rig space, which a body may carry along.
import type { Body } from '../../../engine/index.ts';
import { toLocalPoint, toWorldPoint } from '../../../engine/math/pose.ts';
import { conjugate, IDENTITY, multiply, rotate, type Quat } from '../../../engine/math/quaternion.ts';
import { ZERO, type Vec3 } from '../../../engine/math/vector.ts';
import { WORLD } from '../../scene/scene.ts';
import type { Stage } from '../declaration.ts';
import { flag, link, links, vector } from '../inputs.ts';
import type { Board } from './cell.ts';
import { NO_BODY, WORLD_BODY, type Register, type VectorRegister } from './registers.ts';

/** `none` is what the card says while it has no wire. */
export const bodyInput = (label: string, help: string, none = 'none') =>
  link<string | null>('body', label, help, { none });
export const bodiesInput = (label: string, help: string, none = 'none') =>
  links<string | null>('body', label, help, { none });

export const pointInput = (label: string, help: string) =>
  vector(label, `${help} A typed point moves with the body; a wired one is taken as it comes.`, null, {
    quantity: 'length',
    space: 'point',
    none: 'At the body',
  });

export const turnsInput = flag(
  'Turns with the body',
  'Its direction turns as the body has turned since the start.',
  false,
);

export const bodyIn = ({ world }: Stage, { value }: Register): Body | null => (value < 0 ? null : world.bodies[value]);
export const bodiesIn = (stage: Stage, registers: readonly Register[]): Body[] =>
  registers.flatMap((register) => bodyIn(stage, register) ?? []);
export const indexOf = (body: Body | null): number => body?.index ?? WORLD_BODY;

/** The start of a mark at `point`, which is in rig space. */
export const placed = (node: string, body: Body | null, point: Vec3) => ({
  node,
  body: body?.index ?? WORLD,
  point: body ? toLocalPoint(body, point) : point,
});

export class Mount {
  private readonly isWired: boolean;

  /** `pointName` is the input that `given` belongs to. */
  constructor(
    private readonly carrier: Register,
    private readonly given: VectorRegister,
    pointName: string,
    private readonly board: Board,
    private readonly stage: Stage,
  ) {
    this.isWired = board.isWired(pointName);
  }

  get body(): Body | null {
    return bodyIn(this.stage, this.carrier);
  }

  /** Its body's wire carries nothing. */
  get isLost(): boolean {
    return this.carrier.value === NO_BODY;
  }

  get point(): Vec3 {
    const { body, given } = this;
    if (Number.isNaN(given.x.value)) return body?.position ?? ZERO;
    return body && !this.isWired ? toWorldPoint(body, toLocalPoint(this.startOf(body), given.get())) : given.get();
  }

  /** How its body has turned since the start. */
  get turn(): Quat {
    const { body } = this;
    return body ? multiply(body.quaternion, conjugate(this.startOf(body).quaternion)) : IDENTITY;
  }

  get placed() {
    return placed(this.board.node, this.body, this.point);
  }

  aim(direction: VectorRegister, turns: Register): Vec3 {
    return turns.value ? rotate(this.turn, direction.get()) : direction.get();
  }

  private startOf(body: Body) {
    return this.stage.start.pose(this.stage.idOf(body));
  }
}

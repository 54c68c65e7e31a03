import { Frame } from './frame.ts';
import { GROUND, Solid } from './solid.ts';
import { Vector } from './vector.ts';

/** A moment within a step, from 0 to 1, and whether shapes turn on the way to it or only travel. */
export interface Moment {
  readonly time: number;
  readonly turning: boolean;
}

const NOTHING = new Solid(GROUND);
const rotation = { axis: new Vector(), w: 0.5 };
const twice = new Vector();
const bend = new Vector();

/** A solid in the world, with the motion that its body's velocities predict for this step. */
export class MovingSolid extends Frame {
  solid = NOTHING;
  /** The body's centre of mass. */
  readonly origin = new Vector();
  /** Velocity × dt and spin × dt. */
  readonly travel = new Vector();
  readonly turn = new Vector();
  /** How far the turn can move its surface. A round shape's spin about its own axis moves nothing. */
  swing = 0;
  /** How much further a blow within this step may move it, and that vector's length. */
  readonly shove = new Vector();
  shoveLength = 0;
  /** Its share of the distance within which points are kept, whatever the velocities. */
  padding = 0;

  /** Stands where `source` stands, and moves as it does, but keeps its own solid. */
  accompany(source: MovingSolid): void {
    this.centre.copy(source.centre);
    this.x.copy(source.x);
    this.y.copy(source.y);
    this.z.copy(source.z);
    this.origin.copy(source.origin);
    this.travel.copy(source.travel);
    this.turn.copy(source.turn);
    this.shove.copy(source.shove);
    this.swing = source.swing;
    this.shoveLength = source.shoveLength;
    this.padding = source.padding;
  }

  /** Becomes `source` as it will be at `moment`. */
  foresee(source: MovingSolid, moment: Moment): void {
    const { centre, origin, travel } = this;
    this.solid = source.solid;
    this.accompany(source);
    centre.difference(centre, origin);
    if (moment.turning && source.swing > 0) {
      setRotation(source.turn, moment);
      rotate(centre);
      rotate(this.x);
      rotate(this.y);
      rotate(this.z);
    }
    origin.x += moment.time * travel.x;
    origin.y += moment.time * travel.y;
    origin.z += moment.time * travel.z;
    centre.sum(centre, origin);
  }
}

/** The quaternion of an eighth of the turn comes from the tangent's series, and is then squared three times. */
function setRotation(turn: Vector, moment: Moment): void {
  const share = moment.time / 16;
  const squared = share * share * (turn.x * turn.x + turn.y * turn.y + turn.z * turn.z);
  const tangentRatio = 1 + squared * (1 / 3 + (2 / 15) * squared);
  let w = 1 / Math.sqrt(1 + squared * tangentRatio * tangentRatio);
  let factor = w * share * tangentRatio;
  for (let i = 0; i < 3; i++) {
    factor *= 2 * w;
    w = 2 * w * w - 1;
  }
  rotation.axis.x = factor * turn.x;
  rotation.axis.y = factor * turn.y;
  rotation.axis.z = factor * turn.z;
  rotation.w = w;
}

function rotate(v: Vector): void {
  twice.cross(rotation.axis, v);
  twice.signed(twice, 2);
  bend.cross(rotation.axis, twice);
  v.x += rotation.w * twice.x + bend.x;
  v.y += rotation.w * twice.y + bend.y;
  v.z += rotation.w * twice.z + bend.z;
}

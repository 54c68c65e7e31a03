// Draws cables, ropes, rods and springs in an animation, as straight pieces that follow their ends.
import { ORIGIN_POSE, toWorldPoint } from '../../../../engine/math/pose.ts';
import { fromAxisAngle, IDENTITY, multiply, rotate } from '../../../../engine/math/quaternion.ts';
import { atan2 } from '../../../../engine/math/trigonometry.ts';
import {
  add,
  cross,
  distance,
  dot,
  length,
  normalize,
  readVector,
  scale,
  subtract,
  X_AXIS,
  Y_AXIS,
  type Vec3,
} from '../../../../engine/math/vector.ts';
import type { Simulation } from '../../../simulation/simulation.ts';
import type { Writer } from '../file/writer.ts';
import type { Painter } from './painter.ts';
import { Track } from './track.ts';

/** In metres. */
const JOINT_RADIUS = 0.012;
const DRAWN_JOINTS = ['rod', 'rope', 'spring', 'pulley'];

/** A cylinder of length 1, which is scaled to reach. */
class Piece {
  private quaternion = IDENTITY;

  constructor(readonly track: Track) {}

  /** It swings the shortest way from where it was, so that it never spins about its length. */
  follow(from: Vec3, to: Vec3, isShown: boolean): void {
    const before = rotate(this.quaternion, Y_AXIS);
    const after = normalize(subtract(to, from), before);
    const [axis, anyAxis] = [cross(before, after), rotate(this.quaternion, X_AXIS)];
    const swing = fromAxisAngle(
      length(axis) > 1e-9 ? normalize(axis) : anyAxis,
      atan2(length(axis), dot(before, after)),
    );
    this.quaternion = multiply(swing, this.quaternion);
    const pose = { position: scale(add(from, to), 0.5), quaternion: this.quaternion };
    this.track.add(pose, scale([1, distance(from, to), 1], Number(isShown)));
  }
}

export class Cords {
  readonly tracks: Track[] = [];
  private readonly followers: ((particles: Float64Array) => void)[] = [];

  constructor(
    private readonly simulation: Simulation,
    painter: Painter,
    writer: Writer,
  ) {
    const pieceOf = (name: string, radius: number, color?: string): Piece => {
      const track = new Track(
        writer.addNode({ name, mesh: painter.mesh({ type: 'cylinder', radius, length: 1 }, color) }),
      );
      this.tracks.push(track);
      return new Piece(track);
    };
    const { cables, joints } = simulation.scene();
    let first = 0;
    for (const { node, particles, radius, color } of cables) {
      for (let i = 1; i < particles; i++) {
        const [piece, at] = [pieceOf(`${node} ${i}`, radius, color), 3 * (first + i)];
        this.followers.push((points) => piece.follow(readVector(points, at - 3), readVector(points, at), true));
      }
      first += particles;
    }
    joints.forEach(({ node, kind, pulleys = [] }, index) => {
      if (!DRAWN_JOINTS.includes(kind)) return;
      const pieces = Array.from({ length: pulleys.length + 1 }, (_, i) => pieceOf(`${node} ${i + 1}`, JOINT_RADIUS));
      this.followers.push(() => {
        const { a, b, localFrameA, localFrameB, active } = simulation.world.joints[index];
        const ends = [
          toWorldPoint(a ?? ORIGIN_POSE, localFrameA.position),
          toWorldPoint(b ?? ORIGIN_POSE, localFrameB.position),
        ];
        const course = [ends[0], ...pulleys, ends[1]];
        pieces.forEach((piece, i) => piece.follow(course[i], course[i + 1], active));
      });
    });
  }

  /** Adds a key to each track, for the present moment. */
  follow(): void {
    const { simulation } = this;
    const particles = new Float64Array(simulation.world.cables.length > 0 ? simulation.frame().cables : []);
    for (const follower of this.followers) follower(particles);
  }
}

// The smooth curve through a path's points: a cubic spline in chord length, whose curvature has no jumps.
import { atan2 } from '../../math/trigonometry.ts';
import { fromAxisAndNormal, fromAxisAngle, rotate } from '../../math/quaternion.ts';
import * as Vector from '../../math/vector.ts';
import type { Vec3 } from '../../math/vector.ts';

/** Cubics between knots. Past its ends an open spline runs straight on, and a closed one goes round again. */
class Spline {
  /** For each span and coordinate: the four coefficients of a polynomial in the distance from the span's start. */
  private readonly coefficients: Float64Array;
  readonly knots: Float64Array;
  readonly closed: boolean;
  /** Set by `evaluate`: the span, whole laps, and the parameter within the first lap. */
  span = 0;
  laps = 0;
  within = 0.5;

  /** A closed spline's last value repeats its first. */
  constructor(knots: readonly number[], values: readonly Vec3[], closed: boolean) {
    this.knots = Float64Array.from(knots);
    this.closed = closed;
    const spans = knots.length - 1;
    const widths = knots.slice(1).map((knot, i) => knot - knots[i]);
    const slopes = widths.map((width, i) => Vector.scale(Vector.subtract(values[i + 1], values[i]), 1 / width));
    // The second derivatives solve w₋·M₋ + 2·(w₋ + w)·M + w·M₊ = 6·(slope − slope₋). Each sweep at least halves the error.
    const bends = values.map(() => Vector.ZERO);
    for (let sweep = 0; sweep < 50; sweep++) {
      for (let i = closed ? 0 : 1; i < spans; i++) {
        const before = (i + spans - 1) % spans;
        const neighbours = Vector.add(
          Vector.scale(bends[before], widths[before]),
          Vector.scale(bends[i + 1], widths[i]),
        );
        const kink = Vector.scale(Vector.subtract(slopes[i], slopes[before]), 6);
        bends[i] = Vector.scale(Vector.subtract(kink, neighbours), 1 / (2 * (widths[before] + widths[i])));
        if (i === 0) bends[spans] = bends[0];
      }
    }
    this.coefficients = Float64Array.from(
      widths.flatMap((width, i) =>
        [0, 1, 2].flatMap((c) => [
          values[i][c],
          slopes[i][c] - (width * (2 * bends[i][c] + bends[i + 1][c])) / 6,
          bends[i][c] / 2,
          (bends[i + 1][c] - bends[i][c]) / (6 * width),
        ]),
      ),
    );
  }

  /** Writes the value and its first two derivatives at the parameter `out[PARAMETER]`. */
  evaluate(out: Float64Array): void {
    const { knots, coefficients } = this;
    const end = knots[knots.length - 1];
    this.laps = this.closed ? Math.floor(out[PARAMETER] / end) | 0 : 0;
    const within = out[PARAMETER] - this.laps * end;
    let low = 0;
    for (let high = knots.length - 1; high - low > 1;) {
      const middle = (low + high) >> 1;
      if (knots[middle] <= within) low = middle;
      else high = middle;
    }
    this.span = low;
    this.within = within;
    const inside = Math.max(0, Math.min(end, within));
    const t = inside - knots[low];
    for (let c = 0, at = 12 * low; c < 3; c++, at += 4) {
      const linear = coefficients[at + 1],
        square = coefficients[at + 2],
        cube = coefficients[at + 3];
      out[SLOPE + c] = linear + t * (2 * square + 3 * t * cube);
      out[c] = coefficients[at] + t * (linear + t * (square + t * cube)) + (within - inside) * out[SLOPE + c];
      out[BEND + c] = 2 * square + 6 * t * cube;
    }
  }
}

const SLOPE = 3;
const BEND = 6;
const PARAMETER = 9;

/** Gauss-Legendre points and weights on [0, 1]. */
const QUADRATURE = Float64Array.of(
  0.0694318442029737, 0.1739274225687269, 0.3300094782075719, 0.3260725774312731,
  0.6699905217924281, 0.3260725774312731, 0.9305681557970263, 0.1739274225687269,
); // prettier-ignore

/** Lengths and frames are tabled this many times between two points. */
const STATIONS_PER_SPAN = 8;

function splineThrough(points: readonly Vec3[], closed: boolean): Spline {
  const distinct = points.filter((point, i) => i === 0 || Vector.distance(point, points[i - 1]) > 1e-9);
  if (closed && distinct.length > 1 && Vector.distance(distinct[0], distinct[distinct.length - 1]) <= 1e-9)
    distinct.pop();
  if (distinct.length < (closed ? 3 : 2)) {
    throw new RangeError(`${closed ? 'A closed path needs three' : 'A path needs two'} different points.`);
  }
  if (closed) distinct.push(distinct[0]);
  const knots = [0];
  for (let i = 1; i < distinct.length; i++) knots.push(knots[i - 1] + Vector.distance(distinct[i], distinct[i - 1]));
  return new Spline(knots, distinct, closed);
}

/** `count` points along the very curve that a path joint follows, from its start to its end. */
export function samplePath(points: readonly Vec3[], closed: boolean, count: number): Vec3[] {
  const spline = splineThrough(points, closed);
  const out = new Float64Array(10);
  return Array.from({ length: count }, (_, i) => {
    out[PARAMETER] = (spline.knots[spline.knots.length - 1] * i) / Math.max(1, count - 1);
    spline.evaluate(out);
    return Vector.readVector(out, 0);
  });
}

/** Finds places on a curve. After `project`, the fields describe the nearest one. */
export class PathCurve {
  /** The point that is to be projected. */
  readonly query = new Float64Array(3);
  /** The spline's parameter: where the search starts, and then where it ended. */
  parameter = 0.5;
  /** Along the curve from its first point, counting on past a lap. */
  distance = 0.5;
  readonly point = new Float64Array(10);
  /** The tangent, and two normals that twist as little as they can. */
  readonly frame = new Float64Array(9);
  /** How fast that frame turns about each of its own axes, in radians a metre. */
  readonly turning = new Float64Array(3);
  readonly length: number;

  private readonly spline: Spline;
  private readonly normals: Spline;
  private readonly distances: Float64Array;
  private readonly scratch = new Float64Array(10);

  constructor(points: readonly Vec3[], closed: boolean) {
    this.spline = splineThrough(points, closed);
    const { knots } = this.spline;
    const stations = Array.from({ length: (knots.length - 1) * STATIONS_PER_SPAN + 1 }, (_, i) => {
      const span = Math.min(Math.floor(i / STATIONS_PER_SPAN), knots.length - 2);
      return knots[span] + (knots[span + 1] - knots[span]) * (i / STATIONS_PER_SPAN - span);
    });
    this.normals = new Spline(stations, this.carryNormal(stations), closed);
    this.distances = new Float64Array(stations.length);
    for (let i = 1; i < stations.length; i++) {
      this.normals.within = stations[i];
      this.measureFrom(i - 1);
      this.distances[i] = this.distance;
    }
    this.length = this.distances[stations.length - 1];
  }

  /** Starts the search at the station that is nearest to `query`. */
  searchEverywhere(): void {
    let nearest = Infinity;
    for (const station of this.normals.knots.subarray(0, this.spline.closed ? -1 : undefined)) {
      this.scratch[PARAMETER] = station;
      this.spline.evaluate(this.scratch);
      const away = Vector.distance(Vector.readVector(this.scratch, 0), Vector.readVector(this.query, 0));
      if (away < nearest) [nearest, this.parameter] = [away, station];
    }
  }

  /** Newton's method on (query − c(u)) · c′(u) = 0. */
  project(): void {
    const { point, query, spline } = this;
    point[PARAMETER] = this.parameter;
    for (let round = 0; ; round++) {
      spline.evaluate(point);
      let along = 0,
        speed = 0,
        inwards = 0;
      for (let i = 0; i < 3; i++) {
        along += (query[i] - point[i]) * point[SLOPE + i];
        speed += point[SLOPE + i] * point[SLOPE + i];
        inwards += (query[i] - point[i]) * point[BEND + i];
      }
      const change = along / Math.max(speed - inwards, speed / 2, 1e-6);
      if (round === 12 || !(Math.abs(change) > 1e-11)) break;
      point[PARAMETER] += change;
    }
    this.parameter = point[PARAMETER];
    this.orient();
    this.measureFrom(this.normals.span);
    this.distance += this.normals.laps * this.length;
  }

  private orient(): void {
    const { point, frame, turning, scratch: guide } = this;
    guide[PARAMETER] = this.parameter;
    this.normals.evaluate(guide);
    let speed = 1e-30,
      lean = 0,
      upright = 1e-30;
    for (let i = 0; i < 3; i++) speed += point[SLOPE + i] * point[SLOPE + i];
    speed = Math.sqrt(speed);
    for (let i = 0; i < 3; i++) lean += guide[i] * (frame[i] = point[SLOPE + i] / speed);
    for (let i = 0; i < 3; i++) upright += (frame[3 + i] = guide[i] - lean * frame[i]) * frame[3 + i];
    upright = Math.sqrt(upright);
    for (let i = 0; i < 3; i++) frame[3 + i] /= upright;
    let towardsY = 0,
      towardsZ = 0,
      roll = 0;
    for (let i = 0; i < 3; i++) {
      const j = (i + 1) % 3,
        k = (i + 2) % 3;
      frame[6 + i] = frame[j] * frame[3 + k] - frame[k] * frame[3 + j];
      towardsY += (point[BEND + i] * frame[3 + i]) / (speed * speed);
      towardsZ += (point[BEND + i] * frame[6 + i]) / (speed * speed);
      roll += (guide[SLOPE + i] * frame[6 + i]) / speed;
    }
    turning[0] = (roll - lean * towardsZ) / upright;
    turning[1] = -towardsZ;
    turning[2] = towardsY;
  }

  /** Sets `distance` to that of a station, plus ∫|c′| from there to `normals.within`. */
  private measureFrom(station: number): void {
    const { scratch } = this;
    const from = this.normals.knots[station];
    const width = this.normals.within - from;
    this.distance = this.distances[station];
    for (let i = 0; i < QUADRATURE.length; i += 2) {
      scratch[PARAMETER] = from + width * QUADRATURE[i];
      this.spline.evaluate(scratch);
      const x = scratch[SLOPE],
        y = scratch[SLOPE + 1],
        z = scratch[SLOPE + 2];
      this.distance += width * QUADRATURE[i + 1] * Math.sqrt(x * x + y * y + z * z);
    }
  }

  /** A normal at each station, carried along without twist; round a loop, the twist that is left is spread evenly. */
  private carryNormal(stations: readonly number[]): Vec3[] {
    const tangents = stations.map((station) => {
      this.scratch[PARAMETER] = station;
      this.spline.evaluate(this.scratch);
      return Vector.normalize(Vector.readVector(this.scratch, SLOPE));
    });
    const normals = [rotate(fromAxisAndNormal(tangents[0]), Vector.Y_AXIS)];
    for (let i = 1; i < tangents.length; i++) {
      const middle = Vector.normalize(Vector.add(tangents[i - 1], tangents[i]), tangents[i]);
      normals.push(Vector.subtract(normals[i - 1], Vector.scale(middle, 2 * Vector.dot(normals[i - 1], middle))));
    }
    if (!this.spline.closed) return normals;
    const [first, last] = [normals[0], normals[normals.length - 1]];
    const left = atan2(Vector.dot(Vector.cross(last, first), tangents[0]), Vector.dot(last, first));
    const end = stations[stations.length - 1];
    return normals.map((normal, i) => rotate(fromAxisAngle(tangents[i], (left * stations[i]) / end), normal));
  }
}

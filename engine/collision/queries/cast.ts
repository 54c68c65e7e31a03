import { IndexList } from '../../memory/index-list.ts';
import { Advance } from '../distance/advance.ts';
import { Gap } from '../distance/gap.ts';
import { measure } from '../distance/measure.ts';
import { faceNormal, faceUnder } from '../geometry/feature.ts';
import type { MovingSolid } from '../geometry/moving-solid.ts';
import { MESH } from '../geometry/solid.ts';
import { Vector } from '../geometry/vector.ts';
import { Triangle } from '../narrow/triangle.ts';

/** A cast stops this far short, where the normal is still well defined, and covers the rest in a straight line. */
const STAND_OFF = 1e-7;

const gap = new Gap();
const advance = new Advance(measure);
const triangle = new Triangle();
const nearby = new IndexList();
const vicinity = { reach: 2 * STAND_OFF };

/** The earliest touch of a convex probe, moving by its `travel`, with colliders that stand still. */
export class Cast {
  /** The share of the travel before the touch: zero if they overlap from the start, and endless with no touch. */
  time = Infinity;
  /** On the collider, and out of it. */
  readonly point = new Vector();
  readonly normal = new Vector();

  /** Whether the probe touches this collider before anything that was tried earlier. */
  against(target: MovingSolid, probe: MovingSolid): boolean {
    if (target.solid.kind !== MESH) return this.againstConvex(target, probe);
    let isEarlier = false;
    triangle.visit(target, probe, vicinity, nearby);
    for (let i = 0; i < nearby.count; i++) {
      triangle.select(nearby.items[i]);
      if (this.againstConvex(triangle, probe)) isEarlier = true;
    }
    return isEarlier;
  }

  private againstConvex(target: MovingSolid, probe: MovingSolid): boolean {
    const { normal, point } = this;
    const { travel } = probe;
    const targetFirst = target.solid.kind <= probe.solid.kind;
    const a = targetFirst ? target : probe;
    const b = targetFirst ? probe : target;
    gap.reach = Infinity;
    gap.skin = 1e-6;
    advance.target = advance.tolerance = STAND_OFF;
    measure(a, b, gap);
    if (!advance.run(a, b, gap)) return false;

    const sign = targetFirst ? 1 : -1;
    const closing = -sign * (gap.normal.x * travel.x + gap.normal.y * travel.y + gap.normal.z * travel.z);
    const rest = gap.distance > 0 && closing > 0 ? gap.distance / closing : 0;
    // On a grazing course the straight line leads nowhere.
    const isGrazing = rest * rest * (travel.x * travel.x + travel.y * travel.y + travel.z * travel.z) > 1e-8;
    const time = Math.min(1, advance.time + (isGrazing ? 0 : rest));
    if (!(time < this.time)) return false;
    this.time = time;
    normal.signed(gap.normal, sign);
    point.copy(gap.witness);
    if (targetFirst) {
      const along = time - advance.time;
      const back = gap.distance - along * closing;
      point.x += along * travel.x - back * normal.x;
      point.y += along * travel.y - back * normal.y;
      point.z += along * travel.z - back * normal.z;
    }
    if (target === triangle && (probe.solid.radius === 0 || triangle.hidesNormal(triangle, gap))) {
      faceNormal(triangle, faceUnder(triangle, probe.centre), normal);
    }
    return true;
  }
}

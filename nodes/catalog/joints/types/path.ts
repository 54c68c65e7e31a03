import { IDENTITY } from '../../../../engine/math/quaternion.ts';
import { distance, type Vec3 } from '../../../../engine/math/vector.ts';
import type { ValuesOf } from '../../declaration.ts';
import { choice, flag, group, vectors } from '../../inputs.ts';
import { defineJoint } from '../define-joint.ts';
import { ALONG } from '../distance-joint.ts';
import { anchorInput, defaultAnchor } from '../frame-joint.ts';
import { bodyEnds, commonInputs } from '../joint-inputs.ts';
import { commonSettings } from '../joint-settings.ts';

const { limit, motor, breakage, ...rest } = commonInputs(() => true);

const inputs = {
  ...bodyEnds,
  ...{ limit, motor, breakage },
  ...group(
    { section: 'Path' },
    {
      points: vectors('Points', 'The curve runs smoothly through these, and is fixed in A.', [], {
        quantity: 'length',
        space: 'point',
      }),
      closed: flag('Closed', 'Joins the last point to the first. An open path stops B at its ends.', false, {
        timing: 'start',
      }),
      orientation: choice(
        'Orientation',
        'Whether B turns freely, turns as the curve does, or keeps its orientation.',
        { free: 'Free', tangent: 'Along path', fixed: 'Fixed' },
        { timing: 'start' },
      ),
    },
  ),
  anchor: { ...anchorInput, section: 'Path' },
  ...rest,
};

type PathValues = ValuesOf<typeof inputs>;

/** Without repeats, such as a first point that is given again to close the loop. */
function distinctPoints({ points, closed }: PathValues): Vec3[] {
  const differ = (a: Vec3, b: Vec3): boolean => distance(a, b) > 1e-9;
  const distinct = points.filter((point, i) => i === 0 || differ(point, points[i - 1]));
  return closed && distinct.length > 1 && !differ(distinct[0], distinct.at(-1)!) ? distinct.slice(0, -1) : distinct;
}

export const path = defineJoint<PathValues>({
  type: 'path',
  title: 'Path',
  help: 'Runs the anchor of B along a smooth curve: a bead on a wire, a car on a track. Its position is the distance travelled.',
  aliases: ['spline', 'track', 'curve', 'rail', 'roller coaster'],
  inputs,
  card: { values: ['closed', 'orientation'], reading: 'position' },
  form: {
    kind: 'path',
    freedoms: () => ALONG,
    measure: () => 'slide',
    plan(values, start) {
      const frame = { position: values.anchor ?? defaultAnchor(values, start), quaternion: IDENTITY };
      const { closed, orientation } = values;
      return { kind: 'path', frameA: frame, frameB: frame, points: distinctPoints(values), closed, orientation };
    },
    settings: (values) => commonSettings(values, ALONG),
  },
  check(values, report) {
    const [count, least] = [distinctPoints(values).length, values.closed ? 3 : 2];
    if (count >= least) return true;
    report.error(
      'points',
      `${values.closed ? 'a closed' : 'a'} path needs ${least} different points, but it has ${count}. Add more points.`,
    );
    return false;
  },
});

import { defineDistanceJoint, lengthInput } from '../distance-joint.ts';

export const rod = defineDistanceJoint({
  type: 'rod',
  title: 'Rod',
  help: 'Keeps two points a fixed distance apart. With a limit or a motor it telescopes instead.',
  aliases: ['distance', 'strut', 'link', 'ram', 'telescope', 'linear actuator'],
  inputs: { length: lengthInput('The distance that it holds.') },
  card: { values: ['length'], driven: { value: 'length', reading: 'position' }, reading: 'force' },
  plan: (ends) => ({ kind: 'rod', ...ends }),
  settings({ length, limit, motor }, { limits, motors }) {
    const [wired] = [...limit, ...motor];
    if (!wired || limits.length + motors.length > 0) return { length };
    // Switching off its last limit or motor frees a telescope, and does not snap it back to its length.
    return { length, limits: [{ node: wired.node, freedom: 'x', min: -Infinity, max: Infinity }] };
  },
});

import { add, length, scale, ZERO, type Vec3 } from '../../../engine/math/vector.ts';
import { inWords, SEGMENTS } from '../../ragdoll/anatomy.ts';
import { Animator, limpParts } from '../../ragdoll/animation/animator.ts';
import { presentPosture, WHOLE } from '../../ragdoll/animation/puppet.ts';
import { defineNode, type Output, type Values } from '../declaration.ts';
import { animatorInputs, JOINT_NAMES, jointsOf } from './animation-inputs.ts';

function velocityOf({ puppet }: Animator): Vec3 {
  const bodies = puppet.flatMap((member) => member?.body ?? []);
  const mass = bodies.reduce((sum, body) => sum + body.mass, 0);
  return bodies.reduce((sum: Vec3, body) => add(sum, scale(body.velocity, body.mass / mass)), ZERO);
}

export const animatorOutputs = {
  limp: { kind: 'flag', label: 'Limp', help: 'Some of it is limp.', read: ({ state }) => state.limp !== 0 },
  hit: {
    kind: 'flag',
    label: 'Hit',
    help: 'A hit made it go limp in the last step.',
    read: ({ state }) => state.wasHit,
  },
  position: {
    kind: 'vector',
    label: 'Position',
    help: 'Of the point between its hips.',
    quantity: 'length',
    read: ({ puppet }) => presentPosture(puppet).position,
  },
  velocity: { kind: 'vector', label: 'Velocity', help: 'Of its centre of mass.', quantity: 'speed', read: velocityOf },
  speed: {
    kind: 'number',
    label: 'Speed',
    help: 'The size of its velocity.',
    quantity: 'speed',
    read: (animator) => length(velocityOf(animator)),
  },
  asleep: {
    kind: 'flag',
    label: 'Asleep',
    help: 'All of it has come to rest.',
    read: ({ puppet }) => puppet.every((member) => !member || member.body.asleep),
  },
} satisfies Record<string, Output<Values, Animator>>;

export const animator = defineNode<typeof animatorInputs, Animator>({
  type: 'animator',
  family: 'motor',
  title: 'Animator',
  help: 'Plays clips on the joints of a human figure, and lets it go limp. Every ragdoll holds one, which Unpack shows.',
  aliases: ['animation player', 'active ragdoll'],
  inputs: animatorInputs,
  outputs: animatorOutputs,
  card: { values: ['mode', 'clip'], reading: 'limp' },
  acts: true,
  check(values, report, start) {
    const joints = jointsOf(values);
    const missing = SEGMENTS.filter(
      ({ index, kind, joint }) => joint && !joints[index] && kind !== 'hand' && kind !== 'foot',
    );
    if (missing.length > 0) {
      const names = missing.map(({ joint }) => inWords(joint!.id).toLowerCase()).join(', ');
      return report.idle(
        JOINT_NAMES[missing[0].index],
        `it lacks joints: ${names}. Wire them, or add a Ragdoll and unpack it.`,
      );
    }
    const ends = joints.map((id) => (id ? start.values(id) : {}));
    const pelvis = ends[1].a;
    const stray = SEGMENTS.find(({ index, parent }) => {
      const { a, b } = ends[index];
      return (
        joints[index] &&
        (typeof a !== 'string' || typeof b !== 'string' || a !== (parent === 0 ? pelvis : ends[parent].b))
      );
    });
    if (!stray) return;
    const [above, own] = [SEGMENTS[stray.parent], stray].map(({ id }) => inWords(id).toLowerCase());
    report.error(
      JOINT_NAMES[stray.index],
      `"${joints[stray.index]}" does not join the ${above} to the ${own}. Wire the ${above} to its a, and the ${own} to its b.`,
    );
  },
  build: (values, stage) => new Animator(values, stage),
  apply(animator, { values, before }) {
    if (values.mode === 'limp') return animator.goLimp(WHOLE);
    if (before.mode === 'limp' || (values.recover && !before.recover)) animator.recover(values);
    if (values.goLimp && !before.goLimp) animator.goLimp(limpParts(values));
  },
});

// Setting stops and start poses by showing them.
import { computed, ref } from 'vue';
import { isTurn } from '../../../engine/joints/definition.ts';
import { dot } from '../../../engine/math/vector.ts';
import { adoptPose } from '../../../nodes/building/start-pose.ts';
import { setCone, setStop, type Stop } from '../../../nodes/building/stops.ts';
import { isBroken, placeJoint, type PlacedJoint } from '../../../nodes/scene/moment.ts';
import type { SceneJoint } from '../../../nodes/scene/scene.ts';
import { atStart, grabToPose, keepingPose, moment, playing, posed, stop } from '../../simulation/run.ts';
import { edit } from '../../state/document.ts';
import type { BodyHit } from '../pointing/pick.ts';
import { axisIn } from '../../../threejs/scene/freedom-axes.ts';
import { scene, soleJoint } from '../subjects.ts';

/** The joint of the body that was last posed. */
const posedJoint = ref<string>();

const takesStops = (joint: SceneJoint): boolean => joint.freedoms.length > 0;
const selectedJoint = () => (soleJoint.value && takesStops(soleJoint.value.joint) ? soleJoint.value : undefined);

/** The rig stands still, and away from its start. */
export const hasPose = computed(() => !playing.value && !atStart.value);

/** The joint that "use as min" and "use as max" are about: the selected one, or else that of the dragged body. */
export const demonstrated = computed((): PlacedJoint | undefined => {
  if (!hasPose.value || !moment.value) return undefined;
  const index = posed.value ? moment.value.scene.joints.findIndex(({ node }) => node === posedJoint.value) : -1;
  const placed = selectedJoint() ?? (index < 0 ? undefined : placeJoint(moment.value, index));
  return placed && !isBroken(placed) ? placed : undefined;
});

/** For a ball joint, how far it is swung from its axis: what a cone bounds. */
export function swingOf({ joint, a, b }: PlacedJoint): number | undefined {
  const isBall = joint.freedoms.length === 3 && joint.freedoms.every(isTurn);
  return isBall ? Math.acos(Math.max(-1, Math.min(1, dot(axisIn(a, 'x'), axisIn(b, 'x'))))) : undefined;
}

export function beginPosing({ node, index, point }: BodyHit): void {
  const joints = scene.value?.joints.filter(takesStops) ?? [];
  const own = joints.filter(({ b }) => b === index);
  const joint =
    selectedJoint()?.joint ?? own.find(({ kind }) => kind === 'frame') ?? own[0] ?? joints.find(({ a }) => a === index);
  posedJoint.value = joint?.node;
  grabToPose(node, point, joint?.node);
}

export function canUseAs(end: Stop): boolean {
  const placed = demonstrated.value;
  return placed !== undefined && (end === 'max' || swingOf(placed) === undefined);
}

export function useAs(end: Stop): void {
  const placed = demonstrated.value!;
  const { joint } = placed;
  const swing = swingOf(placed);
  // The limits of a rope bound its winch, and so its length.
  const position =
    joint.kind === 'rope' ? Math.min(placed.restLength, placed.position('x')) : placed.position(joint.freedoms[0]);
  keepingPose(() =>
    edit(`Use as ${end}`, (rig) =>
      swing === undefined ? setStop(rig, joint, end, position) : setCone(rig, joint, swing),
    ),
  );
}

export function useAsStart(): void {
  const shown = moment.value!;
  edit('Use as start pose', (rig) => adoptPose(rig, shown));
  stop();
}

// While a rig with a pointer node plays, the pointer is the rig's.
import { computed, watch } from 'vue';
import type { Point } from '../../../nodes/document/rig.ts';
import { playing, sendInput } from '../../simulation/run.ts';
import { view, viewChanges } from '../camera/camera.ts';
import type { Drag, Pointer } from '../pointing/pointer.ts';
import { scene } from '../subjects.ts';

let latest: { readonly at: Point; readonly down: boolean } | undefined;

export const rigTakesPointer = computed(
  () => playing.value && (scene.value?.controls.some(({ widget }) => widget?.kind === 'pointer') ?? false),
);

function point(at: Point, down: boolean): void {
  latest = { at, down };
  const { origin, direction } = view.rayThrough(at);
  sendInput({ type: 'pointer', origin: origin.toArray(), direction: direction.toArray(), down });
}

export const aimRig = ({ at }: Pointer): void => point(at, false);

export function pressRig({ at }: Pointer): Drag {
  const lift = () => point(latest?.at ?? at, false);
  point(at, true);
  return { move: (to) => point(to.at, true), end: lift, cancel: lift };
}

/** A pointer that lies still aims at something new when the camera moves. */
export function keepAiming(): void {
  watch(viewChanges, () => latest && rigTakesPointer.value && point(latest.at, latest.down));
  watch(rigTakesPointer, () => latest?.down || (latest = undefined));
}

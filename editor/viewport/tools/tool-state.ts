import { ref, shallowRef } from 'vue';
import type { Vec3 } from '../../../engine/math/vector.ts';
import type { PlacedShape } from '../../../nodes/building/new-bodies.ts';
import type { Drag, Pointer } from '../pointing/pointer.ts';
import type { Snap } from '../pointing/snap.ts';
import type { Ghost } from '../scene/bodies/contours.ts';

export type ToolName = 'move' | 'turn' | 'size' | 'pose' | 'add' | 'bar' | 'join';

export interface Tool {
  /** What it wants next. */
  hint(): string;
  hover(pointer: Pointer): void;
  /** Without a drag, the press is the camera's. */
  press?(pointer: Pointer): Drag | undefined;
  click(pointer: Pointer): void;
}

/** What the next click would do. */
export interface Preview {
  readonly snap?: Snap;
  readonly axis?: Vec3;
  /** What the joint will do on that axis, in words. */
  readonly motion?: string;
  /** The axis is a way to slide, and is drawn with arrows. */
  readonly slides?: boolean;
  readonly ghost?: Ghost;
  /** Shown beside the pointer, in place of the snap's name. */
  readonly caption?: string;
}

export const toolName = ref<ToolName>('move');
export const placedShape = ref<PlacedShape>('box');
export const jointType = ref('hinge');
export const snapping = ref(true);
export const preview = shallowRef<Preview>({});
/** The first of a tool's two clicks. */
export const firstSpot = shallowRef<Snap>();

export function clearPreview(): void {
  if (preview.value.snap ?? preview.value.caption) preview.value = {};
}

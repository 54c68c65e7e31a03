// What each of the Join tool's two clicks decides.
import type { NodeType } from '../../../nodes/catalog/declaration.ts';
import { slidesAlongAxis } from './axis-words.ts';

const couplingPrompt = ({ title, type }: NodeType, index: 0 | 1): string =>
  `${title}: click the ${(type === 'rack' ? ['pinion', 'rack'] : ['wheel that leads', 'wheel that follows'])[index]}`;

export function firstPrompt(joint: NodeType): string {
  const { title, type } = joint;
  const { kind } = joint.joint!;
  if (kind === 'coupling') return couplingPrompt(joint, 0);
  if (type === 'pinSlot') return `${title}: click the body that carries the pin, where the pin goes`;
  if (type === 'slider' || type === 'cylindrical')
    return `${title}: click the body that slides, on an edge that runs its way`;
  if (kind === 'path') return `${title}: click the body that runs along it, where it starts`;
  return `${title}: click a body where ${kind === 'frame' ? 'the joint goes' : 'it is to be held'}`;
}

/** `first` names the body that was clicked. One that `isStatic` holds the other, whatever the order. */
export function secondPrompt(joint: NodeType, first: string, isStatic: boolean): string {
  const { title, type } = joint;
  const { kind } = joint.joint!;
  if (kind === 'coupling') return couplingPrompt(joint, 1);
  if (kind !== 'frame') return `Click where the ${title.toLowerCase()} ends: on another body, or in empty space`;
  if (isStatic && type === 'pinSlot') return `${first} is static, so it gets the slot. Click the body with the pin`;
  const orWorld = (body: string) => `Click the body ${body}, or empty space for the world`;
  // Nor does the order settle it for a ball or a wheel.
  if (isStatic || type === 'ball' || type === 'wheel') return orWorld(`to join to ${first}`);
  if (type === 'pinSlot') return orWorld(`with the slot for the pin of ${first}`);
  return orWorld(slidesAlongAxis(type) ? `that ${first} slides along` : `that holds ${first}`);
}

/** Beside the pointer. After the first click it may still be on the first body, which must not seem to be renamed. */
export function joinCaption(
  joint: NodeType,
  first: string | undefined,
  pointed: string | undefined,
  isOnFirst: boolean,
): string | undefined {
  if (!first) return pointed;
  if (isOnFirst) return first;
  return pointed || joint.joint!.kind !== 'coupling' ? `joins ${first} to ${pointed ?? 'the world'}` : undefined;
}

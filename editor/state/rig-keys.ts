// The keys that the open rig listens to, by `KeyboardEvent.code`.

import { shallowReactive, shallowRef } from 'vue';
import { channel } from './channel.ts';

const held = shallowReactive(new Set<string>());
const changes = channel<[code: string, down: boolean]>();

/** The simulation sets them. They win over the editor's single-key shortcuts. */
export const rigKeys = shallowRef<ReadonlySet<string>>(new Set());
export const heldKeys: ReadonlySet<string> = held;
export const onRigKey = changes.listen;

export function setRigKey(code: string, down: boolean): void {
  if (held.has(code) === down) return;
  if (down) held.add(code);
  else held.delete(code);
  changes.send(code, down);
}

export function releaseRigKeys(): void {
  for (const code of [...held]) setRigKey(code, false);
}

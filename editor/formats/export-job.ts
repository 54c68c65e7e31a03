// Makes the exported file a slice at a time, so that the page stays alive through a long run.
import type { Rig } from '../../nodes/document/rig.ts';
import type { Exported } from '../../nodes/formats/format.ts';
import { bakeGltf } from '../../nodes/formats/gltf/bake.ts';
import { exportGltf } from '../../nodes/formats/gltf/export.ts';

const SLICE_MS = 30;

export interface ExportChoice {
  kind: 'physics' | 'animation';
  container: 'glb' | 'gltf';
  seconds: number;
}

export function makeExport(
  rig: Rig,
  { kind, container, seconds }: ExportChoice,
  signal: AbortSignal,
  show: (share: number) => void,
): Promise<Exported> {
  if (kind === 'physics') return exportGltf(rig, container);
  let sliceStart = performance.now();
  async function onProgress(share: number): Promise<void> {
    if (performance.now() - sliceStart < SLICE_MS) return;
    show(share);
    await new Promise((resolve) => setTimeout(resolve));
    signal.throwIfAborted();
    sliceStart = performance.now();
  }
  return bakeGltf(rig, { container, seconds, onProgress });
}

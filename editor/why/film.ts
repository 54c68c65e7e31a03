// Swings the viewport's picture to and fro along one freedom. The run itself stays as it is.
import { blendBack } from '../../nodes/scene/blend.ts';
import type { Frame } from '../../nodes/scene/frame.ts';
import type { Scene } from '../../nodes/scene/scene.ts';
import { exhibit } from './state.ts';

/** In milliseconds, there and back. */
const PERIOD = 3200;

/** Returns what stops it. */
export function playFilm(scene: Scene, frames: readonly Frame[], start: number): () => void {
  const last = frames.length - 1;
  const began = performance.now();
  const phase = Math.acos(1 - (2 * start) / last);
  let request = requestAnimationFrame(function show(now) {
    const place = (last * (1 - Math.cos(phase + (2 * Math.PI * (now - began)) / PERIOD))) / 2;
    const next = Math.max(1, Math.ceil(place));
    const frame = structuredClone(frames[next]);
    blendBack(frame, frames[next - 1], next - place);
    exhibit.value = { scene, frame };
    request = requestAnimationFrame(show);
  });
  return () => {
    cancelAnimationFrame(request);
    exhibit.value = undefined;
  };
}

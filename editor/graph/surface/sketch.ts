// Cards and wires as plain shapes on a canvas, for the zoomed-out graph and the minimap.
import { computed } from 'vue';
import type { Point } from '../../../nodes/document/rig.ts';
import { theme, themeColor } from '../../theme/theme.ts';
import { traceCurve } from '../scene/curve.ts';
import { type Tint, TINTS } from '../scene/face.ts';
import { HEADER_HEIGHT } from '../scene/metrics.ts';
import type { Link, PlacedCard } from '../scene/scene.ts';
import type { Camera } from './camera.ts';

/** Below these zooms a wire's bend, and then a card's name, are too small to be worth drawing. */
const CURVED_ZOOM = 0.15;
const NAMED_ZOOM = 0.22;
const NAME_SIZE = 40;
const LONGEST_NAME = 11;

const INKS = [...TINTS, 'card', 'text', 'selected', 'error'] as const;
type Ink = (typeof INKS)[number];

/** Reading a token makes the browser work out styles, so it is done once for each theme. */
const inks = computed(() => ({
  theme: theme.value,
  font: themeColor('--font'),
  ...(Object.fromEntries(INKS.map((ink) => [ink, themeColor(`--${ink}`)])) as Record<Ink, string>),
}));

/** Clears the canvas and returns a pen that draws in graph units. */
export function startSketch(
  canvas: HTMLCanvasElement,
  size: Point,
  { x, y, k }: Camera,
): CanvasRenderingContext2D | null {
  const density = devicePixelRatio;
  const [width, height] = size.map((length) => Math.round(length * density));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const pen = canvas.getContext('2d');
  pen?.reset();
  pen?.setTransform(k * density, 0, 0, k * density, x * density, y * density);
  return pen;
}

export function sketchLinks(pen: CanvasRenderingContext2D, links: readonly Link[], k: number): void {
  // A line no wider than a pixel takes the rasteriser's fast path.
  pen.lineWidth = 1 / (k * devicePixelRatio);
  pen.globalAlpha = k < CURVED_ZOOM ? 0.5 : 0.9;
  for (const tint of TINTS) {
    pen.strokeStyle = inks.value[tint];
    pen.beginPath();
    for (const link of links) {
      if (link.source.tint !== tint) continue;
      if (k >= CURVED_ZOOM) traceCurve(pen, link);
      else {
        pen.moveTo(link.start[0], link.start[1]);
        pen.lineTo(link.end[0], link.end[1]);
      }
    }
    pen.stroke();
  }
}

function sketchFamily(pen: CanvasRenderingContext2D, cards: readonly PlacedCard[], tint: Tint, k: number): void {
  pen.fillStyle = inks.value[tint];
  for (const { x, y, width, height, face } of cards) {
    if (face.tint !== tint) continue;
    pen.globalAlpha = (k < NAMED_ZOOM ? 0.65 : 0.18) * (face.muted ? 0.35 : 1);
    pen.fillRect(x, y, width, height);
    if (k >= NAMED_ZOOM) pen.fillRect(x, y, width, HEADER_HEIGHT);
  }
}

export function sketchCards(pen: CanvasRenderingContext2D, cards: readonly PlacedCard[], k: number): void {
  pen.globalAlpha = 1;
  pen.fillStyle = inks.value.card;
  if (k >= NAMED_ZOOM) for (const { x, y, width, height } of cards) pen.fillRect(x, y, width, height);
  for (const tint of TINTS) sketchFamily(pen, cards, tint, k);
}

export function sketchNames(pen: CanvasRenderingContext2D, cards: readonly PlacedCard[], k: number): void {
  if (k < NAMED_ZOOM) return;
  pen.globalAlpha = 1;
  pen.fillStyle = inks.value.text;
  pen.font = `500 ${NAME_SIZE * 0.8}px ${inks.value.font}`;
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  for (const { x, y, width, height, face } of cards) {
    const name = face.title.length > LONGEST_NAME ? `${face.title.slice(0, LONGEST_NAME - 1)}…` : face.title;
    const top = face.collapsed ? 0 : HEADER_HEIGHT;
    pen.fillText(name, x + width / 2, y + (top + height) / 2);
  }
}

export function outlineCards(pen: CanvasRenderingContext2D, cards: readonly PlacedCard[], ink: Ink, k: number): void {
  pen.globalAlpha = 1;
  pen.strokeStyle = inks.value[ink];
  pen.lineWidth = 1.5 / k;
  for (const { x, y, width, height } of cards) pen.strokeRect(x, y, width, height);
}

import type { PlacedAnnotation } from '../scene/scene.ts';

const USUAL = 13;
const LARGEST = 30;
/** In pixels on the screen. */
const READABLE = 11;
/** In ems. A letter's is on the wide side, to allow for the ragged ends of lines. */
const LETTER_WIDTH = 0.54;
const LINE_HEIGHT = 1.2;
const MARGINS = { width: 24, height: 8 };

/**
 * The font size, in graph units, that keeps a note readable at this zoom, as far as its words still fit in its box.
 * Nothing where the usual size must do.
 */
export function grownNoteType({ text, width, height }: PlacedAnnotation, zoom: number): number | undefined {
  const lengths = text.split('\n').map((paragraph) => paragraph.length || 1);
  for (let size = Math.min(LARGEST, Math.round(READABLE / zoom)); size > USUAL; size--) {
    const perLine = (width - MARGINS.width) / (size * LETTER_WIDTH);
    const lines = lengths.reduce((sum, length) => sum + Math.ceil(length / perLine), 0);
    if (lines * size * LINE_HEIGHT <= height - MARGINS.height) return size;
  }
  return undefined;
}

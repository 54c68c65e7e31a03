const USUAL = 12;
/** Larger, and too few words would fit across a card. */
const LARGEST = 18;
/** In pixels on the screen. */
const READABLE = 10.5;
/** The letters on a line times their size, with some lost to wrapping. */
const LINE_LENGTH = 290;
const LINE_HEIGHT = 1.25;
/** The gap above the message's box and its padding, which is less around a single line. */
const MARGINS = { line: 9, lines: 19 };

export interface ProblemType {
  /** Font sizes in graph units: at rest, and while the card is pointed at and the message may cover others. */
  readonly size: number;
  readonly unfolded: number;
  readonly lines: number;
  readonly isWhole: boolean;
}

/** How a message of `length` letters is set so as to be read at this zoom, and whole, as far as the `room` under its card allows. */
export function problemType(room: number, zoom: number, length: number): ProblemType {
  const unfolded = Math.max(USUAL, Math.round(READABLE / zoom));
  const linesAt = (size: number) => Math.max(1, Math.floor((room - MARGINS.lines) / (size * LINE_HEIGHT)));
  const largest = Math.max(USUAL, Math.min(unfolded, LARGEST, Math.floor((room - MARGINS.line) / LINE_HEIGHT)));
  let size = largest;
  while (size >= USUAL && length * size > linesAt(size) * LINE_LENGTH) size--;
  // What is cut short anyway may as well be large.
  const isWhole = size >= USUAL;
  if (!isWhole) size = largest;
  return { size, unfolded, lines: linesAt(size), isWhole };
}

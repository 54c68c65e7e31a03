const USUAL = 12;
/** Larger, and too few words would fit across a card. */
const LARGEST = 18;
/** In pixels on the screen. */
const READABLE = 10.5;
const LINE_HEIGHT = 1.25;
/** The gap above the message's box and its padding, which is less around a single line. */
const MARGINS = { line: 9, lines: 19 };

export interface ProblemType {
  /** Font sizes in graph units: at rest, and while the card is pointed at and the message may cover others. */
  readonly size: number;
  readonly unfolded: number;
  readonly lines: number;
}

/** How a message is set so as to be read at this zoom, as far as the `room` under its card allows. */
export function problemType(room: number, zoom: number): ProblemType {
  const unfolded = Math.max(USUAL, Math.round(READABLE / zoom));
  const size = Math.max(USUAL, Math.min(unfolded, LARGEST, Math.floor((room - MARGINS.line) / LINE_HEIGHT)));
  return { size, unfolded, lines: Math.max(1, Math.floor((room - MARGINS.lines) / (size * LINE_HEIGHT))) };
}

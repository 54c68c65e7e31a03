// Sizes in graph units, which are pixels at 100% zoom. Sockets are found by arithmetic on these and never by measuring
// the page, so a card that is off screen needs no elements. The cards' styles get them as CSS variables.

export const CARD_WIDTH = 210;
export const HEADER_HEIGHT = 32;
export const ROW_HEIGHT = 28;
/** The space under a card's last row. */
export const CARD_FOOT = 4;
/** What is kept in view under a card for a problem's message. */
export const MESSAGE_ROOM = 130;

export const COLUMN_GAP = 70;
/** From one column of cards to the next. */
export const COLUMN_PITCH = CARD_WIDTH + COLUMN_GAP;
export const CARD_GAP = 24;

export const FRAME_TITLE_HEIGHT = 32;
export const FRAME_PADDING = 20;

export const GRID = 10;

export function snapped(coordinate: number): number {
  // Adding zero turns -0 into 0.
  return Math.round(coordinate / GRID) * GRID + 0;
}

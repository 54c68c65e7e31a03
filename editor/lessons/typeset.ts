// A teacher's text, in pieces to show. Words between ** and ** are bold, x^2 has a power, and nothing else is markup.
import { conversion } from '../fields/units.ts';

export interface Piece {
  readonly text: string;
  readonly isBold: boolean;
  readonly isPower: boolean;
}

const NO_BREAK = '\u00a0';

/** No line ends between a number and its unit, or beside an equals sign. */
function bound(text: string): string {
  const isUnit = (word: string) => word !== 'in' && conversion(word, '') !== 'unknown';
  return text
    .replace(/(\d) (\p{L}+)/gu, (whole, digit: string, word: string) =>
      isUnit(word) ? digit + NO_BREAK + word : whole,
    )
    .replace(/ ([=≈]) /g, `${NO_BREAK}$1${NO_BREAK}`);
}

export function typeset(text: string): Piece[] {
  return bound(text)
    .split(/\*\*(.+?)\*\*/)
    .flatMap((run, outer) =>
      run
        .split(/(?<=[\p{L}\d)])\^([-−]?\d+(?:\.\d+)?)/u)
        .map((piece, inner) => ({ text: piece, isBold: outer % 2 === 1, isPower: inner % 2 === 1 })),
    )
    .filter((piece) => piece.text !== '');
}

// A teacher's text, in pieces to show. Words between ** and ** are bold, x^2 has a power and x_0 an index.
// Nothing else is markup.
import { conversion } from '../fields/units.ts';

export interface Piece {
  readonly text: string;
  readonly isBold: boolean;
  readonly isPower: boolean;
  readonly isIndex: boolean;
}

const NO_BREAK = '\u00a0';
/** An index follows a lone letter, so that a name such as left_arm is left alone. */
const SCRIPT = /((?<=[\p{L}\d)])\^[-−]?\d+(?:\.\d+)?|(?<=(?<![\p{L}\d_])\p{L})_[\p{L}\d]+(?![\p{L}\d_]))/u;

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
      run.split(SCRIPT).map((piece, inner) => {
        const sign = inner % 2 === 1 ? piece[0] : '';
        return {
          text: piece.slice(sign.length),
          isBold: outer % 2 === 1,
          isPower: sign === '^',
          isIndex: sign === '_',
        };
      }),
    )
    .filter((piece) => piece.text !== '');
}

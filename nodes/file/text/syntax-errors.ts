// Turns the parser's first complaint into the likely cause and its mend.
import type { printParseErrorCode } from 'jsonc-parser';
import { quote } from '../../values/names.ts';

type Cause = ReturnType<typeof printParseErrorCode>;

interface Mistake {
  readonly cause: Cause;
  readonly offset: number;
  readonly length: number;
  readonly line: number;
  readonly column: number;
}

const BAD_ESCAPE = 'This text has a backslash that starts no escape. Write a backslash as \\\\.';
const BAD_NUMBER = 'This number is not complete. Write numbers like 0.5, -2 or 1e-3.';

const EXPLANATIONS: Partial<Record<Cause, string>> = {
  InvalidNumberFormat: BAD_NUMBER,
  UnexpectedEndOfNumber: BAD_NUMBER,
  InvalidUnicode: BAD_ESCAPE,
  InvalidEscapeCharacter: BAD_ESCAPE,
  PropertyNameExpected: 'A name in double quotes should be here. Look for a missing } before it.',
  ValueExpected: 'A value should be here. Add one, or remove the extra comma or bracket.',
  ColonExpected: 'A colon is missing before this. Add one after the name.',
  CommaExpected: 'A comma or a closing bracket is missing before this. Add it.',
  EndOfFileExpected: 'More text follows the end of the rig. Remove it, or an extra } before it.',
  UnexpectedEndOfComment: 'This comment never ends. Close it with */.',
  UnexpectedEndOfString: 'This text has no closing quote on its line. Add one, and write a line break as \\n.',
};

export function describeSyntaxError(text: string, mistake: Mistake): string {
  const conflict = /^(?:<{7}|={7}|>{7})/.test(text.slice(mistake.offset, mistake.offset + 7));
  if (conflict) return `Line ${mistake.line}: The file has a merge conflict. Keep one side, and remove the markers.`;
  if (text.slice(0, mistake.offset).trim() === '' && mistake.cause === 'InvalidSymbol') {
    const start = quote(text.slice(mistake.offset, mistake.offset + 24).split(/[\r\n]/)[0]);
    return `Line ${mistake.line}: This is not a rig file: it starts with ${start}, and a rig file starts with {.`;
  }
  return `Line ${mistake.line}, column ${mistake.column}: ${explain(text, mistake)}`;
}

function explain(text: string, { cause, offset, length }: Mistake): string {
  const token = text.slice(offset, offset + length);
  const before = text.slice(Math.max(0, offset - 40), offset);
  const isLast = text.slice(offset + length).trim() === '';
  if (token === '' || (isLast && cause !== 'EndOfFileExpected' && !/^[\]}]$/.test(token) && !token.startsWith('/*'))) {
    return 'The file ends before the rig does. Close its open brackets, or get a whole copy if it was cut off.';
  }
  const whole = /(-?\d+),$/.exec(before)?.[1];
  if (cause === 'PropertyNameExpected' && whole && /^\d/.test(token)) {
    return `${whole},${token.slice(0, 20)} has a comma in it. Write a number with a decimal point, and no other marks.`;
  }
  if (/^\d/.test(token) && /(?<![\d.])0$/.test(before)) return 'This number starts with a zero. Remove the zero.';
  if (cause === 'InvalidSymbol') return explainSymbol(token);
  return EXPLANATIONS[cause] ?? `${quote(token)} does not belong here. Check the brackets and commas before it.`;
}

function explainSymbol(token: string): string {
  if (/^['‘’“”„«]/.test(token)) return `${token[0]} is the wrong kind of quote. Use straight double quotes: ".`;
  if (/^(?:true|false|null)$/i.test(token)) return `Write ${token} in lower case: ${token.toLowerCase()}.`;
  if (/^(?:[-+.−]|NaN$|Infinity$)/.test(token)) {
    return `${quote(token)} is not a number that a file can hold. Write numbers like 0.5, -2 or 1e-3, and null for none.`;
  }
  return `${quote(token)} is not understood. Names and text go in double quotes, and numbers take no unit.`;
}

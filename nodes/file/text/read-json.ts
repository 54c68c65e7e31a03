// JSON as people type it: with comments, trailing commas, and the odd spaces that come with pasted text.
import { createScanner, printParseErrorCode, visit } from 'jsonc-parser';
import { ownValue, sameJson } from '../../document/json.ts';
import type { Json } from '../../document/rig.ts';
import { quote } from '../../values/names.ts';
import type { Findings } from '../findings.ts';
import { LIMITS, Refusal } from '../limits.ts';
import { describeSyntaxError } from './syntax-errors.ts';

const ODD_SPACES = /[\v\f\u00A0\u2000-\u200B\u2028\u2029\u202F\u2060\u3000\uFEFF]/g;

/** Makes plain spaces of the odd ones outside strings. Lines and columns stay as they were. */
export function withPlainSpaces(text: string): string {
  if (text.search(ODD_SPACES) < 0) return text;
  const scanner = createScanner(text);
  const pieces: string[] = [];
  let copied = 0;
  while (scanner.getPosition() < text.length) {
    scanner.scan();
    const start = scanner.getTokenOffset();
    const token = text.slice(start, scanner.getPosition());
    if (token[0] === '"' || token.search(ODD_SPACES) < 0) continue;
    pieces.push(text.slice(copied, start), token.replace(ODD_SPACES, ' '));
    copied = start + token.length;
  }
  return pieces.join('') + text.slice(copied);
}

interface OpenValue {
  readonly value: Json[] | Record<string, Json>;
  key: string;
  keyLine: number;
}

/** Stops at the first mistake, and as soon as a limit is passed. */
export function readJson(text: string, findings: Findings): Json {
  const top: Json[] = [];
  const open: OpenValue[] = [{ value: top, key: '', keyLine: 0 }];
  let commentLine = 0;

  const put = (item: Json): void => {
    const { value, key, keyLine } = open[open.length - 1];
    if (!Array.isArray(value)) return putProperty(value, key, item, keyLine);
    if (value.push(item) > LIMITS.nodes && open.length === 3 && open[1].key.toLowerCase() === 'nodes') {
      throw new Refusal('The file has more than 100,000 nodes, the most that a rig may have. Split it into several.');
    }
  };
  const begin = (value: OpenValue['value'], line: number): void => {
    if (open.length > LIMITS.nesting) {
      throw new Refusal(`Line ${line + 1}: Brackets are nested more than ${LIMITS.nesting} deep, which no rig needs.`);
    }
    open.push({ value, key: '', keyLine: 0 });
  };
  const end = (): void => put(open.pop()?.value ?? null);

  visit(
    text,
    {
      onObjectBegin: (_offset, _length, line) => begin({}, line),
      onArrayBegin: (_offset, _length, line) => begin([], line),
      // The parser announces an end before it checks for the bracket, and the missing bracket is the better message.
      onObjectEnd: (offset) => (text[offset] === '}' ? end() : undefined),
      onArrayEnd: (offset) => (text[offset] === ']' ? end() : undefined),
      onObjectProperty(key, _offset, _length, line) {
        const object = open[open.length - 1];
        object.key = key;
        object.keyLine = line + 1;
      },
      // A number too large to hold stays text, since saving infinity would write `null`, which means "none".
      onLiteralValue: (value: Json, offset, length) =>
        put(value === Infinity || value === -Infinity ? text.slice(offset, offset + length) : value),
      onComment: (_offset, _length, line) => void (commentLine ||= line + 1),
      onError(code, offset, length, line, column) {
        const cause = printParseErrorCode(code);
        if (cause === 'InvalidCharacter') return; // A tab typed inside a string, which the parser keeps.
        throw new Refusal(describeSyntaxError(text, { cause, offset, length, line: line + 1, column: column + 1 }));
      },
    },
    { allowTrailingComma: true, allowEmptyContent: true },
  );

  if (top.length === 0) throw new Refusal('The file is empty, so there is no rig in it.');
  if (commentLine) {
    findings.warn(`Line ${commentLine}: Comments are not kept when the rig is saved. A note or a label is.`);
  }
  return top[0];
}

function putProperty(object: Record<string, Json>, key: string, value: Json, line: number): void {
  const earlier = ownValue(object, key);
  if (earlier !== undefined && !sameJson(earlier, value)) {
    throw new Refusal(
      `Line ${line}: ${quote(key)} is given twice, as ${quote(earlier)} and as ${quote(value)}. Remove one of them.`,
    );
  }
  // Assigning to `__proto__` would set the prototype instead.
  if (key === '__proto__') Object.defineProperty(object, key, { value, enumerable: true, configurable: true });
  else object[key] = value;
}

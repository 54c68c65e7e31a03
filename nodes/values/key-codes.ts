import { looseName } from './names.ts';

const numbered = (prefix: string, from: number, to: number): string[] =>
  Array.from({ length: to - from + 1 }, (_, i) => `${prefix}${from + i}`);
const prefixed = (prefix: string, names: string): string[] => names.split(' ').map((name) => prefix + name);

/** The values of `KeyboardEvent.code` on an ordinary keyboard. */
export const KEY_CODES: readonly string[] = [
  ...[...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].map((letter) => `Key${letter}`),
  ...numbered('Digit', 0, 9),
  ...numbered('Numpad', 0, 9),
  ...numbered('F', 1, 24),
  ...prefixed('Arrow', 'Up Down Left Right'),
  ...prefixed('Numpad', 'Add Subtract Multiply Divide Decimal Enter Equal Comma'),
  ...prefixed('Intl', 'Backslash Ro Yen'),
  ...['Shift', 'Control', 'Alt', 'Meta', 'Bracket'].flatMap((key) => prefixed(key, 'Left Right')),
  ...'Space Enter Tab Escape Backspace Delete Insert Home End PageUp PageDown CapsLock NumLock ScrollLock'.split(' '),
  ...'Minus Equal Comma Period Slash Backslash Semicolon Quote Backquote Pause PrintScreen ContextMenu'.split(' '),
];

const shortName = (code: string): string => code.replace(/^(Key|Digit|Arrow)/, '');

const BY_NAME = new Map([
  ...KEY_CODES.flatMap((code) => [code, shortName(code)].map((name) => [looseName(name), code] as const)),
  ...Object.entries({ shift: 'ShiftLeft', ctrl: 'ControlLeft', alt: 'AltLeft', esc: 'Escape', return: 'Enter' }),
]);

/** The code of a key that is named by its code or by its cap: `KeyW`, `w`, `up`. */
export const findKeyCode = (name: string): string | undefined =>
  name === ' ' ? 'Space' : BY_NAME.get(looseName(name));

const ARROWS: Readonly<Record<string, string>> = { ArrowUp: '↑', ArrowDown: '↓', ArrowLeft: '←', ArrowRight: '→' };

/** What is printed on the key. */
export const keyCap = (code: string): string =>
  Object.hasOwn(ARROWS, code) ? ARROWS[code] : shortName(code).replace(/([a-z])([A-Z\d])/g, '$1 $2');

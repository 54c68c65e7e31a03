const SIGNS = new Map(
  Object.entries({
    ArrowUp: '↑',
    ArrowDown: '↓',
    ArrowLeft: '←',
    ArrowRight: '→',
    Backquote: '`',
    Minus: '-',
    Equal: '=',
    BracketLeft: '[',
    BracketRight: ']',
    Backslash: '\\',
    Semicolon: ';',
    Quote: "'",
    Comma: ',',
    Period: '.',
    Slash: '/',
  }),
);

/** What is printed on the key with this `KeyboardEvent.code`. */
export function keyName(code: string): string {
  return (
    SIGNS.get(code) ??
    code
      .replace(/^(Key|Digit)(?=.$)/, '')
      .replace(/^(.+)(Left|Right)$/, '$2 $1')
      .replace(/^Numpad/, 'Num ')
  );
}

/** Materials first, since a rig is mostly made of them. */
export const NAMED_COLORS = new Map([
  ['Stone', '#c4bcab'],
  ['Wood', '#c08a55'],
  ['Brick', '#b5593f'],
  ['Steel', '#8b95a3'],
  ['Iron', '#474d57'],
  ['Rubber', '#26292e'],
  ['Brass', '#cfa544'],
  ['White', '#eef0f3'],
  ['Red', '#d9534a'],
  ['Orange', '#f09a3e'],
  ['Yellow', '#f2cc4b'],
  ['Green', '#8dbb5c'],
  ['Teal', '#45b8ac'],
  ['Blue', '#4f9be6'],
  ['Violet', '#8583e0'],
]);

export const colorName = (color: string): string =>
  [...NAMED_COLORS].find(([, each]) => each === color.toLowerCase())?.[0] ?? color;

/** `#rrggbb`, from one of the names above, or from three or six hex digits with or without their #. */
export function parseColor(text: string): string | undefined {
  const typed = text.trim().toLowerCase();
  const digits = /^#?([\da-f]{3}|[\da-f]{6})$/.exec(typed)?.[1];
  if (digits) return `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
  return [...NAMED_COLORS].find(([name]) => name.toLowerCase() === typed)?.[1];
}

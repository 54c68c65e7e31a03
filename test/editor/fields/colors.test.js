import { expect, test } from 'vitest';
import { colorName, NAMED_COLORS, parseColor } from '../../../editor/fields/colors.ts';

test.each([
  ['#C08A55', '#c08a55'],
  [' f80 ', '#ff8800'],
  ['wood', '#c08a55'],
  ['#12345', undefined],
  ['constructor', undefined],
])('%j is read as %s', (text, color) => expect(parseColor(text)).toBe(color));

test('a colour from the menu is shown by its name, and any other by its code', () => {
  for (const name of NAMED_COLORS.keys()) expect(colorName(parseColor(name))).toBe(name);
  expect(colorName('#123456')).toBe('#123456');
});

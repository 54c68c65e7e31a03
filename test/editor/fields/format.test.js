import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatCount, formatReading, formatSetting, inWords } from '../../../editor/fields/format.ts';
import { parseQuantity } from '../../../editor/fields/parse-quantity.ts';

test.each([
  [20000, 'N·m', '20 kN·m'],
  [2.5e6, 'N', '2.5 MN'],
  [1200, 'kg', '1200 kg'],
  [-25, '°', '−25°'],
  [1 / 3, 'm', '0.3333 m'],
  [1e-7, 'm', '1e−7 m'],
  [-0, '', '0'],
])('a setting of %d %s shows as %s', (value, unit, text) => {
  expect(inWords(formatSetting(value, unit))).toBe(text);
});

test.each([
  [2712.3, 'N', '2.71 kN'],
  [999.9, 'N', '1.00 kN'],
  [9.9999, 'N', '10.0 N'],
  [12.44, '°', '12.4°'],
  [-1e-9, '°', '0.0°'],
  [2e-5, 'm', '0.02 mm'],
  [0.25, 'm', '0.250 m'],
  [[1, -2000, 0], 'N', '0.00\u2002−2.00\u20020.00 kN'],
  [true, '', 'yes'],
  [NaN, 'N', '–'],
  [[0, Infinity, 0], 'm', '–'],
  [undefined, 'm', '–'],
])('a reading of %j %s shows as %s', (value, unit, text) => {
  expect(inWords(formatReading(value, unit))).toBe(text);
});

test('a count has decimals only when it is not whole', () => {
  expect([0, 12, 0.5, undefined].map((value) => formatCount(value).text)).toEqual(['0', '12', '0.50', '–']);
});

test('a setting, typed back as it is shown, is the same to four digits', () => {
  const values = fc.double({ min: -1e30, max: 1e30, noNaN: true }).filter((value) => Math.abs(value) > 1e-30);
  fc.assert(
    fc.property(values, fc.constantFrom('', 'm', 'N', 'N·m', '°', 'N·s/m', 'kg·m²'), (value, unit) => {
      const typed = parseQuantity(inWords(formatSetting(value, unit)), unit).value;
      expect(Math.abs(typed / value - 1)).toBeLessThan(5.1e-4);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

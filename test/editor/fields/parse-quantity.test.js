import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseQuantity } from '../../../editor/fields/parse-quantity.ts';

test.each([
  ['2,5', 'm', 2.5],
  ['0,125', 'm', 0.125],
  [' −.5 ', 'm', -0.5],
  ['5.', '', 5],
  ['1e-3', '', 0.001],
  ['1/4', '', 0.25],
  ['0.1 + 0.2', '', 0.3],
  ['2 * (3 + 4) - 2^3', '', 6],
  ['-0', '', 0],
  ['12 000', 'N', 12000],
  ['1,234.5', 'N', 1234.5],
  ['1.234,5', 'N', 1234.5],
  ['1,000,000', 'N', 1e6],
  ['90 deg', '°', 90],
  ['90°', '°', 90],
  ['pi/2 rad', '°', 90],
  ['2pi rad', '°', 360],
  ['1.5 turns', '°', 540],
  ['60 rpm', '°/s', 360],
  ['90 deg/s', '°/s', 90],
  ['20 cm', 'm', 0.2],
  ['20CM', 'm', 0.2],
  ['5 MM', 'm', 0.005],
  ['1 m + 20 cm', 'm', 1.2],
  ['1/4 in', 'm', 0.00635],
  ['30 cm / 2', 'm', 0.15],
  ['36 km/h', 'm/s', 10],
  ['9.81 m/s2', 'm/s²', 9.81],
  ['3 kN', 'N', 3000],
  ['3kn', 'N', 3000],
  ['3k', 'N', 3000],
  ['2 MN', 'N', 2e6],
  ['2 mN', 'N', 0.002],
  ['1.5 kNm', 'N·m', 1500],
  ['4 N m', 'N·m', 4],
  ['4 kN·m', 'N·m/rad', 4000],
  ['2 N/mm', 'N/m', 2000],
  ['500 g', 'kg', 0.5],
  ['2 t', 'kg', 2000],
  ['1 g/cm³', 'kg/m³', 1000],
  ['50 ms', 's', 0.05],
  ['50%', '', 0.5],
])('reads %j, in a field of %j, as %d', (text, unit, value) => {
  expect(parseQuantity(text, unit).value).toBeCloseTo(value, 11);
});

test.each([
  ['', 'm', 'Type a number'],
  ['-', 'm', 'not a number'],
  ['banana', 'm', '“banana” is not a number'],
  ['1.2.3', 'm', 'not a number'],
  ['(1 + 2', 'm', 'not a number'],
  ['1 2', 'm', 'not a number'],
  ['NaN', 'm', 'not a number'],
  ['1/0', 'm', 'no finite value'],
  ['1e999', 'm', 'no finite value'],
  ['3 kg', 'm', 'kg cannot be turned into m'],
  ['3 cubits', 'm', 'not a known unit'],
  ['3 constructor', 'm', 'not a known unit'],
  ['3 m', '', 'has no unit'],
  ['1,500', 'N', 'could mean 1500 or 1.5'],
])('refuses %j in a field of %j', (text, unit, reason) => {
  expect(parseQuantity(text, unit).error).toContain(reason);
});

test('any text gives a finite number or a reason', () => {
  const pieces = fc.constantFrom(...'0 1 9 . , e - + * / ( ) ^ pi m k N ° % ²'.split(' '), ' ');
  const text = fc.oneof(
    fc.string(),
    fc.array(pieces).map((parts) => parts.join('')),
  );
  fc.assert(
    fc.property(text, fc.constantFrom('', 'm', 'N·m', '°/s'), (typed, unit) => {
      const { value, error } = parseQuantity(typed, unit);
      return Number.isFinite(value) !== (typeof error === 'string');
    }),
    { seed: 1, numRuns: 3000 },
  );
});

test('a percentage is a share of the whole that is given, unless the value is itself one', () => {
  expect(parseQuantity('10 %', 'cm', 30)).toEqual({ value: 3 });
  expect(parseQuantity('10%', '%', 30)).toEqual({ value: 10 });
  expect(parseQuantity('ten%', 'cm', 30)).toEqual({ error: '“ten%” is not a number.' });
});

import { expect, test } from 'vitest';
import { parseSetting, settingToEdit, unitWhileTyping } from '../../../editor/fields/typed-setting.ts';

test.each([
  [10000, 'N', '10', 'kN'],
  [12345.678, 'N·m', '12.345678', 'kN·m'],
  [2.5e6, 'N/m', '2.5', 'MN/m'],
  [900, 'N', '900', 'N'],
  [3000, 'kg', '3000', 'kg'],
])('%d %s is edited as %s %s, and reads back the same', (value, unit, text, shownUnit) => {
  expect(settingToEdit(value, unit)).toEqual({ text, unit: shownUnit });
  expect(parseSetting(text, value, unit)).toEqual({ value });
});

test.each([
  ['12', 12000],
  ['0.07', 70],
  ['500 N', 500],
  ['3k', 3000],
  ['2 MN', 2e6],
  ['10 + 500 N', 10500],
  ['5%', 1000],
])('“%s” in a field that shows 10 kN is %d N', (typed, value) => {
  expect(parseSetting(typed, 10000, 'N', 20000)).toEqual({ value });
});

test.each([
  ['500', 10_000, 500],
  ['50', 1000, 50_000],
  ['500', 100_000, 500_000],
  ['500 kN', 10_000, 500_000],
  ['5000', 100, 5000],
])('%s typed over %d N gives %d N', (typed, present, value) => {
  expect(parseSetting(typed, present, 'N')).toEqual({ value });
});

test.each([
  ['12', 'kN'],
  ['500', 'N'],
  ['1e3', 'N'],
  ['500 kN', ''],
  ['', 'kN'],
])('while “%s” is typed over 10 kN, the field says “%s”', (typed, unit) => {
  expect(unitWhileTyping(typed, 10_000, 'N')).toBe(unit);
});

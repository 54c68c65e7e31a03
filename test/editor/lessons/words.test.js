import { describe, expect, test } from 'vitest';
import { isClose, readAnswer, readRightAnswer, retortTo, USUAL_MARGIN } from '../../../editor/lessons/answers.ts';
import { roundFigure } from '../../../editor/lessons/round-figure.ts';
import { typeset } from '../../../editor/lessons/typeset.ts';

describe('answers', () => {
  test.each([
    ['0.392 m', 0.392, 'm'],
    ['39cm', 39, 'cm'],
    ['2 * 9.81 N', 19.62, 'N'],
    ['9,81 m/s2', 9.81, 'm/s2'],
    ['9.81 m/s^2', 9.81, 'm/s^2'],
    ['1e3 N/m', 1000, 'N/m'],
    ['45°', 45, '°'],
    ['50%', 50, '%'],
    ['12 swings', 12, 'swings'],
    ['-1/4', -0.25, undefined],
  ])('a teacher’s “%s” is a number and a unit', (typed, value, unit) => {
    expect(readRightAnswer(typed)).toEqual({ value, unit });
  });

  test.each(['', 'about five', '1 m + 20 cm', '3 +'])('a teacher’s “%s” is refused', (typed) => {
    expect(readRightAnswer(typed).error).toMatch(/Type a number/);
  });

  test('a student may leave the unit out, use a like one, or type one that only the question knows', () => {
    expect(['0.39', '39 cm', '0.39m'].map((typed) => readAnswer(typed, 'm').value)).toEqual([0.39, 0.39, 0.39]);
    expect(readAnswer('12 swings', 'swings')).toEqual({ value: 12 });
    expect(readAnswer('3 kg', 'm').error).toBe('kg cannot be turned into m.');
  });

  test('the usual margin takes in g = 10, with the right answer rounded', () => {
    expect(0.39 * (1 + USUAL_MARGIN)).toBeGreaterThan((2 * 10) / 50);
  });

  test('the right figures in the wrong unit are told apart from a wrong answer', () => {
    const stretch = { min: 19, max: 20.2, unit: 'cm' };
    expect(retortTo(stretch, 0.196)).toMatch(/^0\.196\scm is not right\. Mind the unit\.$/);
    expect(retortTo(stretch, 0.5)).toBe('0.5 cm is not right. Try again.');
    expect(retortTo({ min: 2, max: 2 }, 200)).toBe('200 is not right. Try again.');
  });

  test('a near miss is close, unless it is a count', () => {
    const stretch = { min: 0.38, max: 0.4, unit: 'm' };
    expect([0.35, 0.43, 0.2, -0.39].map((answer) => isClose(stretch, answer))).toEqual([true, true, false, false]);
    expect(isClose({ min: 20, max: 20 }, 21)).toBe(false);
  });
});

test.each([
  [1.9, 2.1, 2],
  [14.3, 15.8, 15],
  [186, 206, 196],
  [-0.263, -0.237, -0.25],
  [1, 2, undefined],
  [-1, 1, undefined],
])('a value between %s and %s is asked for as %s', (min, max, figure) => {
  expect(roundFigure(min, max)).toBe(figure);
});

describe('a teacher’s text', () => {
  const marked = (text) =>
    typeset(text)
      .map(({ text, isBold, isPower, isIndex }) =>
        isPower ? `(${text})` : isIndex ? `{${text}}` : isBold ? `[${text}]` : text,
      )
      .join('')
      .replaceAll('\u00a0', '~');

  test('has bold words and powers', () => {
    expect(marked('**Energy** is k*x^2/2, in s^-1 or **m^3**')).toBe('[Energy] is k*x(2)/2, in s(-1) or [m](3)');
  });

  test('has an index on a lone letter', () => {
    expect(marked('x_0, v_max^2 and ω_n, but not a_long_name')).toBe('x{0}, v{max}(2) and ω{n}, but not a_long_name');
  });

  test('keeps a number with its unit, and the sides of an equation together', () => {
    expect(marked('F = 2 kg at 50 N/m has 3 in 2 ways')).toBe('F~=~2~kg at 50~N/m has 3 in 2 ways');
  });

  test('is otherwise left as it was typed', () => {
    const text = '<b>m*g*h</b> left_arm ^2 a^b **';
    expect(marked(text)).toBe(text);
  });
});

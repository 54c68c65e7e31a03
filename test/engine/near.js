import { expect } from 'vitest';

/** Numbers or vectors within `tolerance` of each other: a distance, or a share of what is expected, such as '1%'. */
export function near(actual, expected, tolerance, what = 'value') {
  const [got, wanted] = [[actual].flat(), [expected].flat()];
  const allowed = typeof tolerance === 'string' ? (parseFloat(tolerance) / 100) * Math.hypot(...wanted) : tolerance;
  const error = got.length === wanted.length ? Math.hypot(...got.map((part, i) => part - wanted[i])) : NaN;
  const show = (numbers) => numbers.slice(0, 7).map((number) => Number(number.toPrecision(6)));
  expect.soft(error <= allowed, `${what} is ${show(got)}, not ${show(wanted)} ± ${tolerance}`).toBe(true);
}

export function below(actual, bound, what = 'value') {
  expect.soft(actual, what).toBeLessThan(bound);
}

import { expect, test } from 'vitest';
import { tableText } from '../../cli/run/table.ts';

test.each([
  ['=1+1', "'=1+1"],
  ['+1', "'+1"],
  ['-a', "'-a"],
  ['@a', "'@a"],
  [' =1', "' =1"],
  ['\t1', `"'\t1"`],
  ['a,"b"', '"a,""b"""'],
  ['a;=1', '"a;=1"'],
  [-1.5, '-1.5'],
])('the CSV cell for %j is %s', (value, cell) => {
  expect([...tableText([[['name', value]]], 'csv')].join('')).toBe(`name\n${cell}\n`);
});

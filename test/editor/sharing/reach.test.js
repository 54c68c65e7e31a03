import { expect, test } from 'vitest';
import { lengthCaution, reachOf, siteFrom } from '../../../editor/sharing/reach.ts';

test.each([
  ['http://localhost:5173/', 'computer'],
  ['http://app.localhost/', 'computer'],
  ['http://127.0.0.1:4747/', 'computer'],
  ['http://[::1]:4747/', 'computer'],
  ['file:///home/me/crane-editor.html', 'computer'],
  ['http://192.168.1.20:8080/', 'network'],
  ['http://172.20.0.3/', 'network'],
  ['http://classroom/', 'network'],
  ['http://lab.local/', 'network'],
  ['https://localhost.example.org/', 'world'],
  ['https://example.org/rigwright/', 'world'],
])('%s is in reach of the %s', (site, reach) => {
  expect(reachOf(site)).toBe(reach);
});

test.each([
  [' example.org/rigs/ ', 'https://example.org/rigs/'],
  ['https://example.org/rigs/?from=chat#rig1.abc', 'https://example.org/rigs/'],
  ['https://me:secret@example.org', 'https://example.org/'],
  ['localhost:5173', 'http://localhost:5173/'],
  ['my site', undefined],
  ['javascript://example.org/', undefined],
  ['https://', undefined],
])('the address %j is %s', (typed, site) => {
  expect(siteFrom(typed)).toBe(site);
});

test('the longer a link, the graver the caution, and an embedded one need only fit a browser', () => {
  const kinds = (isEmbedded) => [2000, 2001, 8001, 2_000_001].map((length) => lengthCaution(length, isEmbedded)?.kind);
  expect(kinds(false)).toEqual([undefined, 'info', 'warning', 'error']);
  expect(kinds(true)).toEqual([undefined, undefined, undefined, 'error']);
});

import { expect, test } from 'vitest';
import { typeset } from '../../../editor/why/typeset.ts';

test('figures get a true minus and keep their units, and names are left alone', () => {
  expect(typeset('“bar-2 m” needs 16.2 kN at -1.8 m, or -30° and 3 more.')).toBe(
    '“bar-2 m” needs 16.2\u00a0kN at −1.8\u00a0m, or −30° and 3 more.',
  );
});

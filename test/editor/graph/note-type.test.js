import { expect, test } from 'vitest';
import { grownNoteType } from '../../../editor/graph/cards/note-type.ts';

const note = (text) => ({ text, width: 800, height: 70 });

test('a note keeps its size on the screen as the graph shrinks', () => {
  expect([1, 0.55, 0.44].map((zoom) => grownNoteType(note('Press Space.'), zoom))).toEqual([undefined, 20, 25]);
});

test('a note grows only as far as its words fit', () => {
  // Two lines of 25.8 fill the box.
  expect(grownNoteType(note('One\nTwo'), 0.1)).toBe(25);
  expect(grownNoteType(note('word '.repeat(40)), 0.1)).toBe(17);
  expect(grownNoteType(note('word '.repeat(200)), 0.1)).toBeUndefined();
});

import { expect, test } from 'vitest';
import { matchesShortcut } from '../../../editor/commands/shortcut.ts';

const NO_MODIFIERS = { ctrlKey: false, metaKey: false, altKey: false, shiftKey: false };

test.each([
  ['Mod+Z', 'Ctrl', { key: 'z', code: 'KeyZ', ctrlKey: true }, true],
  ['Mod+Z', '⌘', { key: 'z', code: 'KeyZ', metaKey: true }, true],
  ['Mod+Z', 'Shift too', { key: 'Z', code: 'KeyZ', ctrlKey: true, shiftKey: true }, false],
  ['Mod+Z', 'a German Z', { key: 'z', code: 'KeyY', ctrlKey: true }, true],
  ['Mod+Z', 'a German Y', { key: 'y', code: 'KeyZ', ctrlKey: true }, false],
  ['Mod+Z', 'a Russian layout', { key: 'я', code: 'KeyZ', ctrlKey: true }, true],
  ['Alt+I', 'a dead key on a Mac', { key: 'Dead', code: 'KeyI', altKey: true }, true],
  ['F', 'Caps Lock', { key: 'F', code: 'KeyF' }, true],
  ['F', 'Ctrl too', { key: 'f', code: 'KeyF', ctrlKey: true }, false],
  ['?', 'Shift', { key: '?', code: 'Slash', shiftKey: true }, true],
  ['Mod++', 'a plus sign', { key: '+', code: 'Equal', ctrlKey: true, shiftKey: true }, true],
  ['Space', 'the space bar', { key: ' ', code: 'Space' }, true],
])('%s with %s', (shortcut, _, press, matches) => {
  expect(matchesShortcut(shortcut, { ...NO_MODIFIERS, ...press })).toBe(matches);
});

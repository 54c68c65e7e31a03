// Who gets a key: a text field, menu, dialog or control that has the focus, then the rig, then a command.

import { cancelGesture, inGesture } from '../state/document.ts';
import { activePane } from '../state/panes.ts';
import { releaseRigKeys, rigKeys, setRigKey } from '../state/rig-keys.ts';
import type { Command } from './command.ts';
import { matchesShortcut } from './shortcut.ts';
import { commands, isEnabled, runCommand } from './table.ts';

const TEXT_FIELDS =
  'input:not([type=range], [type=checkbox], [type=color], [readonly]), textarea, select, [contenteditable], [data-takes-keys]';
const POPUPS = '[role=menu], [role=dialog], [role=listbox], [aria-haspopup][aria-expanded=true]';
const CONTROLS = 'button, a[href], input, summary, [role=menuitem], [role=separator], [role=slider]';
const CONTROL_KEYS = /^(Enter| |Arrow\w+|Home|End|Tab)$/;

// `:focus-visible` will not do: it turns true for a clicked button as soon as a key goes down.
let usingKeyboard = false;
let focusedByKeyboard = false;

export function listenToKeyboard(): void {
  addEventListener('keydown', offerToRig, { capture: true });
  addEventListener('keydown', offerToCommands);
  addEventListener('keyup', (event) => setRigKey(event.code, false), { capture: true });
  addEventListener('blur', releaseRigKeys);
  addEventListener('pointerdown', leaveTextField, { capture: true });
  addEventListener('pointerdown', () => (usingKeyboard = false), { capture: true });
  addEventListener('keydown', () => (usingKeyboard = true), { capture: true });
  addEventListener('focusin', () => (focusedByKeyboard = usingKeyboard));
}

/** A menu's button that got the focus back after a click would take Space from the rig and from Play. */
export function leaveMenuButton(): void {
  const focused = document.activeElement;
  if (!usingKeyboard && focused instanceof HTMLElement && focused.ariaHasPopup) focused.blur();
}

/** Someone who tabbed to a control can work it, whatever the rig and the commands would do with those keys. */
function isForControl(event: KeyboardEvent): boolean {
  const isChord = event.ctrlKey || event.metaKey || event.altKey;
  return focusedByKeyboard && !isChord && CONTROL_KEYS.test(event.key) && isWithin(event, CONTROLS);
}

function isWithin(event: Event, selector: string): boolean {
  return event.target instanceof Element && event.target.closest(selector) !== null;
}

/** A press elsewhere commits what was typed before it can change the selection, even where it takes no focus. */
function leaveTextField(event: PointerEvent): void {
  const field = document.activeElement;
  if (!(field instanceof HTMLElement) || !field.matches(TEXT_FIELDS) || field.closest(POPUPS)) return;
  if (event.target instanceof Node && !(field.closest('.field') ?? field).contains(event.target)) field.blur();
}

function offerToRig(event: KeyboardEvent): void {
  // A Mac sends no keyup for keys let go while ⌘ is down.
  if (event.metaKey) releaseRigKeys();
  if (event.key === 'Escape' && inGesture.value) {
    event.preventDefault();
    return cancelGesture();
  }
  const isModifier = ['Control', 'Alt', 'Meta'].includes(event.key);
  const isChord = !isModifier && (event.ctrlKey || event.metaKey || event.altKey);
  if (isChord || !rigKeys.value.has(event.code) || isWithin(event, `${TEXT_FIELDS}, ${POPUPS}`)) return;
  if (isForControl(event)) return;
  setRigKey(event.code, true);
  if (event.code === 'Tab') return;
  event.preventDefault();
  event.stopPropagation();
}

function offerToCommands(event: KeyboardEvent): void {
  if (event.defaultPrevented || event.isComposing || isWithin(event, POPUPS) || isForControl(event)) return;
  const isChord = event.ctrlKey || event.metaKey;
  let matching = commands.value.filter((command) => answersTo(command, event));
  if (isWithin(event, TEXT_FIELDS)) {
    matching = matching.filter(
      ({ group }) => event.key === 'F6' || (isChord && (group === 'File' || group === 'Help')),
    );
    // Leaving the field commits what was typed, so that it is saved too.
    if (matching.length > 0 && event.target instanceof HTMLElement) event.target.blur();
  }
  const enabled = matching.filter(isEnabled);
  const command = enabled.find((each) => each.comesFirst?.()) ?? enabled.find((each) => each.pane) ?? enabled.at(0);
  if (command || (isChord && matching.length > 0)) event.preventDefault();
  if (command && (!event.repeat || command.repeats)) void runCommand(command);
}

function answersTo(command: Command, event: KeyboardEvent): boolean {
  if (command.nativeKeys || (command.pane && command.pane !== activePane.value)) return false;
  return command.keys?.some((shortcut) => matchesShortcut(shortcut, event)) ?? false;
}

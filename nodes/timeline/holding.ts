// Which keys, buttons, sticks and bodies are held. Recorded input holds some and the player others, and when the
// player takes over, the run must be told of the difference.
import type { Action } from '../recording/recording.ts';

/** The action that took hold of each control. */
export type Holding = ReadonlyMap<string, Action>;

/** A stick that is pushed less than this may only be trembling. */
const FIRM_PUSH = 0.3;

function controlOf(action: Action): string | undefined {
  if (action.type === 'key') return `key ${action.code}`;
  if (action.type === 'button') return `button ${action.node}`;
  if (action.type === 'gamepad') return `gamepad ${action.pad ?? 1} ${action.control}`;
  if (action.type === 'grab' || action.type === 'release') return 'grab';
  return action.type === 'pointer' ? 'pointer' : undefined;
}

const holds = (action: Action): boolean =>
  'down' in action ? action.down : action.type === 'gamepad' ? action.value !== 0 : action.type === 'grab';

function lettingGo(action: Action): Action {
  if ('down' in action) return { ...action, down: false };
  return action.type === 'gamepad' ? { ...action, value: 0 } : { type: 'release' };
}

export function holdingAfter(holding: Holding, action: Action): Holding {
  const control = controlOf(action);
  if (control === undefined || !(holds(action) || holding.has(control))) return holding;
  const after = new Map(holding).set(control, action);
  if (!holds(action)) after.delete(control);
  return after;
}

/** What makes a run that holds `held` hold `wanted` instead. A body is never caught anew, as it has moved on. */
export function actionsBetween(held: Holding, wanted: Holding): Action[] {
  return [
    ...[...held].flatMap(([control, action]) => (wanted.has(control) ? [] : lettingGo(action))),
    ...[...wanted].flatMap(([control, action]) => (action === held.get(control) || control === 'grab' ? [] : action)),
  ];
}

/** Whether the player means something by it, unlike letting go or moving the pointer across the picture. */
export function isDeliberate(action: Action): boolean {
  if (action.type === 'gamepad') return Math.abs(action.value) >= FIRM_PUSH;
  return controlOf(action) === undefined ? action.type !== 'move' : holds(action);
}

// How a game works a rig's keys, knobs and buttons.
import type { SceneControl } from '../../nodes/scene/scene.ts';
import type { KeySource, RigControl } from './loaded-rig.ts';

const TYPES = { button: 'button', knob: 'knob', pointer: 'pointer', stick: 'gamepad', padButton: 'gamepad' } as const;

export const controlOf = ({ node, label, keys, widget }: SceneControl): RigControl => ({
  id: node,
  label,
  type: widget ? TYPES[widget.kind] : 'key',
  keys: keys.map(({ code }) => code),
  ...(widget?.kind === 'knob' && { range: { min: widget.min, max: widget.max, step: widget.step } }),
});

/** What is used of a `KeyboardEvent`. The package's types do not need the DOM's. */
interface KeyPress {
  readonly code: string;
  readonly ctrlKey?: boolean;
  readonly metaKey?: boolean;
  readonly target?: { readonly tagName?: string; readonly type?: string; readonly isContentEditable?: boolean };
  preventDefault(): void;
}

const NOT_FOR_TYPING = ['range', 'checkbox', 'radio', 'button', 'color'];

const isTyping = ({ target }: KeyPress): boolean =>
  Boolean(target?.isContentEditable) ||
  (/^(INPUT|TEXTAREA|SELECT)$/.test(target?.tagName ?? '') && !NOT_FOR_TYPING.includes(target?.type ?? ''));

/** `setKey` says whether the rig listens to a key. Returns a function that stops, and lets go of what is held. */
export function listenToKeys(source: KeySource, setKey: (code: string, down: boolean) => boolean): () => void {
  if (typeof source?.addEventListener !== 'function')
    throw new Error('listenToKeys needs a window or an element. Where there is none, call setKey.');
  const held = new Set<string>();
  function letGo(): void {
    for (const code of held) setKey(code, false);
    held.clear();
  }
  const listeners = Object.entries({
    keydown(event: object) {
      const press = event as KeyPress;
      const isShortcut = (press.ctrlKey || press.metaKey) && !/^(Control|Meta)/.test(press.code);
      if (isShortcut || isTyping(press) || !setKey(press.code, true)) return;
      held.add(press.code);
      press.preventDefault();
    },
    keyup(event: object) {
      const { code } = event as KeyPress;
      if (held.delete(code)) setKey(code, false);
    },
    blur: letGo,
  });
  for (const [type, listener] of listeners) source.addEventListener(type, listener);
  return () => {
    for (const [type, listener] of listeners) source.removeEventListener(type, listener);
    letGo();
  };
}

import { defineAsyncComponent, type Component } from 'vue';

const MOST_FRAMES_TO_FOCUS = 30;

const nextFrame = () => new Promise(requestAnimationFrame);

/**
 * A search box whose code is fetched when it first opens. People type straight on, so the keys that come meanwhile are
 * kept from the shortcuts and handed to its field.
 */
export function searchOnDemand<Box extends Component>(load: () => Promise<{ default: Box }>): Box {
  return defineAsyncComponent(async () => {
    const held: KeyboardEvent[] = [];
    const holding = new AbortController();
    const hold = (event: KeyboardEvent) => {
      if (!event.isTrusted || event.defaultPrevented || event.ctrlKey || event.metaKey) return;
      held.push(event);
      event.preventDefault();
      event.stopImmediatePropagation();
    };
    addEventListener('keydown', hold, { capture: true, signal: holding.signal });
    try {
      const box = await load();
      void handOver(held).finally(() => holding.abort());
      return box.default;
    } catch (error) {
      holding.abort();
      throw error;
    }
  });
}

function focusedField(): HTMLInputElement | undefined {
  const field = document.activeElement;
  return field instanceof HTMLInputElement && field.role === 'combobox' ? field : undefined;
}

async function handOver(held: KeyboardEvent[]): Promise<void> {
  for (let frame = 0; frame < MOST_FRAMES_TO_FOCUS && !focusedField(); frame++) await nextFrame();
  for (const { key, code } of held) {
    const field = focusedField();
    if (!field) return;
    if (key.length === 1 || key === 'Backspace') {
      field.value = key === 'Backspace' ? field.value.slice(0, -1) : field.value + key;
      field.dispatchEvent(new InputEvent('input', { bubbles: true }));
      continue;
    }
    // The list must be filtered, and its first entry highlighted, before a key can act on it.
    await nextFrame();
    field.dispatchEvent(new KeyboardEvent('keydown', { key, code, bubbles: true, cancelable: true }));
  }
}

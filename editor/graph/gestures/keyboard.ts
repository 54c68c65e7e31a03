// The keys that depend on where the focus is. All others are in the table of commands.
import { focusItem } from '../editing/focus.ts';
import { boxOf } from '../editing/navigate.ts';
import { isSelected, type Item, leadItem, selectItem } from '../editing/selected.ts';
import { centreOf } from '../scene/box.ts';
import { include, paneElement, pointer, screenPoint, workPoint } from '../surface/view.ts';
import { openMenu } from './menus.ts';

function cardOf({ target }: Event): Item | undefined {
  const id = target instanceof Element ? target.closest('[data-node]')?.getAttribute('data-node') : undefined;
  return id ? { among: 'nodes', id } : undefined;
}

/** Tab visits the controls of the lead card only, and then leaves the graph. The arrow keys go from card to card. */
export function skipOtherCards(event: KeyboardEvent): void {
  if (event.key !== 'Tab') return;
  const lead = cardOf(event) ?? leadItem.value;
  const cards = [...(paneElement.value?.querySelectorAll<HTMLElement>('[data-node]') ?? [])];
  const others = cards.filter((card) => lead?.among !== 'nodes' || card.dataset.node !== lead.id);
  const setInert = (inert: boolean) => others.forEach((card) => (card.inert = inert));
  setInert(true);
  // The focus has moved by the next event or task, whichever comes first.
  addEventListener('keyup', () => setInert(false), { once: true, capture: true });
  setTimeout(() => setInert(false));
}

export function onKey(event: KeyboardEvent): void {
  // From here on, what is added goes where the keyboard's user is looking, and not where the mouse was left.
  if (event.key.startsWith('Arrow') || event.key === 'Tab') pointer.value = undefined;
  const card = cardOf(event);
  const isInControl = event.target instanceof Element && event.target.matches('button, input, select, textarea');
  const isMenuKey = event.key === 'ContextMenu' || (event.key === 'F10' && event.shiftKey);
  if (isMenuKey && !isInControl) {
    const box = leadItem.value && boxOf(leadItem.value);
    event.preventDefault();
    openMenu(leadItem.value, screenPoint(box ? centreOf(box) : workPoint()));
  } else if (card && isInControl && (event.key === 'Escape' || event.key === 'Enter')) {
    returnToCard(event, card);
  }
}

/** A field gives up the focus when it is done, and Escape leaves any control. Either way the card gets it back. */
function returnToCard(event: KeyboardEvent, card: Item): void {
  const control = event.target;
  if (control instanceof HTMLInputElement) {
    control.addEventListener('blur', () => focusItem(card), { once: true });
  } else if (event.key === 'Escape' && control instanceof Element && !control.closest('[data-takes-keys]')) {
    event.preventDefault();
    focusItem(card);
  }
}

export function onFocus(event: FocusEvent): void {
  const card = cardOf(event);
  if (
    !card ||
    !(event.target instanceof Element) ||
    !event.target.matches('button:focus-visible, select:focus-visible')
  )
    return;
  if (!isSelected(card)) selectItem(card);
  include(boxOf(card));
}

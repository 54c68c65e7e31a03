/** How many pixels of the window one of the element's own covers. It is above 1 in projector mode. */
export function magnification(element: Element): number {
  return Number(getComputedStyle(element).getPropertyValue('--magnification')) || 1;
}

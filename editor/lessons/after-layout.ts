/** Runs `action` once the panes have been told their new sizes, which happens at the end of the next frame. */
export function afterLayout(action: () => void): void {
  requestAnimationFrame(() => requestAnimationFrame(action));
}

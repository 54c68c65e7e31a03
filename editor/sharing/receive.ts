// The ways that a link reaches the editor: with the page, through the address bar, or pasted.
import { notify } from '../state/notices.ts';
import { targetOf } from '../../nodes/link/target.ts';
import { linkOfPage } from './page-link.ts';

async function open(link: string): Promise<boolean> {
  const opener = await import('./open-link.ts').catch(() => undefined);
  if (!opener) notify('Could not open the link. Check the connection, then reload the page.', { kind: 'error' });
  return opener?.openLink(link) ?? false;
}

/** False if there is none, or if this is a reload and the user has moved on from it. */
export async function openLinkOfPage(): Promise<boolean> {
  return targetOf(linkOfPage()) !== undefined && !history.state?.leftSharedRig && open(linkOfPage());
}

export function listenForLinks(): void {
  addEventListener('hashchange', () => targetOf(location.hash) && open(location.hash));
  addEventListener('paste', pasteLink, { capture: true });
}

function pasteLink(event: ClipboardEvent): void {
  const text = event.clipboardData?.getData('text') ?? '';
  const isForField = event.target instanceof Element && event.target.closest('input, textarea, [contenteditable]');
  // Copied nodes may have a link in a note.
  if (isForField || !targetOf(text) || text.includes('"nodes"')) return;
  event.preventDefault();
  event.stopPropagation();
  void open(text);
}

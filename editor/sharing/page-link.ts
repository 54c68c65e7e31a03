// The link that this page was opened with: in its address, or within a standalone file.
import { targetOf } from '../../nodes/link/target.ts';

const embedded = document.getElementById('shared-rig');

export const isStandalone = embedded !== null;

export const linkOfPage = (): string => (targetOf(location.hash) ? location.hash : (embedded?.textContent ?? ''));

/** What a message calls a link. */
export const nameOf = (link: string): string => (link === embedded?.textContent ? 'the rig in this file' : 'the link');

export const pageAddress = (): string => location.href.split(/[?#]/)[0];

/** Where an editor is to be found: here, or where a standalone file says. */
export const homeSite = (): string | undefined => {
  const site = embedded ? embedded.dataset.site : pageAddress();
  return site && /^https?:/.test(site) ? site : undefined;
};

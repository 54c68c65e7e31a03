// The link that this page was opened with: in its address, or within a standalone file.

const embedded = document.getElementById('shared-rig');

export const isStandalone = embedded !== null;

export const linkOfPage = (): string => embedded?.textContent ?? location.hash;

export const pageAddress = (): string => location.href.split(/[?#]/)[0];

/** Where an editor is to be found: here, or where a standalone file says. */
export const homeSite = (): string | undefined => {
  const site = embedded ? embedded.dataset.site : pageAddress();
  return site && /^https?:/.test(site) ? site : undefined;
};

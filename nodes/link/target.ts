// All that the first load needs to know of links: whether a text is one, and what it opens.

export type LinkTarget = 'editor' | 'player';

export const TARGET_WORDS: Record<LinkTarget, string> = { editor: 'rig', player: 'play' };

/** The `#`, which a mail filter may have escaped once or twice, then the target's word and the link's version. */
export const LINK_START = /(?:#|%(?:25)?23)(rig|play)(\d{1,4})/i;

export function targetOf(text: string): LinkTarget | undefined {
  const word = LINK_START.exec(text)?.[1].toLowerCase();
  return word === undefined ? undefined : word === TARGET_WORDS.player ? 'player' : 'editor';
}

/** Whether a text begins with a link, and so is neither a rig file nor the path of one. */
export const isLink = (text: string): boolean => /^[\s<"']*(?:https?:|file:|#)/i.test(text) && LINK_START.test(text);

/** The same link, for the editor. */
export const forEditor = (link: string): string => link.replace(LINK_START, `#${TARGET_WORDS.editor}$2`);

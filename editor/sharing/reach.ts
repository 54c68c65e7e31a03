// Who will be able to open a link, going by where it points and how long it is.

/** In characters: what fits a chat message, what mail and most other programs pass on, and what browsers open. */
export const LENGTHS = { chat: 2000, mail: 8000, browser: 2_000_000 } as const;

const THIS_COMPUTER = /^(?:(?:.+\.)?localhost\.?|127(?:\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
const THIS_NETWORK =
  /^(?:(?:10\.\d+|192\.168|169\.254|172\.(?:1[6-9]|2\d|3[01]))\.\d+\.\d+|\[f[cde].*\]|[^.[]+|.+\.(?:local|lan|internal|home\.arpa))$/;

export interface Caution {
  readonly kind: 'info' | 'warning' | 'error';
  readonly text: string;
}

/** The address of an editor as someone typed or pasted it, without any rig. Undefined if it is no web address. */
export function siteFrom(typed: string): string | undefined {
  const text = typed.trim();
  try {
    const url = new URL(text.includes('://') ? text : `https://${text}`);
    if (!/^https?:$/.test(url.protocol) || /\s/.test(text)) return undefined;
    if (!text.includes('://') && THIS_COMPUTER.test(url.hostname)) url.protocol = 'http:';
    return url.origin + url.pathname;
  } catch {
    return undefined;
  }
}

export function reachOf(site: string): 'computer' | 'network' | 'world' {
  const { protocol, hostname } = new URL(site);
  if (protocol === 'file:' || THIS_COMPUTER.test(hostname)) return 'computer';
  return THIS_NETWORK.test(hostname) ? 'network' : 'world';
}

export function siteCaution(site: string): Caution | undefined {
  const reach = reachOf(site);
  if (reach === 'world') return undefined;
  const where = new URL(site).host || 'a file';
  const who = reach === 'computer' ? 'on this computer' : 'within your network';
  return {
    kind: 'warning',
    text: `It points at ${where}, so it opens only ${who}. For anyone else, give the address of a published Rigwright, or send an HTML file.`,
  };
}

/** A link within a page's code passes through no chat or mail. */
export function lengthCaution(length: number, isEmbedded: boolean): Caution | undefined {
  if (length > LENGTHS.browser) return { kind: 'error', text: 'It is too long for a browser. Send an HTML file.' };
  if (isEmbedded || length <= LENGTHS.chat) return undefined;
  return length > LENGTHS.mail
    ? {
        kind: 'warning',
        text: 'It is too long for many chat and mail programs, which will cut it. An HTML file is safer.',
      }
    : { kind: 'info', text: 'It should fit a mail, but some chat programs stop at 2,000 characters.' };
}

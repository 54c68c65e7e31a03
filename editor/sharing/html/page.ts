// A standalone HTML file: a program, a link to give it, and a few lines that unpack the one.
import { escapeHtml } from './escape.ts';

export interface Program {
  /** One module, gzipped, in base64. */
  readonly code: string;
  /** Of the libraries in it. */
  readonly licenses: string;
}

export interface PageContents {
  readonly title: string;
  readonly description?: string;
  /** The fragment of a link. */
  readonly link: string;
  /** The address of an editor, for the links that the page makes. */
  readonly site?: string;
}

/** The browser itself keeps the page off the network. */
const POLICY = [
  "default-src 'none'",
  "script-src 'unsafe-inline' 'wasm-unsafe-eval' blob:",
  "style-src 'unsafe-inline'",
  ...['img', 'font', 'connect', 'worker'].map((kind) => `${kind}-src data: blob:`),
].join('; ');

const UNPACK = `
  const app = document.getElementById('app');
  try {
    const bytes = Uint8Array.from(atob(document.getElementById('program').textContent), (c) => c.charCodeAt(0));
    const code = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'))).text();
    app.replaceChildren();
    document.body.append(Object.assign(document.createElement('script'), { type: 'module', textContent: code }));
  } catch {
    app.textContent = 'This rig could not start. The file is incomplete, or this browser is too old.';
  }
`;

/** Until the program runs, and wherever it cannot, as in a mail program's preview, the page says what it is. */
export function standalonePage(program: Program, { title, description = '', link, site = '' }: PageContents): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<meta name="color-scheme" content="dark light">
<meta name="rigwright-local">
<title>${escapeHtml(title)}</title>
</head>
<body>
<div id="app" style="font-family: var(--font, system-ui)">
<h1>${escapeHtml(title)}</h1>
<p>${escapeHtml(description)}</p>
<p>Starting… If nothing happens, open this file in a browser that has JavaScript turned on.</p>
</div>
<script type="module">${UNPACK}</script>
<script type="text/plain" id="shared-rig" data-site="${escapeHtml(site)}">${escapeHtml(link)}</script>
<pre hidden id="licenses">${escapeHtml(program.licenses)}</pre>
<script type="text/plain" id="program">${escapeHtml(program.code)}</script>
</body>
</html>
`;
}

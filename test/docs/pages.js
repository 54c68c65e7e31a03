// The README and the manual's pages, taken apart.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export const root = join(import.meta.dirname, '../..');

const FENCE = /^```(\w*)\n(.*?)^```/gms;

function read(path) {
  const text = readFileSync(join(root, path), 'utf8');
  const snippets = [...text.matchAll(FENCE)].map(([, language, code]) => ({ path, language, code }));
  return { path, text, snippets, prose: text.replace(FENCE, '') };
}

const manual = readdirSync(join(root, 'docs')).filter((name) => name.endsWith('.md'));
export const PAGES = ['README.md', ...manual.map((name) => `docs/${name}`)].map(read);

export const snippetsIn = (language) =>
  PAGES.flatMap(({ snippets }) => snippets).filter((snippet) => snippet.language === language);

// Whatever the manual points at is there: pages, headings, pictures, source files and npm scripts.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, test } from 'vitest';
import { PAGES, root } from './pages.js';

const { scripts } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const exists = (path) => existsSync(join(root, path));
const found = (text, pattern) => [...text.matchAll(pattern)].map(([, first]) => first);

function linksOf({ path, prose }) {
  return found(prose.replace(/`[^`\n]*`/g, ''), /\]\(([^)]*)\)/g)
    .filter((link) => !/^https?:/.test(link))
    .map((link) => {
      const [file, anchor] = link.split('#');
      return { link, anchor, file: file ? posix.join(posix.dirname(path), file) : path };
    });
}

/** As GitHub makes them. */
const anchorsOf = ({ prose }) =>
  found(prose, /^#+ (.*)/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );

function resolves({ file, anchor }) {
  const page = PAGES.find(({ path }) => path === file);
  return anchor === undefined ? exists(file) : page !== undefined && anchorsOf(page).includes(anchor);
}

test.each(PAGES)('all that $path points at is there', (page) => {
  const sources = found(page.prose, /`((?:engine|nodes|threejs|editor|cli|examples|test|docs|\.\w+)\/[\w./-]*)`/g);
  expect({
    links: linksOf(page).flatMap((link) => (resolves(link) ? [] : link.link)),
    // A name in capitals stands for any.
    sources: sources.filter((path) => !/[A-Z]{3}/.test(path) && !exists(path)),
    scripts: found(page.text, /npm run ([\w:]+)/g).filter((name) => !(name in scripts)),
    benchmarks: found(page.text, /npm run bench ([a-z][a-z-]*)/g).filter(
      (name) => !exists(`test/bench/${name}.bench.js`),
    ),
  }).toEqual({ links: [], sources: [], scripts: [], benchmarks: [] });
});

test('the README leads to every page', () => {
  const [readme, ...manual] = PAGES;
  const linked = linksOf(readme).map(({ file }) => file);
  expect(manual.map(({ path }) => path).filter((path) => !linked.includes(path))).toEqual([]);
});

test('every picture is shown, and is one that `npm run pictures` remakes', () => {
  const pictures = readdirSync(join(root, 'docs/pictures')).sort();
  const shown = PAGES.flatMap(linksOf).flatMap(({ file }) => found(file, /^docs\/pictures\/(.+)/g));
  const taken = ['first-rig.spec.js', 'manual.pictures.js'].flatMap((file) =>
    found(readFileSync(join(root, 'test/browser', file), 'utf8'), /\bpicture\('([\w-]+)'/g),
  );
  expect([...new Set(shown)].sort()).toEqual(pictures);
  expect(taken.map((name) => `${name}.webp`).sort()).toEqual(pictures);
});

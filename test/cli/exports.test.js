// The package's exports are kept for ever. After a change that is meant, update the snapshots with `vitest -u`.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import ts from 'typescript';
import { beforeAll, expect, test } from 'vitest';
import { manifest, root } from './installed.js';

const ENTRIES = { '.': 'rigwright', './three': 'three', './engine': 'engine' };
const typesOf = (entry) => join(root, manifest.exports[entry].types);
const printer = ts.createPrinter({ removeComments: true });

let checker, program;
beforeAll(() => {
  const options = { module: ts.ModuleKind.NodeNext, types: [], lib: ['lib.es2022.d.ts'] };
  program = ts.createProgram(Object.keys(ENTRIES).map(typesOf), options);
  checker = program.getTypeChecker();
});

const resolved = (symbol) => (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol);
const exportsOf = (entry) =>
  checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(typesOf(entry)))).map(resolved);
const isOurs = (node) => node.getSourceFile().fileName.includes('/dist/types/');

/** The declarations of an entry's exports, and of all the package's own types that they lead to. */
function surfaceOf(entry) {
  const symbols = new Set(exportsOf(entry));
  function visit(node) {
    const name = ts.isTypeReferenceNode(node)
      ? node.typeName
      : ts.isTypeQueryNode(node)
        ? node.exprName
        : ts.isExpressionWithTypeArguments(node)
          ? node.expression
          : ts.isImportTypeNode(node) && node.qualifier;
    const symbol = name && resolved(checker.getSymbolAtLocation(name));
    if (symbol && !(symbol.flags & ts.SymbolFlags.TypeParameter) && symbol.declarations?.every(isOurs))
      symbols.add(symbol);
    ts.forEachChild(node, visit);
  }
  for (const symbol of symbols) symbol.declarations.forEach(visit);
  return [...symbols].sort((a, b) => (a.name < b.name ? -1 : 1)).flatMap((symbol) => symbol.declarations);
}

test('the package has these entries and no others', () => {
  expect(Object.keys(manifest.exports)).toEqual([...Object.keys(ENTRIES), './package.json']);
});

test.each(Object.entries(ENTRIES))('%s exports what it always has', async (entry, name) => {
  const values = Object.keys(await import(pathToFileURL(join(root, manifest.exports[entry].default)))).sort();
  const declared = exportsOf(entry);
  const names = (isValue) =>
    declared
      .filter(({ flags }) => Boolean(flags & ts.SymbolFlags.Value) === isValue)
      .map((symbol) => symbol.name)
      .sort();
  expect(values).toEqual(names(true));
  const ofMain = entry === '.' ? [] : surfaceOf('.');
  const texts = surfaceOf(entry)
    .filter((node) => !ofMain.includes(node))
    .map((node) =>
      printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile()).replace(/^(export )?(declare )?/, ''),
    );
  const text = [`Values: ${values.join(', ')}\nTypes: ${names(false).join(', ')}`, ...texts].join('\n\n');
  await expect(`${text}\n`).toMatchFileSnapshot(`exports/${name}.txt`);
});

test.each(Object.keys(ENTRIES))('every export of %s has a doc comment', (entry) => {
  const bare = exportsOf(entry).filter((symbol) => symbol.getDocumentationComment(checker).length === 0);
  expect(bare.map(({ name }) => name)).toEqual([]);
});

test('no public type leads into the document, the engine or any other inside', () => {
  const declarations = Object.keys(ENTRIES).flatMap(surfaceOf);
  const files = new Set(declarations.map((node) => node.getSourceFile().fileName.split('/dist/types/')[1]));
  expect([...files].map((file) => file.replace('.d.ts', '')).sort()).toEqual([
    'engine/public/plain-joints',
    'engine/public/types',
    'engine/public/world',
    'nodes/index',
    'nodes/problem',
    'nodes/public-rig',
    'nodes/simulation/rig-simulation',
    'threejs/characters/ragdoll',
    'threejs/game/load-rig',
    'threejs/game/loaded-rig',
  ]);
});

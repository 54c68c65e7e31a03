import Ajv from 'ajv';
import { expect, test } from 'vitest';
import { removeNodes } from '../../../nodes/document/edits.ts';
import { mergeRigs } from '../../../nodes/document/merge.ts';
import { setWatched } from '../../../nodes/document/watching.ts';
import { parseRig } from '../../../nodes/file/parse.ts';
import { rigSchema } from '../../../nodes/file/schema.ts';
import { stringifyRig } from '../../../nodes/file/stringify.ts';

const NODES = ['body', 'hinge', 'chain'].map((type) => ({ id: type, type }));
const read = (keys) => parseRig(JSON.stringify({ format: 'rigwright', version: 1, nodes: NODES, ...keys }));
const WATCHED = {
  plots: ['hinge.force', 'energy', 'chain/pin-2.gap'],
  trails: [{ body: 'body', point: [0, -0.5, 0] }],
};

test('plots and trails are saved in their order, one plot a line, as the schema has them', () => {
  const text = stringifyRig(read(WATCHED).rig);
  expect(parseRig(text)).toMatchObject({ rig: WATCHED, problems: [] });
  expect(text).toContain('"plots": [\n    "hinge.force",\n    "energy",\n');
  expect(new Ajv().validate(rigSchema(), JSON.parse(text))).toBe(true);
});

test('as typed by hand, they read like clean ones', () => {
  const { rig, problems } = read({ Plots: [' Hinge . force', 'Energy', 'hinge.force'], TRAILS: 'Body' });
  expect(problems).toEqual([]);
  expect(rig).toMatchObject({ plots: ['hinge.force', 'energy'], trails: [{ body: 'body', point: [0, 0, 0] }] });
});

test('one of nothing in the rig gets a warning, and is kept aside', () => {
  const { rig, problems } = read({ plots: ['hinj.force', 'hinge', 7, 'hinge.gap'], trails: [{ point: [1, 2, 3] }] });
  expect(problems.map(({ severity }) => severity)).toEqual(Array(4).fill('warning'));
  expect(rig.plots).toEqual(['hinge.gap']);
  expect(stringifyRig(rig)).toContain('hinj.force');
});

test('they go with their nodes', () => {
  const left = removeNodes(read(WATCHED).rig, ['chain', 'body']);
  expect(left.plots).toEqual(['hinge.force', 'energy']);
  expect(left).not.toHaveProperty('trails');
});

test('two people can add and remove plots at once', () => {
  const { rig } = read(WATCHED);
  const ours = setWatched(rig, { plots: [...rig.plots, 'body.speed'] });
  const theirs = setWatched(rig, { plots: ['hinge.force', 'hinge.gap'], trails: [] });
  const merged = mergeRigs(rig, ours, theirs);
  expect(merged.plots).toEqual(['hinge.force', 'body.speed', 'hinge.gap']);
  expect(merged).not.toHaveProperty('trails');
});

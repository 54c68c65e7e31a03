import { readdirSync, readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fromBase62, toBase62 } from '../../../nodes/link/base62.ts';
import { fragmentOf, packRig, readLink, withoutModels } from '../../../nodes/link/link.ts';
import { forEditor, targetOf } from '../../../nodes/link/target.ts';
import { parseRig, simulate, stringifyRig } from '../../../nodes/index.ts';
import { doorFile, doorText } from '../file/door.js';

/** Someone has this link in an old message. Never change it to make a test pass. */
const FROZEN = readFileSync(new URL('version-1-link.txt', import.meta.url), 'utf8').trim();
const [SITE, DIGITS] = FROZEN.split('#rig1.');
const frozen = await readLink(FROZEN);
const SEEDED = { seed: 9, numRuns: 300 };

const sentAndOpened = async (rig) => parseRig((await readLink(fragmentOf('editor', await packRig(rig)))).source).rig;

/** A link around any stream, written without the product's compressor. */
function linkAround(stream) {
  const length = Buffer.alloc(5);
  length.writeUInt32BE(stream.length, 1);
  return `${SITE}#rig1.${toBase62(length)}${toBase62(stream)}`;
}

function bodiesAfter(rig, steps) {
  const simulation = simulate(rig);
  for (let i = 0; i < steps; i++) simulation.step();
  return simulation.bodies();
}

test('a link of version 1 opens as it always did', () => {
  expect(frozen.notes).toEqual({ modelsLeftOut: 1, view: 'front', follow: 'door' });
  const camera = { position: [2, 2, 4], target: [0, 1, 0] };
  expect(JSON.parse(frozen.source)).toEqual({ ...doorFile(), description: 'Push it.', camera });
  expect(parseRig(frozen.source).problems).toEqual([]);
});

test('every example arrives whole, in letters and digits alone', async () => {
  const folder = new URL('../../../examples/', import.meta.url);
  const names = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.rig.json'));
  expect(names.length).toBeGreaterThan(40);
  for (const name of names) {
    const { rig } = parseRig(readFileSync(new URL(name, folder)));
    expect(await packRig(rig)).toMatch(/^[A-Za-z\d]+$/);
    expect(stringifyRig(await sentAndOpened(rig)), name).toBe(stringifyRig(rig));
  }
});

test('a lesson, a recording, a model and keys of a later release all travel', async () => {
  const extras = {
    steps: [{ id: 'push', text: 'Push the door.', checks: [{ kind: 'dragged' }] }],
    recording: { rate: 60, steps: 30, actions: [{ step: 3, type: 'key', code: 'KeyA', down: true }] },
    assets: { oak: { data: 'Z2xURg==' } },
    later: { key: [1, 2] },
  };
  const rig = await sentAndOpened(parseRig(doorText((file) => Object.assign(file, extras))).rig);
  expect([rig.steps.length, rig.recording.actions.length]).toEqual([1, 1]);
  expect(JSON.parse(stringifyRig(rig))).toMatchObject(extras);
});

test('without its models, and with its nodes in the file’s order, a rig moves with the same bits', async () => {
  const nodes = [
    { id: 'z-hero', type: 'ragdoll', params: { model: 'hero', position: [0, 0.2, 0] } },
    { id: 'world', type: 'world', params: { ground: true } },
    { id: 'crate', type: 'body', params: { model: 'crate', position: [0.1, 2.3, 0.05], velocity: [0, -3, 0] } },
    { id: 'ball', type: 'body', params: { shape: 'sphere', position: [0.6, 1, 0], velocity: [-4, 0, 0] } },
  ];
  const assets = { hero: { data: 'Z2xURg==', bones: { head: 'Head' } }, crate: { data: 'AAAA' } };
  const { rig } = parseRig(JSON.stringify({ format: 'rigwright', version: 1, nodes, assets }));
  const bare = await sentAndOpened(withoutModels(rig));
  expect([rig.assets.size, bare.assets]).toEqual([2, undefined]);
  expect(simulate(bare).problems).toEqual([]);
  const byId = (bodies) => Object.fromEntries(bodies.map((body) => [body.id, body]));
  expect(byId(bodiesAfter(bare, 40))).toEqual(byId(bodiesAfter(rig, 40)));
  expect(bodiesAfter(bare, 40)).not.toEqual(bodiesAfter(bare, 0));
});

const wrapped = (separator) => `${SITE}#rig1.${DIGITS.match(/.{1,60}/g).join(separator)}`;

test.each([
  ['a full stop after it', `${FROZEN}.`],
  ['a sentence around it', `Look at #this (${FROZEN}), and push the door 2 times`],
  ['Markdown', `[my door](${FROZEN})`],
  ['angle brackets', `<${FROZEN}>`],
  ['line breaks', wrapped('\r\n')],
  ['the marks of a reply', wrapped('\n> > ')],
  ['those marks, pasted into an address bar', wrapped('%20%3E%20')],
  ['those marks, in HTML', wrapped('<br>&gt;&nbsp;')],
  ['quoted-printable breaks', wrapped('=\r\n')],
  ['soft hyphens and zero-width spaces', wrapped('\u00ad\u200b')],
  ['those, escaped', wrapped('%E2%80%8B')],
  ['tracking before the fragment', FROZEN.replace('#', '?utm_source=chat&fbclid=a1#')],
  ['tracking after it', `${FROZEN}?utm_source=chat`],
  ['a mail filter’s wrapping', `https://filter.example/?url=${encodeURIComponent(FROZEN)}&data=05`],
  ['two such wrappings', encodeURIComponent(encodeURIComponent(wrapped(' ')))],
])('a link survives %s', async (_name, text) => {
  expect(await readLink(text)).toEqual(frozen);
});

test('a link says whether it is for the player, which can pass it on to the editor', () => {
  expect([FROZEN, '#play1.0', '#rigging', ''].map(targetOf)).toEqual(['editor', 'player', undefined, undefined]);
  expect(forEditor(FROZEN.replace('#rig', '#play'))).toBe(FROZEN);
});

describe('refuses, with the cause', () => {
  test('a link cut off anywhere', async () => {
    for (let kept = 0; kept < DIGITS.length; kept++) {
      expect((await readLink(`${SITE}#rig1.${DIGITS.slice(0, kept)}`)).refusal).toMatch(/cut short/);
    }
    expect((await readLink(`#rig1.${DIGITS.slice(0, 100)}…`)).refusal).toContain(`100 of the rig’s ${DIGITS.length}`);
  });

  test.each([
    ['no rig', SITE, /holds no rig/],
    ['a later version', FROZEN.replace('rig1', 'rig2'), /version 2.*update/],
    ['lost capitals', FROZEN.toLowerCase(), /changed or lost|cut short/],
    ['a swap', FROZEN.slice(0, 200) + FROZEN.slice(207, 214) + FROZEN.slice(200, 207) + FROZEN.slice(214), /changed/],
    ['no notes', linkAround(deflateSync(doorText())), /changed/],
  ])('%s', async (_name, text, cause) => {
    expect((await readLink(text)).refusal).toMatch(cause);
  });

  test('what expands past the limit, without expanding the rest', async () => {
    // The checksum at its end is spoilt, which only a reader that went on would find.
    const stream = deflateSync(Buffer.alloc(70_000_000, ' '), { level: 1 });
    stream[stream.length - 1] ^= 1;
    expect((await readLink(linkAround(stream))).refusal).toMatch(/more than 50 MB/);
  });

  test('to pack a rig that could not be opened again', async () => {
    const rig = { ...parseRig(doorText()).rig, description: 'x'.repeat(50_000_000) };
    await expect(packRig(rig)).rejects.toThrow(/over 50 MB/);
  });

  test('nesting past the limit, as in a file', async () => {
    const { source } = await readLink(linkAround(deflateSync(`{}\n${'['.repeat(100_000)}`)));
    expect(parseRig(source).problems[0].message).toMatch(/nested more than 100/);
  });
});

describe('fuzzing', () => {
  test('base 62 gives any bytes back', () => {
    const roundTrip = (bytes) => void expect(fromBase62(toBase62(bytes)).subarray(0, bytes.length)).toEqual(bytes);
    fc.assert(fc.property(fc.uint8Array(), roundTrip), SEEDED);
  });

  test('a mangled link is refused or read rightly, never misread', async () => {
    const slip = fc.tuple(fc.nat(DIGITS.length), fc.nat(8), fc.string({ maxLength: 8 }));
    const check = async (slips) => {
      const digits = slips.reduce((text, [at, lost, put]) => text.slice(0, at) + put + text.slice(at + lost), DIGITS);
      const read = await readLink(`#rig1.${digits}`);
      if (!read.refusal) expect(read).toEqual(frozen);
    };
    await fc.assert(fc.asyncProperty(fc.array(slip, { minLength: 1, maxLength: 3 }), check), SEEDED);
  });

  test('any text, any stream and any notes give a refusal or sound notes', async () => {
    const notes = fc.dictionary(fc.constantFrom('view', 'follow', 'modelsLeftOut', '__proto__'), fc.jsonValue());
    const links = fc.oneof(
      fc.string({ unit: 'binary' }).map((text) => `#rig1.${text}`),
      fc.uint8Array().map(linkAround),
      fc.uint8Array().map((bytes) => linkAround(deflateSync(bytes))),
      fc.oneof(notes, fc.jsonValue()).map((json) => linkAround(deflateSync(`${JSON.stringify(json)}\n{}`))),
    );
    const check = async (link) => {
      const { refusal, notes: read } = await readLink(link);
      if (refusal) return;
      expect([undefined, 'front', 'side', 'top']).toContain(read.view);
      expect([typeof (read.follow ?? ''), typeof (read.modelsLeftOut ?? 0)]).toEqual(['string', 'number']);
    };
    await fc.assert(fc.asyncProperty(links, check), SEEDED);
  });
});

import { describe, expect, test } from 'vitest';
import { migrate } from '../../../nodes/file/migrations.ts';
import { parseRig } from '../../../nodes/file/parse.ts';
import { stringifyRig } from '../../../nodes/file/stringify.ts';
import { doorFile, doorText } from './door.js';

const clean = doorText();
const utf16 = (text) => Buffer.from(text, 'utf16le');
const lineOf = (text, part) => text.slice(0, text.lastIndexOf(part)).split('\n').length;
const saved = (text) => JSON.parse(stringifyRig(parseRig(text).rig));

describe('reads like the clean file', () => {
  test.each(
    Object.entries({
      'UTF-8 bytes': Buffer.from(clean),
      'an ArrayBuffer': new TextEncoder().encode(clean).buffer,
      'a byte order mark': Buffer.from(`\uFEFF${clean}`),
      'two byte order marks': `\uFEFF\uFEFF${clean}`,
      'UTF-16 LE': utf16(`\uFEFF${clean}`),
      'UTF-16 BE': utf16(`\uFEFF${clean}`).swap16(),
      'UTF-16 LE without a mark': utf16(clean),
      'UTF-16 BE without a mark': utf16(clean).swap16(),
      CRLF: clean.replaceAll('\n', '\r\n'),
      'CR alone': clean.replaceAll('\n', '\r'),
      'padding at the end': `${clean}\r\n\x1a\0\0`,
      'no-break spaces': clean.replaceAll('  ', '\u00A0\u00A0').replaceAll(': ', ':\u00A0'),
      'trailing commas': clean.replace(/(?<=[\d"\]}])\n(?= *[\]}])/g, ',\n'),
      'keys in capitals': clean.replace(/"(format|version|nodes|id|type|params|from|to)"/g, (key) => key.toUpperCase()),
      'the format in capitals': doorText((file) => (file.format = 'Rigwright')),
      'a type in capitals': clean.replace('"hinge"', '"Hinge"'),
      'a parameter in capitals': clean.replace('"mass"', '"MASS"'),
      'sockets in capitals': clean.replace('door.body', 'door.Body').replace('pivot.b', 'pivot.B'),
      'a version in quotes': doorText((file) => (file.version = '1')),
      'an id in another case': doorText((file) => (file.wires[0].from = 'Door.body')),
      'spaces around names': doorText((file) => (file.wires[0].to = ' pivot . b ')),
      'layout in quotes': doorText((file) => (file.layout.pivot = ['300', '80,0'])),
      'null for what is absent': doorText((file) => (file.nodes[0].label = file.camera = null)),
      'a key repeated with the same value': clean.replace('"max": 120', '"max": 120, "max": 120'),
    }),
  )('%s', (_name, source) => {
    expect(parseRig(source)).toEqual({ rig: parseRig(clean).rig, problems: [] });
  });

  test('comments, with a warning that saving drops them', () => {
    const { rig, problems } = parseRig(clean.replace('"nodes"', '/* parts */ // all of them\n"nodes"'));
    expect(rig).toEqual(parseRig(clean).rig);
    expect(problems).toEqual([{ severity: 'warning', message: expect.stringMatching(/^Line 5: Comments/) }]);
  });

  test('Windows-1252, with a warning', () => {
    const { rig, problems } = parseRig(
      Buffer.from(
        doorText((file) => (file.name = 'caf\xe9 \x80')),
        'latin1',
      ),
    );
    expect(rig.name).toBe('café €');
    expect(problems[0].message).toMatch(/Windows-1252/);
  });

  test('ASCII in UTF-16 that the caller took for UTF-8', () => {
    const text = doorText((file) => (file.name = 'Door'));
    expect(parseRig(utf16(`\uFEFF${text}`).toString())).toEqual(parseRig(text));
  });

  test('text keeps its tabs and no-break spaces', () => {
    expect(parseRig(clean.replace('Door hinge', 'a\tb\u00A0c')).rig.nodes[1].label).toBe('a\tb\u00A0c');
  });
});

describe('refuses, with the cause', () => {
  test.each([
    ['nothing', ' \n', /empty/],
    ['no text', undefined, /text or the bytes/],
    ['a picture', Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 13, 1]), /not text/],
    ['XML', '<?xml version="1.0"?>', /not a rig file/],
    ['other JSON', '[1, 2]', /not a rig/],
    ['a newer version', doorText((file) => (file.version = 7)), /version 7.*Update/],
    ['a version that is no number', doorText((file) => (file.version = 'one')), /"one"/],
    ['nodes that are no list', doorText((file) => (file.nodes = { door: {} })), /not a list/],
    ['too many bytes', new Uint8Array(50_000_001), /at most 50 MB/],
    ['too many nodes', `{"nodes": [${'{},'.repeat(100_001)}`, /100,000 nodes/],
    ['too much damage', doorText((file) => (file.wires = Array(100_001).fill(7))), /100,000 parts.*not a wire/],
    ['too deep a nesting', '['.repeat(1_000_000), /nested more than 100/],
  ])('%s', (_name, source, cause) => {
    expect(parseRig(source)).toEqual({
      rig: undefined,
      problems: [{ severity: 'error', message: expect.stringMatching(cause) }],
    });
  });

  test.each([
    ['"max": 120,5', /120,5 has a comma/],
    ['"max": .5', /not a number/],
    ['"max": 012', /starts with a zero/],
    ['"max": NaN', /not a number/],
    ['"max": True', /lower case/],
    ['"max": 120 deg', /no unit/],
    ["'max': 120", /kind of quote/],
    ['“max”: 120', /kind of quote/],
    ['max: 120', /double quotes/],
    ['"max" 120', /colon/],
    ['"max": 120 "other": 1', /comma/],
    ['"max": "120', /closing quote/],
    ['"max": "C:\\dir"', /backslash/],
    ['"max": 120, "max": 90', /twice, as 120 and as 90/],
    ['<<<<<<< HEAD', /merge conflict/],
  ])('%s, on its line', (typed, cause) => {
    const { message } = parseRig(clean.replace('"max": 120', typed).replaceAll('\n', '\r\n')).problems[0];
    expect(message).toMatch(new RegExp(`^Line ${lineOf(clean, '"max"')}\\b`));
    expect(message).toMatch(cause);
  });

  test('a file cut off at any byte', () => {
    const bytes = Buffer.from(clean);
    for (let length = 1; length < bytes.length; length++) {
      expect(parseRig(bytes.subarray(0, length)).problems[0].message).toMatch(/^Line \d+.*ends before the rig does/);
    }
  });
});

describe('repairs', () => {
  test('a repeated id, without taking one that comes later', () => {
    const text = doorText((file) => file.nodes.push({ id: 'door', type: 'body' }, { id: 'door-2', type: 'body' }));
    const { rig, problems } = parseRig(text);
    expect(rig.nodes.map((node) => node.id)).toEqual(['door', 'pivot', 'stop', 'door-3', 'door-2']);
    expect(rig.wires).toEqual(doorFile().wires);
    expect(problems).toMatchObject([{ severity: 'warning', node: 'door-3' }]);
    expect(problems[0].message).toContain(`Line ${lineOf(text, '"id": "door",') - 1}: Two nodes`);
  });

  test.each(['front door', 'front.door', 'front/door'])('the id "%s", with its wires and layout', (id) => {
    const { rig } = parseRig(clean.replaceAll('"door', `"${id}`));
    expect(rig.nodes[0].id).toBe('front-door');
    expect(rig.wires[0].from).toBe('front-door.body');
    expect(rig.layout.get('front-door')).toEqual([0, 0]);
  });

  test('a missing id, and a wire listed twice', () => {
    const { rig, problems } = parseRig(
      doorText((file) => file.nodes.push({ type: 'motor' }) && file.wires.push(file.wires[0])),
    );
    expect(rig.nodes[3].id).toBe('motor');
    expect(rig.wires).toHaveLength(2);
    expect(problems).toHaveLength(2);
  });

  test('no wire whose id fits two nodes but for its case', () => {
    const text = doorText(
      (file) => file.nodes.push({ id: 'DOOR', type: 'body' }) && (file.wires[0].from = 'Door.body'),
    );
    expect(parseRig(text).rig.wires[0].from).toBe('Door.body');
  });
});

describe('loses nothing', () => {
  test('unknown keys at every level', () => {
    const text = doorText((file) => {
      file.cards = { door: { collapsed: true } };
      file.annotations = [{ id: 'note', kind: 'note', text: 'Hi', position: [0, 0], size: [9, 9] }];
      file.camera = { position: [1, 2, 3], target: [0, 0, 0] };
      const places = [file, file.nodes[0], file.wires[0], file.cards.door, file.annotations[0], file.camera];
      for (const place of places) place.later = { list: [1, { a: null }] };
      file.$schema = './rig.schema.json';
    });
    expect(saved(text)).toEqual(JSON.parse(text));
    expect(parseRig(text).problems.map((problem) => problem.severity)).toEqual(Array(6).fill('warning'));
  });

  test('parts that cannot be read', () => {
    const text = doorText((file) => {
      file.nodes.push({ id: 'typeless', params: { mass: 3 } });
      file.wires.push({ from: 'door.body' });
    });
    expect(parseRig(text).problems).toMatchObject([
      { severity: 'error', message: expect.stringMatching(/^Line \d+: Node "typeless" has no "type"/) },
      { severity: 'error', message: expect.stringMatching(/not a wire/) },
    ]);
    expect(saved(text).unreadable).toEqual([
      { at: 'nodes/3', value: { id: 'typeless', params: { mass: 3 } } },
      { at: 'wires/2', value: { from: 'door.body' } },
    ]);
  });

  test('a number too large to hold does not become "none"', () => {
    expect(saved(clean.replace('120', '1e999')).nodes[2].params.max).toBe('1e999');
  });

  test('names that JavaScript objects already have', () => {
    const text = clean.replaceAll('"door', '"__proto__').replace('"mass"', '"__proto__"');
    expect(saved(text)).toEqual(JSON.parse(text));
    expect(Object.getPrototypeOf(parseRig(text).rig.nodes[0].params)).toBe(Object.prototype);
  });
});

test('a flood of mistakes is cut short, and hides no error', () => {
  const text = doorText((file) => {
    for (let i = 0; i < 500; i++) file.nodes.push({ type: 'body' });
    file.wires.push(7);
  });
  const { problems } = parseRig(text);
  expect(problems).toHaveLength(102);
  expect(problems.filter((problem) => problem.severity === 'error')).toHaveLength(1);
  expect(problems.at(-1).message).toMatch(/400 more warnings/);
});

test('a file passes through each migration after its version, in order', () => {
  const steps = ['1→2', '2→3'].map((step) => (file) => ({ passed: [...file.passed, step] }));
  expect([1, 2, 3].map((version) => migrate({ passed: [] }, version, steps).passed)).toEqual([
    ['1→2', '2→3'],
    ['2→3'],
    [],
  ]);
});

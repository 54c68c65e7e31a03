import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isValidId } from '../../../nodes/document/ids.ts';
import { parseRig } from '../../../nodes/file/parse.ts';
import { stringifyRig } from '../../../nodes/file/stringify.ts';
import { doorText } from './door.js';

const RUNS = { seed: 20_19, numRuns: 2000 };

const whole = doorText((file) => {
  file.cards = { door: { collapsed: true, inputs: ['mass'] } };
  file.annotations = [{ id: 'note', kind: 'note', text: 'Hi', position: [0, 0], size: [9, 9] }];
  file.camera = { position: [1, 2, 3], target: [0, 0, 0] };
});

/** Either the source is refused for a stated cause, or it gives a sound rig whose saved text is stable. */
function expectSoundReading(source) {
  const { rig, problems } = parseRig(source);
  if (!rig) {
    expect(problems).toEqual([{ severity: 'error', message: expect.not.stringContaining('could not be read') }]);
    return;
  }
  const ids = rig.nodes.map((node) => node.id);
  expect(new Set(ids.filter(isValidId)).size).toBe(ids.length);
  const saved = stringifyRig(rig);
  expect(JSON.parse(saved).nodes).toHaveLength(ids.length);
  expect(stringifyRig(parseRig(saved).rig)).toBe(saved);
}

test('any bytes', () => {
  fc.assert(fc.property(fc.uint8Array(), expectSoundReading), RUNS);
});

test('a rig with slips of the keyboard', () => {
  const typed = fc.string({ unit: fc.constantFrom(...'{}[]",:./*\\-e09aZ \n\0\u00A0é'), maxLength: 3 });
  const slips = fc.array(fc.tuple(fc.noBias(fc.nat(whole.length)), fc.nat(4), typed), { minLength: 1, maxLength: 3 });
  const slip = (text, [at, erased, added]) => text.slice(0, at) + added + text.slice(at + erased);
  fc.assert(
    fc.property(slips, (list) => expectSoundReading(list.reduce(slip, whole))),
    RUNS,
  );
});

test('a rig with any value in any place', () => {
  const containers = (value) =>
    typeof value === 'object' && value ? [value, ...Object.values(value).flatMap(containers)] : [];
  const name = fc.constantFrom(
    'ID',
    'id',
    'Type',
    'Name',
    'params',
    'unreadable',
    'unknown',
    '__proto__',
    'door',
    'Door',
    'a b',
    '',
  );
  const changes = fc.array(
    fc.tuple(fc.nat(), fc.oneof(fc.nat(), name), fc.oneof(fc.jsonValue({ maxDepth: 2 }), name)),
    { minLength: 1, maxLength: 4 },
  );
  fc.assert(
    fc.property(changes, (list) => {
      const file = JSON.parse(whole);
      const places = containers(file);
      for (const [where, which, value] of list) {
        const place = places[where % places.length];
        const key = typeof which === 'string' ? which : Object.keys(place)[which % Object.keys(place).length];
        Object.defineProperty(place, key, { value, enumerable: true, configurable: true });
      }
      expectSoundReading(JSON.stringify(file));
    }),
    RUNS,
  );
});

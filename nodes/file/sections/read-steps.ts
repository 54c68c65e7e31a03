// Reads a lesson's steps. They have no effect on the run, so a mistake here is never more than a warning.
import { idSource } from '../../document/ids.ts';
import { isJsonArray, isJsonObject } from '../../document/json.ts';
import type { Json } from '../../document/rig.ts';
import { CHECK_KINDS, STEP_TEXTS, type Check, type CheckKind, type Step } from '../../document/step.ts';
import { Fields, LIST, peek, readNumber, TEXT, type Form } from '../fields.ts';
import type { Findings, Path } from '../findings.ts';

const NUMBER: Form<number> = { name: 'a number', read: readNumber };
const NAME: Form<string> = { name: 'a name', read: (value) => TEXT.read(value)?.trim() };

function oneOf<Word extends string>(words: readonly Word[]): Form<Word> {
  return {
    name: `one of ${words.join(', ')}`,
    read: (value) => words.find((word) => word === NAME.read(value)?.toLowerCase()),
  };
}

const KIND = oneOf(Object.keys(CHECK_KINDS) as CheckKind[]);

/** In the order of the file. */
export const CHECK_FORMS: { readonly [Key in Exclude<keyof Check, 'unknown'>]-?: Form<NonNullable<Check[Key]>> } = {
  kind: KIND,
  text: TEXT,
  from: NAME,
  node: NAME,
  socket: NAME,
  axis: oneOf(['x', 'y', 'z']),
  command: NAME,
  choices: {
    name: 'a list of answers',
    read: (value) =>
      isJsonArray(value) && value.every((item) => typeof item !== 'object') ? value.map(String) : undefined,
  },
  is: { name: 'text, true or false', read: (value) => (typeof value === 'boolean' ? value : TEXT.read(value)) },
  min: NUMBER,
  max: NUMBER,
  unit: NAME,
  hold: NUMBER,
};

const given = (entries: (readonly [string, unknown])[]) =>
  Object.fromEntries(entries.filter(([, value]) => value !== undefined));

function readCheck(value: Json, subject: string, path: Path, findings: Findings): Check[] {
  const kind = peek(value, 'kind', KIND);
  const lacking = kind && CHECK_KINDS[kind].find((key) => peek<unknown>(value, key, CHECK_FORMS[key]) === undefined);
  if (!kind || lacking || !isJsonObject(value)) {
    const key = lacking ?? 'kind';
    findings.setAside(
      'warning',
      `A check of ${subject} needs "${key}". Make it ${CHECK_FORMS[key].name}.`,
      value,
      path,
    );
    return [];
  }
  const fields = new Fields(value, `a check of ${subject}`, path, findings);
  const known = Object.entries(CHECK_FORMS).map(([key, form]) => [key, fields.take<unknown>(key, form)] as const);
  return [{ ...given(known), kind, ...fields.rest() }];
}

export function readSteps(list: readonly Json[], findings: Findings): Step[] {
  const freshId = idSource([]);
  return list.flatMap((value, index) => {
    const [subject, path] = [`step ${index + 1}`, ['steps', index]];
    if (!isJsonObject(value)) {
      const message = `Step ${index + 1} is not an object. Write it like { "task": "Pull the bob", "checks": [] }.`;
      findings.setAside('warning', message, value, path);
      return [];
    }
    const fields = new Fields(value, subject, path, findings);
    const id = freshId(fields.take('id', NAME) || 'step');
    const texts = given(STEP_TEXTS.map((key) => [key, fields.take(key, TEXT) || undefined]));
    const checks = (fields.take('checks', LIST) ?? []).flatMap((check, place) =>
      readCheck(check, subject, [...path, 'checks', place], findings),
    );
    return [{ id, ...texts, checks, ...fields.rest() }];
  });
}

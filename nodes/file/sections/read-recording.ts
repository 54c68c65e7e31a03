// Reads recorded input. Whether an action suits the rig shows only when it is played.
import { isJsonObject } from '../../document/json.ts';
import type { Json, JsonObject } from '../../document/rig.ts';
import type { Action, RecordedAction, Recording } from '../../recording/recording.ts';
import { quote } from '../../values/names.ts';
import { Fields, FLAG, type Form, LIST, peek, readNumber, TEXT, TRIPLE } from '../fields.ts';
import type { Findings, Path } from '../findings.ts';

const USUAL_RATE = 60;

const numberThat = (name: string, fits: (number: number) => boolean): Form<number> => ({
  name,
  read(value) {
    const number = readNumber(value);
    return number !== undefined && fits(number) ? number : undefined;
  },
});

const NUMBER = numberThat('a number', () => true);
const COUNT = numberThat('a whole number of 0 or more', (number) => Number.isSafeInteger(number) && number >= 0);
const RATE = numberThat('a number of steps a second, like 60', (number) => number >= 1);
const NAME: Form<string> = { name: 'a name', read: (value) => TEXT.read(value)?.trim() || undefined };
const VALUE: Form<Json> = {
  name: 'a number, a word, true, false or three numbers',
  read: (value) => (typeof value === 'object' ? TRIPLE.read(value) : value),
};

/** The keys of each type of action, in the order in which they are saved. Only `pad` may be left out. */
export const ACTION_KEYS: Readonly<Record<Action['type'], Readonly<Record<string, Form<Json>>>>> = {
  key: { code: NAME, down: FLAG },
  button: { node: NAME, down: FLAG },
  knob: { node: NAME, value: NUMBER },
  gamepad: { control: NAME, value: NUMBER, pad: COUNT },
  pointer: { origin: TRIPLE, direction: TRIPLE, down: FLAG },
  grab: { body: NAME, point: TRIPLE },
  move: { point: TRIPLE },
  release: {},
  trigger: { address: NAME },
  set: { address: NAME, value: VALUE },
};

/** Why an action cannot be read, if it cannot. */
function faultOf(action: Json, type: string): string | undefined {
  if (!isJsonObject(action))
    return 'is not an object. Write it like { "step": 30, "type": "key", "code": "Space", "down": true }.';
  if (!Object.hasOwn(ACTION_KEYS, type))
    return `has the type ${quote(type)}. Use one of ${Object.keys(ACTION_KEYS).join(', ')}.`;
  const keys = Object.entries({ step: COUNT, ...ACTION_KEYS[type as Action['type']] });
  const missing = keys.find(([key, form]) => key !== 'pad' && peek(action, key, form) === undefined);
  return missing && `needs "${missing[0]}": ${missing[1].name}.`;
}

function readAction(action: Json, path: Path, findings: Findings): RecordedAction[] {
  const type = peek(action, 'type', NAME)?.toLowerCase() ?? '';
  const fault = faultOf(action, type);
  if (fault) {
    findings.setAside('error', `A recorded action ${fault}`, action, path);
    return [];
  }
  const fields = new Fields(action as JsonObject, 'a recorded action', path, findings);
  const keys = Object.entries({ step: COUNT, type: NAME, ...ACTION_KEYS[type as Action['type']] });
  const values = keys.map(([key, form]) => [key, fields.take<Json>(key, form)]);
  const given = Object.fromEntries(values.filter(([, value]) => value !== undefined));
  return [{ ...given, type, ...fields.rest() } as RecordedAction];
}

export function readRecording(object: JsonObject, path: Path, findings: Findings): Recording {
  const fields = new Fields(object, 'the recording', path, findings);
  const rate = fields.take('rate', RATE, 'error') ?? USUAL_RATE;
  const steps = fields.take('steps', COUNT);
  const actions = (fields.take('actions', LIST, 'error') ?? [])
    .flatMap((action, index) => readAction(action, [...path, 'actions', index], findings))
    .sort((a, b) => a.step - b.step);
  return { rate, steps: steps ?? (actions.at(-1)?.step ?? -1) + 1, actions, ...fields.rest() };
}

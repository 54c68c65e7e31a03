import { isJsonObject } from '../document/json.ts';
import type { Problem } from '../problem.ts';
import type { Recording } from '../recording/recording.ts';
import { decode, type RigSource } from './text/decode.ts';
import { LIST, OBJECT, peek } from './fields.ts';
import { Findings } from './findings.ts';
import { Refusal } from './limits.ts';
import { readJson, withPlainSpaces } from './text/read-json.ts';
import { readRecording } from './sections/read-recording.ts';

/** Reads the recording of a rig file, or a file that is a recording and nothing else. Never throws. */
export function parseRecording(source: RigSource): { recording?: Recording; problems: Problem[] } {
  const findings = new Findings();
  try {
    const text = withPlainSpaces(decode(source, findings));
    const file = readJson(text, findings);
    const kept = peek(file, 'recording', OBJECT);
    const object = kept ?? file;
    if (!isJsonObject(object) || !peek(object, 'actions', LIST)) {
      throw new Refusal('It holds no recorded input. Give a rig that has some kept with it, or { "actions": [ ] }.');
    }
    return { recording: readRecording(object, kept ? ['recording'] : [], findings), problems: findings.problems(text) };
  } catch (error) {
    const message = error instanceof Refusal ? error.message : `The file could not be read: ${String(error)}`;
    return { problems: [{ severity: 'error', message }] };
  }
}

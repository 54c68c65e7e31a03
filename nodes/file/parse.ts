import { isValidId } from '../document/ids.ts';
import { isJsonArray, isJsonObject } from '../document/json.ts';
import type { Json, JsonObject, Rig } from '../document/rig.ts';
import type { Problem } from '../problem.ts';
import { quote } from '../values/names.ts';
import { decode, type RigSource } from './text/decode.ts';
import { Fields, type Form, LIST, OBJECT, peek, readNumber, TEXT } from './fields.ts';
import { isLink } from '../link/target.ts';
import { Findings, UNREADABLE } from './findings.ts';
import { Refusal } from './limits.ts';
import { FORMAT_NAME, FORMAT_VERSION, migrate } from './migrations.ts';
import { readAssets } from './sections/read-assets.ts';
import { readNodes, readWires } from './sections/read-graph.ts';
import { readJson, withPlainSpaces } from './text/read-json.ts';
import { readAnnotations, readCamera, readCards, readLayout } from './sections/read-presentation.ts';
import { readRecording } from './sections/read-recording.ts';
import { readWatching } from './sections/read-watching.ts';
import { readSteps } from './sections/read-steps.ts';

export interface ParsedRig {
  /** Undefined when the source is no rig at all. The one problem then says why. */
  readonly rig: Rig | undefined;
  /** What is wrong with the file. What is wrong with values and wiring shows when the rig is simulated. */
  readonly problems: Problem[];
}

const ANYTHING: Form<Json> = { name: 'a value', read: (value) => value };

/** Reads a rig file from its text, or from its bytes in UTF-8 or UTF-16. Never throws. */
export function parseRig(source: RigSource): ParsedRig {
  const findings = new Findings();
  try {
    if (typeof source !== 'string' && typeof source?.byteLength !== 'number') {
      throw new Refusal('parseRig takes the text or the bytes of a rig file. Pass an object through JSON.stringify.');
    }
    const text = withPlainSpaces(decode(source, findings));
    if (isLink(text)) {
      throw new Refusal(
        'This is a link to a rig, and not a rig file. Open it in a browser and save it, or run "rigwright convert LINK NAME.rig.json".',
      );
    }
    const file = requireRigFile(readJson(text, findings));
    const rig = readRig(migrate(file, readVersion(file, findings)), findings);
    return { rig, problems: findings.problems(text) };
  } catch (error) {
    const message = error instanceof Refusal ? error.message : `The file could not be read: ${String(error)}`;
    return { rig: undefined, problems: [{ severity: 'error', message }] };
  }
}

function requireRigFile(json: Json): JsonObject {
  const format = peek(json, 'format', TEXT);
  if (!isJsonObject(json) || format?.trim().toLowerCase() !== FORMAT_NAME) {
    const found = format === undefined ? '' : ` Its "format" is ${quote(format)}.`;
    throw new Refusal(`This is JSON, but not a rig.${found} A rig file starts with { "format": "${FORMAT_NAME}".`);
  }
  const nodes = peek(json, 'nodes', ANYTHING);
  if (nodes !== undefined && !isJsonArray(nodes)) {
    throw new Refusal('"nodes" of the rig is not a list. Write it like [{ "id": "door", "type": "body" }].');
  }
  return json;
}

function readVersion(file: JsonObject, findings: Findings): number {
  const written = peek(file, 'version', ANYTHING);
  if (written === undefined) {
    findings.warn('The file has no "version", so it was read as version 1. Add "version": 1.');
    return 1;
  }
  const version = readNumber(written);
  if (version === undefined || !Number.isInteger(version) || version < 1) {
    throw new Refusal(`The file's "version" is ${quote(written)}. Make it a whole number, such as ${FORMAT_VERSION}.`);
  }
  if (version > FORMAT_VERSION) {
    throw new Refusal(
      `The file is of version ${version}, and this release reads up to version ${FORMAT_VERSION}. Update Rigwright to open it.`,
    );
  }
  return version;
}

function readRig(file: JsonObject, findings: Findings): Rig {
  const fields = new Fields(file, 'the rig', [], findings);
  fields.take('format', TEXT);
  fields.take('version', ANYTHING);
  const graph = readGraph(fields, findings);
  const subrigs = readSubrigs(fields.take('subrigs', OBJECT, 'error') ?? {}, findings);
  const assets = readAssets(fields.take('assets', OBJECT) ?? {}, findings);
  const recorded = fields.take('recording', OBJECT, 'error');
  const recording = recorded && readRecording(recorded, ['recording'], findings);
  const steps = readSteps(fields.take('steps', LIST) ?? [], findings);

  const setAsideEarlier = fields.take(UNREADABLE, LIST) ?? [];
  if (setAsideEarlier.length > 0) {
    const message = `"${UNREADABLE}" holds parts of this rig that could not be read. Mend them and move them back, or delete it.`;
    findings.warn(message, [UNREADABLE]);
  }
  const unreadable = [...setAsideEarlier, ...findings.unreadable];
  const { unknown } = fields.rest((key) => (key === '$schema' ? undefined : 'Check its spelling.'));
  const kept = unreadable.length > 0 ? { ...unknown, [UNREADABLE]: unreadable } : unknown;

  return {
    ...graph,
    ...(subrigs.size > 0 ? { subrigs } : {}),
    ...(assets.size > 0 ? { assets } : {}),
    ...(recording ? { recording } : {}),
    ...(steps.length > 0 ? { steps } : {}),
    ...(kept ? { unknown: kept } : {}),
  };
}

function readSubrigs(object: JsonObject, findings: Findings): Map<string, Rig> {
  const subrigs = new Map<string, Rig>();
  for (const [name, value] of Object.entries(object)) {
    const path = ['subrigs', name];
    if (!isJsonObject(value) || !isValidId(name)) {
      const mend = isValidId(name)
        ? 'is not an object. Write it like { "nodes": [], "wires": [] }.'
        : 'has a name that is no id. Use only letters, digits, _ and -.';
      findings.setAside('error', `The sub-rig ${quote(name)} ${mend}`, value, path);
      continue;
    }
    const fields = new Fields(value, `the sub-rig ${quote(name)}`, [], findings);
    subrigs.set(
      name,
      findings.within(path, () => ({ ...readGraph(fields, findings), ...fields.rest() })),
    );
  }
  return subrigs;
}

/** What a rig and a sub-rig both have. */
function readGraph(fields: Fields, findings: Findings): Rig {
  const name = fields.take('name', TEXT);
  const description = fields.take('description', TEXT);
  const { nodes, resolveId } = readNodes(fields.take('nodes', LIST) ?? [], findings);
  const wires = readWires(fields.take('wires', LIST, 'error') ?? [], nodes, resolveId, findings);
  const layout = readLayout(fields.take('layout', OBJECT) ?? {}, resolveId, findings);
  const cards = readCards(fields.take('cards', OBJECT) ?? {}, resolveId, findings);
  const annotations = readAnnotations(fields.take('annotations', LIST) ?? [], findings);
  const camera = readCamera(fields.take('camera', OBJECT), findings);
  return {
    ...(name ? { name } : {}),
    ...(description ? { description } : {}),
    nodes,
    wires,
    layout,
    cards,
    annotations,
    ...(camera ? { camera } : {}),
    ...readWatching(fields, resolveId, findings),
  };
}

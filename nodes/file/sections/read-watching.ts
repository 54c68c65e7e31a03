// Reads a rig's plots and trails. Neither affects the run, so a mistake here is never more than a warning.
import { ownerOf, splitAddress } from '../../document/address.ts';
import { isJsonArray, isJsonObject } from '../../document/json.ts';
import type { Json, Rig, Trail } from '../../document/rig.ts';
import { ENERGY, trailKey } from '../../document/watching.ts';
import { quote } from '../../values/names.ts';
import { Fields, type Form, peek, TEXT, TRIPLE } from '../fields.ts';
import type { Findings } from '../findings.ts';
import { type IdResolver, resolveAddress } from './read-graph.ts';

/** One item may go without its brackets. */
const ITEMS: Form<readonly Json[]> = { name: 'a list in [ ]', read: (value) => (isJsonArray(value) ? value : [value]) };

function readPlots(items: readonly Json[], resolveId: IdResolver, findings: Findings): string[] {
  const plots = items.flatMap((item, index) => {
    const written = typeof item === 'string' ? item.trim() : '';
    if (written.toLowerCase() === ENERGY) return ENERGY;
    const address = resolveAddress(written, resolveId);
    if (splitAddress(address).socket && resolveId(ownerOf(address)) !== undefined) return address;
    const mend = `Name a node and its reading, like "pivot.force", or write "${ENERGY}".`;
    findings.setAside('warning', `The plot ${quote(item)} is of nothing in this rig. ${mend}`, item, ['plots', index]);
    return [];
  });
  return [...new Set(plots)];
}

function readTrails(items: readonly Json[], resolveId: IdResolver, findings: Findings): Trail[] {
  const trails = items.flatMap((item, index): Trail[] => {
    const path = ['trails', index];
    const body = resolveAddress((typeof item === 'string' ? item : peek(item, 'body', TEXT)) ?? '', resolveId);
    if (resolveId(ownerOf(body)) === undefined) {
      const mend = 'Write a trail like { "body": "bob", "point": [0, 0, 0] }.';
      findings.setAside('warning', `The trail ${quote(item)} is of no body in this rig. ${mend}`, item, path);
      return [];
    }
    const fields = new Fields(isJsonObject(item) ? item : {}, `the trail of ${quote(body)}`, path, findings);
    fields.take('body', TEXT);
    return [{ body, point: fields.take('point', TRIPLE) ?? [0, 0, 0], ...fields.rest() }];
  });
  return [...new Map(trails.map((trail) => [trailKey(trail), trail])).values()];
}

export function readWatching(fields: Fields, resolveId: IdResolver, findings: Findings): Pick<Rig, 'plots' | 'trails'> {
  const plots = readPlots(fields.take('plots', ITEMS) ?? [], resolveId, findings);
  const trails = readTrails(fields.take('trails', ITEMS) ?? [], resolveId, findings);
  return { ...(plots.length > 0 && { plots }), ...(trails.length > 0 && { trails }) };
}

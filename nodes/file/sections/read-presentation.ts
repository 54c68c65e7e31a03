// Reads how a rig is shown. None of it affects the run, so a mistake here is never more than a warning.
import { idSource } from '../../document/ids.ts';
import { isJsonObject } from '../../document/json.ts';
import { tidyCard } from '../../document/presentation.ts';
import type { Annotation, Camera, Card, Json, JsonObject, Point } from '../../document/rig.ts';
import { quote } from '../../values/names.ts';
import { Fields, FLAG, NAMES, PAIR, peek, TEXT, TRIPLE } from '../fields.ts';
import type { Findings } from '../findings.ts';
import type { IdResolver } from './read-graph.ts';

const DEFAULT_ANNOTATION_SIZE: Point = [240, 120];

export function readLayout(object: JsonObject, resolveId: IdResolver, findings: Findings): Map<string, Point> {
  const layout = new Map<string, Point>();
  for (const [id, value] of Object.entries(object)) {
    const position = PAIR.read(value);
    if (position) layout.set(resolveId(id) ?? id, position);
    else {
      const message = `The layout of ${quote(id)} is ${quote(value)}. Make it ${PAIR.name}.`;
      findings.setAside('warning', message, value, ['layout', id]);
    }
  }
  return layout;
}

export function readCards(object: JsonObject, resolveId: IdResolver, findings: Findings): Map<string, Card> {
  const cards = new Map<string, Card>();
  for (const [id, value] of Object.entries(object)) {
    const path = ['cards', id];
    if (!isJsonObject(value)) {
      const message = `The card of ${quote(id)} is ${quote(value)}. Write a card like { "collapsed": true }.`;
      findings.setAside('warning', message, value, path);
      continue;
    }
    const fields = new Fields(value, `the card of ${quote(id)}`, path, findings);
    const card = tidyCard({
      collapsed: fields.take('collapsed', FLAG),
      inputs: fields.take('inputs', NAMES),
      outputs: fields.take('outputs', NAMES),
      ...fields.rest(),
    });
    if (Object.keys(card).length > 0) cards.set(resolveId(id) ?? id, card);
  }
  return cards;
}

export function readAnnotations(items: readonly Json[], findings: Findings): Annotation[] {
  const freshId = idSource([]);
  return items.flatMap((item, index): Annotation[] => {
    const path = ['annotations', index];
    const kind = peek(item, 'kind', TEXT)?.trim().toLowerCase();
    if (!isJsonObject(item) || (kind !== 'frame' && kind !== 'note')) {
      findings.setAside(
        'warning',
        `${quote(item)} is not an annotation. Give it the "kind" "frame" or "note".`,
        item,
        path,
      );
      return [];
    }
    const fields = new Fields(item, `a ${kind}`, path, findings);
    fields.take('kind', TEXT);
    return [
      {
        id: freshId(fields.take('id', TEXT) ?? kind),
        kind,
        text: fields.take('text', TEXT) ?? '',
        position: fields.take('position', PAIR) ?? [0, 0],
        size: fields.take('size', PAIR) ?? DEFAULT_ANNOTATION_SIZE,
        ...fields.rest(),
      },
    ];
  });
}

export function readCamera(object: JsonObject | undefined, findings: Findings): Camera | undefined {
  if (!object || Object.keys(object).length === 0) return undefined;
  const position = peek(object, 'position', TRIPLE);
  if (!position) {
    findings.setAside('warning', `The camera has no "position". Give it ${TRIPLE.name}.`, object, ['camera']);
    return undefined;
  }
  const fields = new Fields(object, 'the camera', ['camera'], findings);
  fields.take('position', TRIPLE);
  return { position, target: fields.take('target', TRIPLE) ?? [0, 0, 0], ...fields.rest() };
}

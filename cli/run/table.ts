// Prints rows as they come, so that a long run needs no memory.
import { once } from 'node:events';
import type { Json } from '../../nodes/document/rig.ts';
import { isJsonArray } from '../../nodes/document/json.ts';
import { csvLine } from '../../nodes/readings/csv.ts';

/** Values by column name. Every row of a table has the same columns. */
export type Row = readonly (readonly [string, Json])[];

export type Format = 'csv' | 'json';

const AXES = 'xyzw';

/** A vector takes a column for each component. */
function flatten(row: Row): Row {
  return row.flatMap(([name, value]): Row =>
    isJsonArray(value) ? value.map((component, i) => [`${name}.${AXES[i] ?? i}`, component]) : [[name, value]],
  );
}

export function* tableText(rows: Iterable<Row>, format: Format): Generator<string> {
  let isFirst = true;
  for (const row of rows) {
    if (format === 'json') yield `${isFirst ? '[' : ','}\n  ${JSON.stringify(Object.fromEntries(row))}`;
    else {
      const cells = flatten(row);
      if (isFirst) yield csvLine(cells.map(([name]) => name));
      yield csvLine(cells.map(([, value]) => value));
    }
    isFirst = false;
  }
  if (format === 'json') yield isFirst ? '[]\n' : '\n]\n';
}

export async function printTable(rows: Iterable<Row>, format: Format): Promise<void> {
  for (const text of tableText(rows, format)) {
    if (!process.stdout.write(text)) await once(process.stdout, 'drain');
  }
}

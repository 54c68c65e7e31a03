// Prints rows as they come, so that a long run needs no memory.
import { once } from 'node:events';
import type { Json } from '../../nodes/document/rig.ts';
import { isJsonArray } from '../../nodes/document/json.ts';

/** Values by column name. Every row of a table has the same columns. */
export type Row = readonly (readonly [string, Json])[];

export type Format = 'csv' | 'json';

const AXES = 'xyzw';

/** Text that a spreadsheet would take for a formula gets an apostrophe first. A negative number is just a number. */
function csvCell(value: Json): string {
  if (typeof value === 'number' || typeof value === 'boolean') return String(Number(value));
  if (value === null) return '';
  const text = typeof value === 'string' ? value : JSON.stringify(value);
  const inert = /^(?:[\t\r]|\s*[=+\-@])/.test(text) ? `'${text}` : text;
  return /[",;\t\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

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
      if (isFirst) yield `${cells.map(([name]) => csvCell(name)).join(',')}\n`;
      yield `${cells.map(([, value]) => csvCell(value)).join(',')}\n`;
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

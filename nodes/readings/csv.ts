import type { Json } from '../document/rig.ts';

/** Text that a spreadsheet would take for a formula gets an apostrophe first. A negative number is just a number. */
function csvCell(value: Json): string {
  if (typeof value === 'number' || typeof value === 'boolean') return String(Number(value));
  if (value === null) return '';
  const text = typeof value === 'string' ? value : JSON.stringify(value);
  const inert = /^(?:[\t\r]|\s*[=+\-@])/.test(text) ? `'${text}` : text;
  return /[",;\t\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

export const csvLine = (cells: readonly Json[]): string => `${cells.map(csvCell).join(',')}\n`;

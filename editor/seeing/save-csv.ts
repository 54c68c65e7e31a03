import type { Json } from '../../nodes/document/rig.ts';
import { csvLine } from '../../nodes/readings/csv.ts';
import { downloadFile } from '../files/download-file.ts';
import { rigTitle } from '../files/origin.ts';

/** Without it, a spreadsheet takes the ° and · of units for some other encoding. */
const BYTE_ORDER_MARK = '\uFEFF';

export function saveCsv(subject: string, rows: readonly (readonly Json[])[]): void {
  const name = `${rigTitle.value} ${subject}`.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '-');
  downloadFile(
    `${name.replace(/^-/, '')}.csv`,
    new Blob([BYTE_ORDER_MARK, ...rows.map(csvLine)], { type: 'text/csv' }),
  );
}

import { saveCsv } from '../save-csv.ts';
import { plots } from '../state.ts';
import { lineName, viewChannel, withUnit } from './channel-view.ts';
import { rowsByTime } from './table.ts';
import { trackOf, tracksSettled } from './tracks.ts';

/** Saves every step of every plot, in the units of the rig's file. */
export async function savePlots(): Promise<void> {
  await tracksSettled();
  const views = plots.value.map(viewChannel);
  const names = views.flatMap((view) => view.lines.map((_, part) => withUnit(lineName(view, part), view.unit)));
  const rows = rowsByTime(views.map(({ key, lines }) => ({ samples: trackOf(key).samples, width: lines.length })));
  saveCsv('plots', [['Time (s)', ...names], ...rows]);
}

import type { Sample } from '../../../nodes/readings/channels.ts';

/** A row for each time that any of the channels was sampled at: that time, and then `width` cells for each channel. */
export function rowsByTime(channels: readonly { samples: readonly Sample[]; width: number }[]): (number | null)[][] {
  const rows = new Map<number, (number | null)[]>();
  const width = channels.reduce((sum, channel) => sum + channel.width, 1);
  let column = 1;
  for (const channel of channels) {
    for (const sample of channel.samples) {
      const time = Number(sample[0].toPrecision(12));
      if (!rows.has(time)) rows.set(time, Array<number | null>(width).fill(null).with(0, time));
      const row = rows.get(time)!;
      for (let part = 0; part < channel.width; part++) {
        if (Number.isFinite(sample[part + 1])) row[column + part] = sample[part + 1];
      }
    }
    column += channel.width;
  }
  return [...rows.values()].sort((a, b) => a[0]! - b[0]!);
}

// What a chart shows besides its lines: thresholds, and the cursor.
import type uPlot from 'uplot';
import type { Threshold } from '../../../nodes/readings/thresholds.ts';
import { spell } from './scale.ts';

export const FONT_SIZE = 11;
export const fontOf = (pixels: number): string => `${pixels}px "Inter Variable", system-ui, sans-serif`;

export const thresholdText = ({ label, value }: Threshold, unit: string): string => `${label} ${spell(value, unit)}`;

/** One that is out of range is named at the edge that it lies beyond. */
export function drawThresholds(
  chart: uPlot,
  thresholds: readonly Threshold[],
  unit: string,
  colorOf: (name: string) => string,
): void {
  const { ctx, bbox } = chart;
  const pixel = devicePixelRatio;
  const [top, bottom, rowHeight] = [bbox.top, bbox.top + bbox.height, (FONT_SIZE + 2) * pixel];
  const written: { row: number; left: number }[] = [];
  ctx.save();
  Object.assign(ctx, { font: fontOf(FONT_SIZE * pixel), textAlign: 'right', textBaseline: 'top', lineJoin: 'round' });
  for (const threshold of thresholds) {
    const y = Math.round(chart.valToPos(threshold.value, 'y', true));
    const color = colorOf(`--${threshold.family}`);
    const arrow = y < top ? '↑ ' : y > bottom ? '↓ ' : '';
    if (!arrow) {
      Object.assign(ctx, { strokeStyle: color, lineWidth: pixel }).setLineDash([5 * pixel, 4 * pixel]);
      ctx.stroke(new Path2D(`M${bbox.left} ${y}h${bbox.width}`));
    }
    const text = arrow + thresholdText(threshold, unit);
    const row = Math.max(top, Math.min(y - rowHeight < top ? y + 3 * pixel : y - rowHeight, bottom - rowHeight));
    const inTheWay = written.filter((other) => Math.abs(other.row - row) < rowHeight);
    const right = Math.min(bbox.left + bbox.width, ...inTheWay.map(({ left }) => left)) - 6 * pixel;
    Object.assign(ctx, { strokeStyle: colorOf('--panel'), lineWidth: 3 * pixel, fillStyle: color }).setLineDash([]);
    ctx.strokeText(text, right, row);
    ctx.fillText(text, right, row);
    written.push({ row, left: right - ctx.measureText(text).width });
  }
  ctx.restore();
}

export function drawCursor(chart: uPlot, at: number, color: string): void {
  const { ctx, bbox } = chart;
  const x = chart.valToPos(at, 'x', true);
  if (!(x >= bbox.left - 1 && x <= bbox.left + bbox.width + 1)) return;
  ctx.save();
  ctx.fillStyle = color;
  ctx.fillRect(x - 0.75 * devicePixelRatio, bbox.top, 1.5 * devicePixelRatio, bbox.height);
  ctx.restore();
}

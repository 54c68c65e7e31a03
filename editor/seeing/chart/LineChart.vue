<script setup lang="ts">
// A chart that fills its box. Each row holds a place along it, and then a value for each line.
import uPlot from 'uplot';
import 'uplot/dist/uPlot.min.css';
import { computed, onMounted, onScopeDispose, useTemplateRef, watch } from 'vue';
import type { Threshold } from '../../../nodes/readings/thresholds.ts';
import { magnification } from '../../layout/magnification.ts';
import { theme } from '../../theme/theme.ts';
import type { Line } from '../plots/channel-view.ts';
import { drawCursor, drawThresholds, FONT_SIZE, fontOf, thresholdText } from './draw-marks.ts';
import { spell, valueRange, type Range } from './scale.ts';

const {
  name,
  rows,
  lines,
  hidden,
  unit,
  alongUnit,
  along,
  thresholds = [],
  cursor,
  look,
} = defineProps<{
  name: string;
  rows: readonly (readonly (number | null)[])[];
  lines: readonly Line[];
  /** The indices of the lines that are left out. */
  hidden?: ReadonlySet<number>;
  unit: string;
  alongUnit: string;
  along: Readonly<Range>;
  thresholds?: readonly Threshold[];
  cursor?: number;
  look?: 'flag' | 'points';
}>();
/** `point` follows the pointer, `drag` does so while it is pressed, and `pick` is a click. */
const emit = defineEmits<{ point: [at: number | undefined]; drag: [at: number]; pick: [at: number] }>();

const box = useTemplateRef('box');
let chart: uPlot | undefined;

const description = computed(() => [name, ...thresholds.map((each) => thresholdText(each, unit))].join('. '));
const columns = computed(() =>
  lines.map((_, line) =>
    rows.map((row) => (!hidden?.has(line) && Number.isFinite(row[line + 1]) ? row[line + 1] : null)),
  ),
);

function rangeOfValues(): Range {
  const levels = thresholds.map(({ value }) => value);
  return look === 'flag' ? [-0.2, 1.2] : valueRange(columns.value, levels);
}

function options(element: HTMLElement): uPlot.Options {
  const style = getComputedStyle(element);
  const colorOf = (token: string) => style.getPropertyValue(token);
  const axis = (unitOf: () => string): uPlot.Axis => ({
    font: fontOf(FONT_SIZE),
    stroke: colorOf('--text-faint'),
    grid: { stroke: colorOf('--border'), width: 1 },
    ticks: { show: false },
    gap: 4,
    values: (_, ticks) => ticks.map((tick) => spell(tick, unitOf(), Math.max(...ticks.map(Math.abs)))),
  });
  const flagAxis = { splits: () => [0, 1], values: () => ['no', 'yes'] };
  return {
    width: element.clientWidth,
    height: element.clientHeight,
    padding: [7, 16, 0, 0],
    legend: { show: false },
    cursor: {
      move: (_, left, top) => [left / magnification(element), top],
      y: false,
      drag: { x: false, y: false },
      points: { size: look === 'points' ? 11 : 6 },
    },
    scales: { x: { time: false, range: () => [...along] }, y: { range: rangeOfValues } },
    axes: [
      { ...axis(() => alongUnit), size: 20, space: 56 },
      { ...axis(() => unit), size: 62, space: 20, ...(look === 'flag' && flagAxis) },
    ],
    series: [
      {},
      ...lines.map(({ color }) => ({
        stroke: colorOf(color),
        width: 1.5,
        points: { show: look === 'points', size: 6, fill: colorOf(color) },
        ...(look === 'flag' && { paths: uPlot.paths.stepped!({ align: 1 }) }),
      })),
    ],
    hooks: {
      draw: [
        (drawn) => drawThresholds(drawn, thresholds, unit, colorOf),
        (drawn) => cursor !== undefined && drawCursor(drawn, cursor, colorOf('--accent-text')),
      ],
    },
  };
}

const data = (): uPlot.AlignedData => [rows.map((row) => row[0]!), ...columns.value];

function build(): void {
  chart?.destroy();
  chart = new uPlot(options(box.value!), data(), box.value!);
}

function placeOf({ clientX }: MouseEvent): number {
  const { left, width } = chart!.over.getBoundingClientRect();
  return chart!.posToVal(Math.max(0, Math.min(width, clientX - left)) / magnification(box.value!), 'x');
}

function onPress(event: PointerEvent): void {
  if (event.button !== 0 || !(event.target instanceof Element)) return;
  event.target.setPointerCapture(event.pointerId);
  emit('drag', placeOf(event));
}

function onMove(event: PointerEvent): void {
  emit('point', placeOf(event));
  if (event.target instanceof Element && event.target.hasPointerCapture(event.pointerId)) emit('drag', placeOf(event));
}

const resizes = new ResizeObserver(([{ contentRect }]) => {
  if (contentRect.width > 0) chart?.setSize({ width: contentRect.width, height: contentRect.height });
});

onMounted(() => {
  build();
  resizes.observe(box.value!);
});
// A chart's lines and colours are fixed when it is built, so it must never be given the data of others.
watch(
  [
    () => String([theme.value, look, lines.map(({ color }) => color)]),
    columns,
    () => [along, thresholds, cursor, unit],
  ],
  ([make], [oldMake]) => (make === oldMake ? chart?.setData(data()) : build()),
  { flush: 'post' },
);
onScopeDispose(() => {
  resizes.disconnect();
  chart?.destroy();
});
</script>

<template>
  <div
    ref="box"
    class="chart"
    role="img"
    :aria-label="description"
    @pointerdown="onPress"
    @pointermove="onMove"
    @pointerleave="emit('point', undefined)"
    @click="emit('pick', placeOf($event))"
  />
</template>

<style scoped>
.chart {
  position: relative;
  flex: 1;
  min-width: 0;
  min-height: 0;
  overflow: hidden;
  cursor: pointer;
  touch-action: pan-y;
  user-select: none;
}

.chart :deep(.uplot) {
  position: absolute;
}

.chart :deep(.u-cursor-x) {
  border-right: 1px dashed var(--text-faint);
}
</style>

// The classroom twins of the run, as the page sees them. Each has a worker, for as long as it is compared.
import { computed, ref, shallowReactive, watch } from 'vue';
import { analyze } from '../../../nodes/analysis/analyze.ts';
import { underSolver, type ClassroomSolver } from '../../../nodes/readings/classroom.ts';
import { Track } from '../../../nodes/readings/track.ts';
import type { Moment } from '../../../nodes/scene/moment.ts';
import { formatReading, inWords } from '../../fields/format.ts';
import { presentInput, time } from '../../simulation/run.ts';
import { compared, rivals } from '../state.ts';
import { attempt, studiedRig, Study } from '../study.ts';

export const SOLVERS = {
  exact: { label: 'Exact', color: '--motor' },
  soft: { label: 'Soft step', color: '--body' },
  baumgarte: { label: 'Baumgarte', color: '--breakage' },
} as const;

export interface TwinView {
  readonly moment: Moment;
  /** Of each joint now, and the widest at each step. */
  readonly gaps: Float32Array;
  readonly track: Track;
  readonly isLevel: boolean;
}

export const twins = shallowReactive(new Map<ClassroomSolver, TwinView>());
/** In metres: the widest gap that the user will put up with. */
export const tolerance = ref(0.01);

/** Always in millimetres, so that gaps can be compared at a glance. */
export const spellGap = (metres = NaN): string => inWords(formatReading(1000 * metres, 'mm'));

/** The solver of the run itself, which its world node may have made a classroom one too. */
export const ownSolver = computed(() => {
  const world = [...analyze(studiedRig.value).nodes.values()].find(
    ({ type, status }) => type?.family === 'world' && status === 'running',
  );
  const solver = (world?.values.solver ?? 'exact') as keyof typeof SOLVERS;
  return { ...SOLVERS.exact, label: solver === 'exact' ? 'Exact' : `This rig: ${SOLVERS[solver].label}` };
});

const settings = computed(() => String([rivals.value.substeps, rivals.value.iterations, rivals.value.warmStart]));

async function follow(solver: ClassroomSolver, signal: AbortSignal): Promise<void> {
  const [study, track] = [new Study(signal), new Track()];
  let [isDue, isRebuilt] = [true, true];
  let wake: (() => void) | undefined;
  const rouse = () => {
    isDue = true;
    wake?.();
  };
  const rebuild = () => {
    isRebuilt = true;
    rouse();
  };
  const stops = [watch(time, rouse), watch([studiedRig, settings], rebuild)];
  signal.addEventListener('abort', () => [...stops, rouse].forEach((end) => end()));

  while (!signal.aborted) {
    if (!isDue) await new Promise<void>((resolve) => (wake = resolve));
    const rig = isRebuilt ? underSolver(studiedRig.value, solver, rivals.value) : undefined;
    const until = time.value;
    isDue = isRebuilt = false;
    const { scene, frame, gaps, dropAfter, stretch, isLevel } = await study.run(
      'follow',
      rig,
      await presentInput(),
      until,
    );
    track.dropAfter(dropAfter);
    track.add(stretch);
    twins.set(solver, { moment: { scene: scene ?? twins.get(solver)!.moment.scene, frame }, gaps, track, isLevel });
    isDue ||= !isLevel;
  }
}

for (const solver of ['soft', 'baumgarte'] as const) {
  watch(
    () => compared.value.includes(solver),
    (isCompared, _, onCleanup) => {
      twins.delete(solver);
      if (!isCompared) return;
      const control = new AbortController();
      onCleanup(() => control.abort());
      void attempt(`The run under ${SOLVERS[solver].label}`, control, (signal) => follow(solver, signal));
    },
    { immediate: true },
  );
}

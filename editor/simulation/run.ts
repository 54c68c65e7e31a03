// The run of the open rig, as the page sees it. The simulation itself is in a worker.
import { computed, ref, shallowRef, watch } from 'vue';
import type { Vec3 } from '../../engine/math/vector.ts';
import { analyze } from '../../nodes/analysis/analyze.ts';
import { reasonOf } from '../../nodes/problem.ts';
import type { Recording } from '../../nodes/recording/recording.ts';
import type { Moment } from '../../nodes/scene/moment.ts';
import type { PlayerInput } from '../../nodes/simulation/rig-simulation.ts';
import type { Milestone } from '../../nodes/timeline/milestones.ts';
import { runRig } from '../subrigs/run-rig.ts';
import { entered, openings, replacements, rig } from '../state/document.ts';
import { onTrigger, publishReadings, runProblems, wantedNodes } from '../state/live.ts';
import { notify } from '../state/notices.ts';
import { heldKeys, onRigKey, rigKeys } from '../state/rig-keys.ts';
import { Connection, type GhostMoment } from './connection.ts';
import { Errands } from './errands.ts';
import type { AnswerTo, DataOf, QueryOf, QuestionName, SettingsOf, WatcherName } from './extension.ts';
import { PaceMeter, type Pace } from './pace.ts';
import type { Order, TimelineState } from './protocol.ts';

/** After a longer wait for a frame, as in a hidden tab, the run goes on from where it was and does not catch up. */
const LONGEST_FRAME = 0.5;
const READING_INTERVAL = 80;
/** In milliseconds: the most that the worker spends on a pose before it shows how far it has got. */
const POSING_BUDGET = 12;
/** A worker that has been busy for this many milliseconds is not waited for by a restart. */
const STUCK = 1500;
/** For this many milliseconds a seek leaves the picture as it is. After that it shows how far it has got. */
const PATIENCE = 300;

const isPlaying = ref(false);
const shown = shallowRef<Moment>();
const pose = ref<'moving' | 'still'>();
const unanswered = ref(false);
const recorded = shallowRef<TimelineState>();
const marked = shallowRef<readonly Milestone[]>([]);
const shownGhost = shallowRef<GhostMoment>();
const started = ref(0);
/** Where a seek is heading. */
const target = ref<number>();

export const playing = computed(() => isPlaying.value);
/** Seconds of the rig for each real one. */
export const speed = ref(1);
export const pace = shallowRef<Pace>();
/** What the viewport shows. */
export const moment = computed(() => shown.value);
export const time = computed(() => shown.value?.frame.time ?? 0);
export const timeline = computed(() => recorded.value);
export const milestones = computed(() => marked.value);
/** Goes up each time that the run begins again. */
export const restarts = computed(() => started.value);
export const ghost = computed(() => shownGhost.value);
/** The time of the picture, or the time that it is on its way to. */
export const cursor = computed(() => target.value ?? time.value);
/** The times that `seek` can reach. */
export const startTime = computed(() => recorded.value?.start ?? 0);
export const endTime = computed(() => recorded.value?.length ?? 0);
/** The picture is of a pose that was made by hand, and not of the run. */
export const posed = computed(() => pose.value !== undefined);
/** Nothing has moved: the picture is of the document. */
export const atStart = computed(() => !isPlaying.value && !posed.value && time.value === 0);
/** The picture has yet to catch up with the last edit or order. */
export const pending = computed(() => unanswered.value || pose.value === 'moving');

const errands = new Errands();
let connection: Connection | undefined;
let orders: Order[] = [];
let meter = new PaceMeter();
/** When the open request was sent, and when time last passed. */
let askedAt: number | undefined;
let tickedAt: number | undefined;
let readAt = -Infinity;
let shownAt = 0;
let isDue = false;
let isScheduled = false;
let keepsPose = false;

function send(...more: Order[]): void {
  const kind = more.at(0)?.do;
  if ((kind === 'pull' || kind === 'seek') && orders.at(-1)?.do === kind) orders.pop();
  orders.push(...more);
  unanswered.value = isDue = true;
  // While the rig plays, orders ride on the next frame's request.
  if (isPlaying.value) schedule();
  else queueMicrotask(exchange);
}

function schedule(): void {
  if (isScheduled) return;
  isScheduled = true;
  requestAnimationFrame(() => {
    isScheduled = false;
    void exchange();
  });
}

async function exchange(): Promise<void> {
  if (askedAt !== undefined || !(isDue || isPlaying.value || pose.value === 'moving')) return;
  const now = (askedAt = performance.now());
  const elapsed = isPlaying.value ? (now - (tickedAt ?? now)) / 1000 : undefined;
  const seconds = elapsed === undefined ? undefined : Math.min(elapsed, LONGEST_FRAME) * speed.value;
  tickedAt = isPlaying.value ? now : undefined;
  const reads = isDue || !isPlaying.value || now - readAt > READING_INTERVAL;
  if (reads) readAt = now;
  if (!recorded.value?.isSeeking) shownAt = now;
  const request = {
    ...errands.take(),
    orders,
    seconds,
    budget: elapsed === undefined ? POSING_BUDGET : Math.max(12, 800 * Math.min(elapsed, LONGEST_FRAME)),
    read: reads ? [...wantedNodes.value] : undefined,
  };
  [orders, isDue] = [[], false];

  const asked = (connection ??= new Connection());
  try {
    const { report, ...news } = await asked.ask(runRig.value, request);
    if (asked !== connection) return;
    const { isSeeking, showsGhost, leftOut } = report.timeline;
    const isShown = !isSeeking || now - shownAt > PATIENCE;
    isDue ||= isSeeking;
    // What was on its way when another rig was opened is of the old one.
    if (!orders.some((order) => order.do === 'open')) {
      if (isShown) [shown.value, shownGhost.value] = [news.moment, news.ghost];
      else if (!showsGhost) shownGhost.value = undefined;
      [recorded.value, marked.value] = [report.timeline, news.milestones];
    }
    if (!isSeeking && !orders.some((order) => order.do === 'seek')) target.value = undefined;
    if (leftOut) notify(leftOut, { kind: 'warning' });
    pose.value = report.pose;
    if (report.readings && isShown) publishReadings(report.readings);
    if (report.problems && report.problems.length + runProblems.value.length > 0) runProblems.value = report.problems;
    errands.deliver(report);
    if (elapsed && !isSeeking) pace.value = meter.note(elapsed, elapsed * speed.value, report) ?? pace.value;
  } catch (error) {
    hangUp();
    [isPlaying.value, isDue, orders] = [false, false, []];
    const cause = reasonOf(error);
    notify(`The simulation stopped: ${cause}. Your rig is safe; undo the last edit, or restart the run.`, {
      kind: 'error',
    });
  }
  askedAt = undefined;
  unanswered.value = isDue;
  if (isDue && !isPlaying.value) void exchange();
  else if (isPlaying.value || pose.value === 'moving') schedule();
}

function hangUp(): void {
  connection?.close();
  errands.reset();
  connection = askedAt = pose.value = target.value = recorded.value = undefined;
}

function beginAgain(): void {
  [meter, pace.value, tickedAt] = [new PaceMeter(), undefined, undefined];
  started.value++;
}

function startOver(order: 'open' | 'restart'): void {
  if (askedAt !== undefined && performance.now() - askedAt > STUCK) hangUp();
  beginAgain();
  send(
    { do: order },
    ...[...heldKeys].map((code): Order => ({ do: 'input', input: { type: 'key', code, down: true } })),
  );
}

export function play(): void {
  isPlaying.value = true;
  send();
}

export function pause(): void {
  isPlaying.value = false;
  send();
}

export function step(): void {
  isPlaying.value = false;
  send({ do: 'step' });
}

export function stepBack(): void {
  isPlaying.value = false;
  send({ do: 'step-back' });
}

/** Pauses, and goes to the last step at or before `seconds`. The document stays as it is. */
export function seek(seconds: number): void {
  isPlaying.value = false;
  target.value = Math.min(Math.max(seconds, startTime.value), endTime.value);
  // The run may have got further than the page knows, so the worker is left to find its end.
  send({ do: 'seek', time: seconds });
}

/** Plays from the start with a recording as input. With none, the last run's input plays again beside its ghost. */
export function replay(recording?: Recording): void {
  isPlaying.value = true;
  beginAgain();
  send({ do: 'replay', recording });
}

export const showGhost = (isShown: boolean): void => send({ do: 'ghost', shown: isShown });

/** What the player has done in this run, or in the last one if this has yet to take a step. */
export const presentInput = (): Promise<Recording | undefined> => ask('input', undefined);

export const restart = (): void => startOver('restart');

/** Goes back to the start, and waits there. */
export function stop(): void {
  isPlaying.value = false;
  restart();
}

export const sendInput = (input: PlayerInput): void => send({ do: 'input', input });
export const grab = (body: string, point: Vec3): void => send({ do: 'grab', body, point });
export const pull = (point: Vec3): void => send({ do: 'pull', point });
export const release = (): void => send({ do: 'release' });
export const dropPose = (): void => send({ do: 'drop-pose' });

/** Asks one of the `QUESTIONS` about the present moment, once every edit and order so far has reached the run. */
export function ask<Name extends QuestionName>(name: Name, query: QueryOf<Name>): Promise<AnswerTo<Name>> {
  return new Promise((resolve, reject) => {
    errands.ask({ name, query, resolve, reject });
    send();
  });
}

/** Starts one of the `WATCHERS`, or gives it new settings. `receive` gets its data just after each frame is shown. */
export function watchRun<Name extends WatcherName>(
  name: Name,
  settings: SettingsOf<Name>,
  receive: (data: DataOf<Name>) => void,
): void {
  errands.listen(name, { settings, receive });
  send();
}

export function stopWatching(name: WatcherName): void {
  errands.listen(name, undefined);
  send();
}

/** Like `grab`, on a weightless copy of the run that leaves the run itself alone. */
export function grabToPose(body: string, point: Vec3, freed?: string): void {
  isPlaying.value = false;
  send({ do: 'pose', body, point, freed });
}

/** An edit ends a pose, and may send a paused mechanism back to its start, unless it is made within this. */
export function keepingPose(change: () => void): void {
  keepsPose = true;
  try {
    change();
    send({ do: 'keep-pose' });
  } finally {
    keepsPose = false;
  }
}

/** Runs the open rig from now on, through every edit. */
export function startRunning(): void {
  let opened: number | undefined;
  let [isOutside, playsOutside] = [true, true];
  watch(
    openings,
    () => {
      // Another rig starts playing. Leaving a sub-rig finds the whole as it was left.
      if (opened !== replacements.value) playsOutside = true;
      else if (isOutside) playsOutside = isPlaying.value;
      [opened, isOutside] = [replacements.value, entered.value.length === 0];
      shown.value = undefined;
      orders = [];
      // A rig with nothing in it yet is about to be built, and is built at its start. So is a sub-rig.
      const hasBody = [...analyze(rig.value).nodes.values()].some(({ type }) => type?.type === 'body');
      isPlaying.value = hasBody && isOutside && playsOutside;
      startOver('open');
    },
    { immediate: true, flush: 'sync' },
  );
  watch(
    [() => rig.value.nodes, () => rig.value.wires, () => entered.value.length === 0 && rig.value.subrigs],
    () => (posed.value && !keepsPose ? dropPose() : send()),
    {
      flush: 'sync',
    },
  );
  watch(wantedNodes, () => send());
  watch(
    () => shown.value?.scene.controls.flatMap(({ keys }) => keys.map(({ code }) => code)).join(' '),
    (codes) => (rigKeys.value = new Set(codes ? codes.split(' ') : [])),
  );
  onTrigger((address) => send({ do: 'trigger', address }));
  onRigKey((code, down) => sendInput({ type: 'key', code, down }));
}

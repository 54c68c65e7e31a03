// A run beside the editor's, in a worker of its own, of a rig that is not the open document.
import { computed, onScopeDispose, ref, shallowRef, watch } from 'vue';
import type { Rig } from '../../../nodes/document/rig.ts';
import type { Moment } from '../../../nodes/scene/moment.ts';
import { Connection } from '../../simulation/connection.ts';
import type { Order } from '../../simulation/protocol.ts';
import type { Reading } from '../../state/live.ts';

/** In milliseconds: between two pictures, and for the steps between them. */
const [INTERVAL, BUDGET] = [50, 25];
/** In seconds. After a longer wait, as in a hidden tab, the run does not catch up. */
const LONGEST_WAIT = 0.25;
/** A teacher writes for minutes on end, so the run pauses by itself after so many seconds of the rig's time. */
const SPELL = 30;

export type SideRun = ReturnType<typeof useSideRun>;

/** It starts afresh whenever the mechanism changes, and has no worker while there is no rig. */
export function useSideRun(rig: () => Rig | undefined, nodes: () => readonly string[]) {
  const moment = shallowRef<Moment>();
  const readings = shallowRef<ReadonlyMap<string, Reading>>();
  const playing = ref(true);
  const failure = ref<string>();
  let connection: Connection | undefined;
  let orders: Order[] = [];
  let [isBusy, isDue, askedAt, played] = [false, false, 0, 0];

  async function exchange(asked: Connection, running: Rig): Promise<void> {
    const waited = Math.min((performance.now() - askedAt) / 1000, LONGEST_WAIT);
    const request = { orders, seconds: playing.value ? waited : undefined, budget: BUDGET, read: nodes() };
    [orders, isBusy, isDue, askedAt] = [[], true, false, performance.now()];
    const news = await asked.ask(running, request).catch((error: Error) => error);
    if (asked !== connection) return;
    isBusy = false;
    if (news instanceof Error) {
      hangUp();
      [failure.value, playing.value] = [news.message, false];
    } else if (orders.length === 0) {
      [moment.value, readings.value] = [news.moment, news.report.readings];
      if ((played += news.report.seconds) >= SPELL) [playing.value, played] = [false, 0];
    }
  }

  function hangUp(): void {
    connection?.close();
    [connection, moment.value, readings.value, isBusy] = [undefined, undefined, undefined, false];
  }

  function restart(): void {
    [orders, played, playing.value, readings.value, failure.value] = [[{ do: 'open' }], 0, true, undefined, undefined];
  }

  const timer = setInterval(() => {
    const running = rig();
    if (running && !isBusy && !failure.value && !document.hidden && (playing.value || isDue))
      void exchange((connection ??= new Connection()), running);
  }, INTERVAL);

  // The rig is worked out anew at each edit of the lesson's words, which must not start it again.
  const mechanism = computed(() => rig() && JSON.stringify([rig()?.nodes, rig()?.wires]));
  watch([mechanism, () => rig()?.subrigs], ([now]) => (now ? restart() : hangUp()), { immediate: true });
  watch([nodes, playing], () => (isDue = true));
  onScopeDispose(() => {
    clearInterval(timer);
    hangUp();
  });

  return { moment, playing, failure, restart, read: (address: string) => readings.value?.get(address) };
}

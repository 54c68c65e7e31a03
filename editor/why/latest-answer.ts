import { ref, shallowRef, watch, type WatchSource } from 'vue';

/** Works an answer out anew whenever a source changes and has then been left alone for `delay` milliseconds. */
export function useLatestAnswer<Answer>(
  sources: WatchSource[],
  delay: number,
  work: (signal: AbortSignal) => Promise<Answer>,
) {
  const [answer, fault, isBusy] = [shallowRef<Answer>(), ref<string>(), ref(true)];
  let wait = 0;
  watch(
    sources,
    (_now, _before, onCleanup) => {
      const stale = new AbortController();
      const settle = (result?: Answer, error?: string) => {
        if (!stale.signal.aborted) [answer.value, fault.value, isBusy.value] = [result, error, false];
      };
      isBusy.value = true;
      const timer = setTimeout(
        () => work(stale.signal).then(settle, (error: Error) => settle(undefined, error.message)),
        wait,
      );
      wait = delay;
      onCleanup(() => {
        clearTimeout(timer);
        stale.abort();
      });
    },
    { immediate: true },
  );
  return { answer, fault, isBusy };
}

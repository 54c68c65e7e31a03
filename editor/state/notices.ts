import { computed, shallowRef } from 'vue';

export interface Notice {
  readonly id: number;
  readonly message: string;
  /** An error stays until it is dismissed; the others go by themselves. */
  readonly kind: 'info' | 'warning' | 'error';
  /** An error that is out of date once another rig opens. */
  readonly passing?: boolean;
  /** It takes the place of the last notice on this topic. */
  readonly topic?: string;
  readonly action?: { readonly title: string; run(): void };
}

const MAX_SHOWN = 3;

const shown = shallowRef<readonly Notice[]>([]);
let lastId = 0;

export const notices = computed(() => shown.value);

/** Shows a toast. Saying the same thing again renews it. */
export function notify(message: string, options: Partial<Omit<Notice, 'id' | 'message'>> = {}): void {
  const others = shown.value.filter(
    (notice) => notice.message !== message && !(notice.topic && notice.topic === options.topic),
  );
  shown.value = [...others.slice(1 - MAX_SHOWN), { id: ++lastId, message, kind: 'info', ...options }];
}

/** For when another rig opens, since they were about the last one. Other errors, such as a failed save, wait to be read. */
export function dismissPassingNotices(): void {
  shown.value = shown.value.filter((notice) => notice.kind === 'error' && !notice.passing);
}

export function dismissNotice(id: number): void {
  shown.value = shown.value.filter((notice) => notice.id !== id);
}

export function dismissTopic(topic: string): void {
  shown.value = shown.value.filter((notice) => notice.topic !== topic);
}

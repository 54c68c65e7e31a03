import { computed, shallowReactive } from 'vue';

interface Help {
  readonly label: string;
  readonly help: string;
}

export const explained = shallowReactive<{ pointedAt?: Help; focused?: Help }>({});

export const rowHelp = computed(() => explained.pointedAt ?? explained.focused);

<script setup lang="ts">
import { Search } from '@lucide/vue';
import { PopoverContent, PopoverPortal, PopoverRoot } from 'reka-ui';
import { computed, nextTick, ref, useId, useTemplateRef, watch } from 'vue';
import { focusPane } from '../editing/focus.ts';
import { paneElement } from '../surface/view.ts';
import { closePicker, query, type Picker } from './picker.ts';
import { search, type Match } from './search.ts';

const WIDTH = 310;
const MOST_SHOWN = 100;
const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1, PageDown: 8, PageUp: -8 };

const { picker } = defineProps<{ picker: Picker }>();
const listId = useId();
const field = useTemplateRef('field');
const activeIndex = ref(0);
const anchor = { getBoundingClientRect: anchorBox };
const opener = document.activeElement;

const matches = computed(() => search(picker.entries, query.value));
const shown = computed(() => matches.value.slice(0, MOST_SHOWN));
const active = computed(() => shown.value.at(activeIndex.value));
const hasHelp = computed(() => picker.entries.some((entry) => entry.help));

function anchorBox(): DOMRect {
  const pane = paneElement.value?.getBoundingClientRect() ?? new DOMRect();
  const { x, y } = picker.at ?? { x: pane.x + (pane.width - WIDTH) / 2, y: pane.y + 12 };
  return new DOMRect(x, y, 0, 0);
}

watch([query, () => picker], () => highlight(0));

function heading(index: number): string | undefined {
  const { group } = shown.value[index].entry;
  return query.value.trim() === '' && group !== shown.value[index - 1]?.entry.group ? group : undefined;
}

function detail({ entry, alias }: Match): string {
  return [...new Set([alias, entry.detail])].filter(Boolean).join(' · ');
}

function highlight(index: number): void {
  activeIndex.value = Math.max(0, Math.min(shown.value.length - 1, index));
  void nextTick(() => document.getElementById(`${listId}-${activeIndex.value}`)?.scrollIntoView({ block: 'nearest' }));
}

function leave(): void {
  if (opener instanceof HTMLElement && opener.isConnected && opener !== document.body)
    opener.focus({ preventScroll: true });
  else focusPane();
  closePicker();
}

function choose(match: Match | undefined): void {
  if (!match) return;
  leave();
  match.entry.choose();
}

function onKey(event: KeyboardEvent): void {
  if (event.isComposing) return;
  if (event.key === 'Enter') choose(active.value);
  else if (event.key === 'Escape' || event.key === 'Tab') leave();
  else if (Object.hasOwn(STEPS, event.key)) highlight(activeIndex.value + STEPS[event.key]);
  else return;
  event.preventDefault();
}
</script>

<template>
  <PopoverRoot open @update:open="closePicker">
    <PopoverPortal>
      <PopoverContent
        class="popover graph-picker"
        :style="{ width: `${WIDTH}px` }"
        :aria-label="picker.title"
        :aria-labelledby="undefined"
        :reference="anchor"
        align="start"
        :side-flip="false"
        prioritize-position
        :collision-padding="8"
        @open-auto-focus.prevent="field?.focus({ preventScroll: true })"
        @close-auto-focus.prevent
        @focus-outside.prevent
      >
        <label class="query">
          <Search />
          <input
            ref="field"
            v-model="query"
            role="combobox"
            aria-expanded="true"
            aria-autocomplete="list"
            :aria-label="picker.title"
            :aria-controls="listId"
            :aria-activedescendant="active && `${listId}-${activeIndex}`"
            :placeholder="picker.title"
            autocomplete="off"
            autocapitalize="off"
            spellcheck="false"
            @keydown="onKey"
          />
        </label>
        <p v-if="picker.hint && !query" class="help">{{ picker.hint }}</p>
        <div v-show="active" :id="listId" class="entries" role="listbox" :aria-label="picker.title" @mousedown.prevent>
          <template v-for="(match, index) in shown" :key="index">
            <div v-if="heading(index)" class="caption" aria-hidden="true">{{ heading(index) }}</div>
            <div
              :id="`${listId}-${index}`"
              class="menu-item"
              role="option"
              :aria-selected="index === activeIndex"
              :data-highlighted="index === activeIndex ? '' : undefined"
              @pointermove="activeIndex = index"
              @click="choose(match)"
            >
              <span class="swatch" :style="{ background: `var(--${match.entry.tint ?? 'border-strong'})` }" />
              <span class="truncated">{{ match.entry.title }}</span>
              <span class="menu-hint truncated">{{ detail(match) }}</span>
            </div>
          </template>
        </div>
        <p v-if="!active" class="help" role="status">
          {{ query.trim() ? `Nothing matches “${query.trim()}”.` : 'There is nothing to choose from.' }}
        </p>
        <p v-else-if="hasHelp" class="help" aria-live="polite">{{ active.entry.help }}</p>
        <p v-else-if="matches.length > shown.length" class="help">
          {{ matches.length - shown.length }} more. Type to narrow the list.
        </p>
      </PopoverContent>
    </PopoverPortal>
  </PopoverRoot>
</template>

<style>
/* Not scoped: the popover's element is made by the library, outside this component's tree. */
.graph-picker {
  display: flex;
  flex-direction: column;
  max-width: calc(100vw - 16px);
  max-height: min(440px, 100vh - 16px);
  overflow: clip;

  .query {
    display: flex;
    flex: none;
    gap: 8px;
    align-items: center;
    height: 40px;
    padding: 0 12px;
    color: var(--text-faint);
  }

  input {
    flex: 1;
    min-width: 0;
    outline: none;
    color: var(--text);
    font-size: 14px;
  }

  .entries {
    padding: 4px;
    overflow-y: auto;
    border-top: 1px solid var(--border);
    scroll-padding: 30px 0 4px;
  }

  .caption {
    padding: 8px 8px 3px;
  }

  .swatch {
    flex: none;
    width: 9px;
    height: 9px;
    border-radius: 3px;
  }

  .menu-hint {
    max-width: 68%;
  }

  .help {
    flex: none;
    padding: 9px 12px;
    overflow-wrap: anywhere;
    border-top: 1px solid var(--border);
    background: var(--panel);
    color: var(--text-soft);
    font-size: 12px;
  }

  .help[aria-live] {
    min-height: 70px;
  }
}
</style>

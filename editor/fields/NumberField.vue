<script setup lang="ts">
import { computed, nextTick, ref, useTemplateRef } from 'vue';
import { runCommand } from '../commands/table.ts';
import { notify } from '../state/notices.ts';
import { formatPart, formatSetting, inWords } from './format.ts';
import { followSidewaysDrag } from './sideways-drag.ts';
import { outOfBounds, stepFor, stepped, stepScale, type Bounds } from './stepping.ts';
import { meansPlainUnit, parseSetting, settingToEdit, unitWhileTyping } from './typed-setting.ts';

const PIXELS_PER_STEP = 2;
const NO_VALUE = /^(|none|null|off|auto|-|–|∞|inf|infinity)$/i;

const {
  value,
  label,
  unit = '',
  bounds = {},
  blank = '',
  nullable,
  bare,
  digits = 4,
  whole,
} = defineProps<{
  /** Anything but a number shows `blank`. */
  value: number | null | undefined;
  label: string;
  unit?: string;
  bounds?: Bounds;
  blank?: string;
  nullable?: boolean;
  /** Part of a vector, which shows the unit once for all its parts. */
  bare?: boolean;
  /** How many figures such a part shows while it is not being edited. */
  digits?: number;
  /** What a typed percentage is a share of. */
  whole?: number;
}>();
/** A `nudge` is one of a run of small changes that share an undo step. */
const emit = defineEmits<{ change: [value: number | null, nudge?: boolean] }>();

const input = useTemplateRef('input');
const focused = ref(false);
/** What has been typed and not yet committed. */
const draft = ref<string>();
const refused = ref(false);

/** A part of a vector has no unit of its own to put a prefix on. */
const parse = (typed: string) => parseSetting(typed, bare ? 0 : (value ?? 0), unit, whole);

const shown = computed(() => {
  if (draft.value !== undefined) return { text: draft.value, unit: unitWhileTyping(draft.value, value ?? 0, unit) };
  if (typeof value !== 'number') return { text: '', unit: focused.value ? unit : '' };
  if (focused.value) return settingToEdit(value, bare ? '' : unit);
  return bare ? formatPart(value, digits) : formatSetting(value, unit);
});

/** The parts of a vector divide its width by their lengths, so that none is cut short. */
const share = computed(() => Math.max(focused.value ? 5 : 2, shown.value.text.length) + 0.7);

function commit(): void {
  const typed = draft.value?.trim();
  draft.value = undefined;
  if (typed === undefined) return;
  if (nullable && NO_VALUE.test(typed)) return emit('change', null);
  const parsed = parse(typed);
  const reason = 'error' in parsed ? parsed.error : outOfBounds(parsed.value, bounds);
  if (reason || 'error' in parsed) return refuse(reason!);
  if (!bare && meansPlainUnit(typed, value ?? 0, unit)) {
    notify(
      `${label} is now ${typed} ${unit}. If you meant ${typed} ${formatSetting(value!, unit).unit}, type it with its unit.`,
    );
  }
  emit('change', parsed.value);
}

function refuse(reason: string): void {
  const kept = typeof value === 'number' ? inWords(formatSetting(value, unit)) : 'as it was';
  notify(`${label} stays ${kept}. ${reason}`, { kind: 'warning' });
  refused.value = true;
}

async function startTyping(): Promise<void> {
  focused.value = true;
  refused.value = false;
  await nextTick();
  if (focused.value && draft.value === undefined) input.value?.select();
}

function stopTyping(): void {
  commit();
  focused.value = false;
}

function onKey(event: KeyboardEvent): void {
  if (event.key === 'Enter' || event.key === 'Escape') {
    if (event.key === 'Escape') draft.value = undefined;
    input.value?.blur();
  } else if (event.key === 'ArrowUp' || event.key === 'ArrowDown') {
    const typed = parse(draft.value ?? '');
    const start = 'value' in typed ? typed.value : (value ?? 0);
    const step = stepFor(start, unit, bounds) * stepScale(event);
    draft.value = undefined;
    emit('change', stepped(start, event.key === 'ArrowUp' ? step : -step, step, bounds), true);
  } else if (event.key.toLowerCase() === 'z' && (event.ctrlKey || event.metaKey) && draft.value === undefined) {
    void runCommand(event.shiftKey ? 'edit.redo' : 'edit.undo');
  } else return;
  event.preventDefault();
  event.stopPropagation();
}

function onPress(press: PointerEvent): void {
  if (focused.value || press.button !== 0) return;
  press.preventDefault();
  const start = value ?? 0;
  const step = stepFor(start, unit, bounds);
  let steps = 0;
  followSidewaysDrag(press, `Set ${label.toLowerCase()}`, {
    click: () => input.value?.focus({ preventScroll: true }),
    drag(pixels, event) {
      steps += (pixels / PIXELS_PER_STEP) * stepScale(event);
      const taken = event.altKey ? Math.round(steps * 10) / 10 : Math.round(steps);
      emit('change', stepped(start, taken * step, step, bounds));
    },
  });
}
</script>

<template>
  <span
    class="field number-field"
    :class="{ refused }"
    :style="bare ? { flexGrow: share } : undefined"
    @pointerdown="onPress"
    @animationend="refused = false"
  >
    <input
      ref="input"
      :value="shown.text"
      :placeholder="shown.unit && !bare ? '' : blank"
      :aria-label="label"
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      enterkeyhint="done"
      @input="draft = input?.value"
      @focus="startTyping"
      @blur="stopTyping"
      @keydown="onKey"
    />
    <span v-if="shown.unit && !bare" class="unit" :class="{ tight: shown.unit.startsWith('°') }">{{ shown.unit }}</span>
  </span>
</template>

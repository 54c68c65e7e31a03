<script setup lang="ts">
import { CircleCheck } from '@lucide/vue';
import { computed } from 'vue';
import type { Rig } from '../../../nodes/document/rig.ts';
import type { Check } from '../../../nodes/document/step.ts';
import { isQuestion } from '../../../nodes/lessons/checker.ts';
import { nodesMeant } from '../../../nodes/lessons/subjects.ts';
import { commands } from '../../commands/table.ts';
import ChoiceField from '../../fields/ChoiceField.vue';
import NumberField from '../../fields/NumberField.vue';
import TextField from '../../fields/TextField.vue';
import { wholeRig } from '../../state/document.ts';
import { useReadings, type Reading } from '../../state/live.ts';
import { commandTitle, socketOf } from '../check-words.ts';
import { PANELS } from '../panels.ts';
import { isInRange, presentReading } from '../present-reading.ts';
import {
  boundsCross,
  JOINT_TYPES,
  mayPassByChance,
  onSocket,
  socketOptions,
  subjectOptions,
  withBound,
} from './check-forms.ts';
import QuestionEditor from './QuestionEditor.vue';

const ANY = { value: '', label: 'Any' };
const PARTS = [{ value: '', label: 'Its length' }, ...['x', 'y', 'z'].map((value) => ({ value, label: value }))];
const SOCKET_LABELS: Partial<Record<Check['kind'], string>> = {
  value: 'Value',
  reading: 'Reading',
  plotted: 'Reading',
  wire: 'Socket',
};
const PANEL_OPTIONS = PANELS.map(({ name, title }) => ({ value: name, label: title }));

const { check, copy } = defineProps<{
  check: Check;
  /** The rig as students will have it, and its run, where that is not the open one. */
  copy?: { rig: Rig; read: (address: string) => Reading | undefined };
}>();
const emit = defineEmits<{ change: [check: Check, nudge?: boolean] }>();
const set = (changes: Partial<Check>, nudge?: boolean) => emit('change', { ...check, ...changes }, nudge);

useReadings(() => (check.kind === 'reading' ? nodesMeant(wholeRig.value, check.node).map(({ id }) => id) : []));
const now = computed(() => presentReading(check, { asTyped: true, ...copy }));

const compares = computed(() => check.kind === 'value' || check.kind === 'reading');
const socket = computed(() => socketOf(wholeRig.value, check));
const isNumeric = computed(() => socket.value?.kind === 'number' || socket.value?.kind === 'vector');
const subjects = computed(() => [
  ...(check.kind === 'dragged' || check.kind === 'plotted' ? [ANY] : []),
  ...subjectOptions(wholeRig.value, check.kind),
]);
const sockets = computed(() => [
  ...(compares.value ? [] : [ANY]),
  ...socketOptions(copy && nodesMeant(copy.rig, check.node).length > 0 ? copy.rig : wholeRig.value, check),
]);
const states = computed(() => {
  const [yes, no] = check.kind === 'value' ? ['On', 'Off'] : ['Yes', 'No'];
  if (socket.value?.kind === 'flag')
    return [
      { value: 'true', label: yes },
      { value: 'false', label: no },
    ];
  return socket.value && 'choices' in socket.value ? socket.value.choices : undefined;
});
const commandOptions = computed(() =>
  commands.value
    .filter(({ group, keysOnly }) => !keysOnly && group !== 'Learn')
    .map(({ id, group }) => ({ value: id, label: `${group} › ${commandTitle(id)}` }))
    .sort((a, b) => a.label.localeCompare(b.label, 'en')),
);

function setNode(node: string): void {
  const moved = { ...check, node: node || undefined };
  // A reading with no bounds yet was only the first on the last node's list.
  const isChosen = check.kind !== 'reading' || (check.min ?? check.max ?? check.is) !== undefined;
  const keepsSocket = check.socket === undefined || (isChosen && socketOf(wholeRig.value, moved));
  emit('change', keepsSocket ? moved : onSocket(wholeRig.value, moved));
}
</script>

<template>
  <QuestionEditor v-if="isQuestion(check)" :check="check" @change="set" />
  <div v-else class="lesson-form">
    <template v-if="check.kind === 'wire'">
      <span>From</span>
      <ChoiceField
        label="From"
        :value="check.from ?? ''"
        :options="[ANY, ...subjects]"
        @change="set({ from: $event || undefined })"
      />
    </template>
    <template v-if="check.kind === 'command'">
      <span>Command</span>
      <ChoiceField
        label="Command"
        :value="check.command"
        :options="commandOptions"
        @change="set({ command: $event })"
      />
    </template>
    <template v-else-if="check.kind === 'opened'">
      <span>Panel</span>
      <ChoiceField label="Panel" :value="String(check.is)" :options="PANEL_OPTIONS" @change="set({ is: $event })" />
    </template>
    <template v-else>
      <span>{{ check.kind === 'wire' ? 'To' : 'Node' }}</span>
      <ChoiceField
        :label="check.kind === 'wire' ? 'To' : 'Node'"
        :value="check.node ?? ''"
        :options="subjects"
        @change="setNode"
      />
    </template>
    <template v-if="SOCKET_LABELS[check.kind]">
      <span>{{ SOCKET_LABELS[check.kind] }}</span>
      <ChoiceField
        :label="SOCKET_LABELS[check.kind]!"
        :value="check.socket ?? ''"
        :options="sockets"
        @change="emit('change', onSocket(wholeRig, check, $event))"
      />
      <p v-if="check.kind === 'reading' && socket" class="lesson-note meaning">{{ socket.help }}</p>
    </template>
    <template v-if="check.kind === 'type'">
      <span>Becomes</span>
      <ChoiceField label="Becomes" :value="String(check.is)" :options="JOINT_TYPES" @change="set({ is: $event })" />
    </template>
    <template v-if="check.kind === 'exists'">
      <span>How many</span>
      <NumberField
        label="How many"
        :value="check.min ?? 1"
        :bounds="{ min: 1, integer: true }"
        @change="(min, nudge) => set({ min: min ?? 1 }, nudge)"
      />
    </template>
    <template v-if="compares && socket?.kind === 'vector'">
      <span>Part</span>
      <ChoiceField
        label="Part"
        :value="check.axis ?? ''"
        :options="PARTS"
        @change="set({ axis: ($event || undefined) as Check['axis'] })"
      />
    </template>
    <template v-if="check.kind === 'reading' && isNumeric">
      <span>Now</span>
      <output class="now" aria-live="off"
        ><CircleCheck v-if="isInRange(check, copy)" role="img" aria-label="In range" />{{ now ?? '–' }}</output
      >
    </template>
    <template v-if="compares && isNumeric">
      <template v-for="(label, bound) in { min: 'At least', max: 'At most' }" :key="bound">
        <span>{{ label }}</span>
        <NumberField
          :label="label"
          :value="check[bound]"
          :unit="socket?.unit"
          blank="No bound"
          nullable
          @change="(value, nudge) => set(withBound(check, bound, value ?? undefined), nudge)"
        />
      </template>
    </template>
    <template v-else-if="compares">
      <span>Is</span>
      <ChoiceField
        v-if="states"
        label="Is"
        :value="String(check.is ?? true)"
        :options="states"
        @change="set({ is: socket?.kind === 'flag' ? $event === 'true' : $event })"
      />
      <TextField v-else label="Is" :value="String(check.is ?? '')" @change="set({ is: $event })" />
    </template>
    <template v-if="check.kind === 'reading'">
      <span>Held for</span>
      <NumberField
        label="Held for"
        :value="check.hold"
        unit="s"
        blank="Any instant"
        :bounds="{ min: 0 }"
        nullable
        @change="(hold, nudge) => set({ hold: hold || undefined }, nudge)"
      />
    </template>
    <span>Wording</span>
    <TextField
      label="Wording"
      :value="check.text ?? ''"
      blank="Automatic"
      @change="set({ text: $event || undefined })"
    />
  </div>
  <slot />
  <p v-if="boundsCross(check) && !isQuestion(check)" class="lesson-note" role="alert">
    <b>At least</b> is above <b>At most</b>, so nothing can pass. Check their units.
  </p>
  <p v-else-if="mayPassByChance(check)" class="lesson-note">
    A reading that only swings through this range may pass. To have it settle there, give <b>Held for</b> a time.
  </p>
</template>

<style scoped>
b {
  font-weight: 600;
}
.meaning {
  grid-column: 1 / -1;
  /* Most take one line or two, and the fields below stay where they are. */
  min-height: 2lh;
}
.now {
  display: flex;
  gap: 5px;
  align-items: center;
  justify-content: flex-end;
  padding: 2px 7px;
  font-variant-numeric: tabular-nums;
  font-weight: 600;
}
.now svg {
  color: var(--success);
}
</style>

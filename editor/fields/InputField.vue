<script setup lang="ts">
// The right field for a parameter, of one node or of several at once.
import { computed } from 'vue';
import type { Vec3 } from '../../engine/math/vector.ts';
import type { InputView, NodeView } from '../../nodes/analysis/node-view.ts';
import type { Value } from '../../nodes/catalog/declaration.ts';
import { LARGEST, SMALLEST } from '../../nodes/catalog/inputs.ts';
import { ownValue, sameJson } from '../../nodes/document/json.ts';
import { quote } from '../../nodes/values/names.ts';
import { readValue } from '../../nodes/values/read-value.ts';
import { fireTrigger } from '../state/live.ts';
import { notify } from '../state/notices.ts';
import AxisField from './AxisField.vue';
import ChoiceField from './ChoiceField.vue';
import ColorField from './ColorField.vue';
import { standInLength, tellOfLength } from './cord-length.ts';
import FlagField from './FlagField.vue';
import KeyField from './KeyField.vue';
import NumberField from './NumberField.vue';
import NumberListField from './NumberListField.vue';
import PointsField from './PointsField.vue';
import type { NewValue } from './set-param.ts';
import SetField from './SetField.vue';
import type { Bounds } from './stepping.ts';
import VectorField from './VectorField.vue';
import WiredValue from './WiredValue.vue';

const { nodes, name } = defineProps<{
  nodes: readonly NodeView[];
  /** A parameter that they all have. */
  name: string;
  /** One line, as on a card. */
  compact?: boolean;
}>();
const emit = defineEmits<{ change: [newValue: NewValue, nudge?: boolean] }>();

const effective = ({ value, automatic }: InputView): Value =>
  value ?? (name === 'length' && typeof automatic === 'number' ? standInLength(nodes, automatic) : (automatic ?? null));
const vectorOf = (each: InputView) => (effective(each) as Vec3 | null) ?? undefined;

const inputOf = (node: NodeView, wanted: string) => node.inputs.find((each) => each.name === wanted);

const inputs = computed(() => nodes.flatMap((node) => inputOf(node, name) ?? []));
const input = computed(() => inputs.value[0]);
const declared = computed(() => nodes[0].type?.inputs[name]);
const mixed = computed(() => inputs.value.some((each) => !sameJson(effective(each), effective(input.value))));
const blank = computed(() => {
  if (mixed.value) return 'Mixed';
  return name === 'length' && input.value.automatic !== undefined ? 'Set on attach' : (input.value.none ?? 'None');
});
/** A value that follows from others is shown faintly until it is set. */
const automatic = computed(() => inputs.value.every((each) => each.value === null && each.automatic !== undefined));

/** The value that all the nodes share, as the type that the input's kind gives it. */
function shared<T extends Value>(): T | undefined {
  return mixed.value ? undefined : ((effective(input.value) as T | null) ?? undefined);
}

const points = computed(() => shared<Vec3[]>());
const sharedParts = computed(() =>
  [0, 1, 2].map((axis) => {
    const part = vectorOf(input.value)?.[axis];
    return inputs.value.every((each) => vectorOf(each)?.[axis] === part) ? part : undefined;
  }),
);

/** What the file says, where it could not be read. Showing the default instead would hide the fault. */
const rejected = computed(() => {
  const raw = ownValue(nodes[0].node.params, name);
  if (nodes.length > 1 || raw === undefined || !declared.value) return undefined;
  return readValue(name, declared.value, raw).fault === undefined ? undefined : quote(raw);
});

const bounds = computed((): Bounds => {
  const { min = -LARGEST, max = LARGEST, integer } = input.value;
  return { min, max, integer, above: min === SMALLEST ? 0 : undefined };
});

function set(value: Value, nudge?: boolean): void {
  emit('change', () => value, nudge);
  if (name === 'attached' && value === false) tellOfLength(nodes, 'loosened');
}

function setPart(axis: number, part: number, nudge?: boolean): void {
  emit('change', (each) => (vectorOf(each) ?? [0, 0, 0]).with(axis, part), nudge);
}

/** b's own anchor starts where the joint's is, so that giving it one moves nothing. */
function giveOwnValue(): void {
  const twin = inputOf(nodes[0], name.replace(/B$/, ''));
  set((twin && vectorOf(twin)) ?? [0, 0, 0]);
}

const canFire = computed(() => nodes.every((node) => node.status === 'running' && !inputOf(node, name)?.wired));

function fire(): void {
  for (const { id } of nodes) fireTrigger(`${id}.${name}`);
  if (name === 'attach') tellOfLength(nodes, 'attached');
}

function setDirection(vector: number[], nudge?: boolean): void {
  if (vector.some(Boolean)) set(vector, nudge);
  else
    notify(`${input.value.label} needs a direction. Give another of its numbers a value first.`, { kind: 'warning' });
}
</script>

<template>
  <WiredValue v-if="inputs.every((each) => each.wired)" :source="input.sources[0]" :unit="input.unit" />
  <NumberField
    v-else-if="input.kind === 'number'"
    :class="{ automatic, rejected }"
    :value="rejected ? undefined : shared<number>()"
    :label="input.label"
    :unit="input.unit"
    :bounds="bounds"
    :blank="rejected ?? blank"
    :nullable="input.none !== undefined"
    @change="set"
  />
  <AxisField v-else-if="declared?.direction" :value="shared<Vec3>()" :label="input.label" @change="setDirection" />
  <span v-else-if="input.kind === 'vector' && !mixed && !shared()" class="field unset-field">
    <button type="button" class="truncated" :aria-label="`${input.label}: ${blank}`" @click="giveOwnValue">
      {{ blank }}
    </button>
  </span>
  <VectorField
    v-else-if="input.kind === 'vector'"
    :class="{ automatic }"
    :value="sharedParts"
    :label="input.label"
    :unit="input.unit"
    :bounds="bounds"
    blank="–"
    @change="setPart"
  />
  <span v-else-if="input.trigger && shared() === false" class="trigger-field">
    <button type="button" class="button" :aria-label="`${input.label} now`" :disabled="!canFire" @click="fire">
      Now
    </button>
  </span>
  <FlagField v-else-if="input.kind === 'flag'" :value="shared<boolean>() ?? null" :label="input.label" @change="set" />
  <ChoiceField
    v-else-if="input.kind === 'choice'"
    :value="shared<string>()"
    :label="input.label"
    :options="input.choices ?? []"
    :blank="blank"
    @change="set"
  />
  <SetField
    v-else-if="input.kind === 'choices'"
    :value="shared<string[]>() ?? []"
    :label="input.label"
    :options="input.choices ?? []"
    @change="set"
  />
  <KeyField
    v-else-if="input.kind === 'key'"
    :value="shared<string>()"
    :label="input.label"
    :blank="blank"
    @change="set"
  />
  <ColorField
    v-else-if="input.kind === 'color'"
    :value="shared<string>()"
    :label="input.label"
    :blank="blank"
    @change="set"
  />
  <NumberListField
    v-else-if="input.kind === 'numbers'"
    :value="shared<number[]>()"
    :label="input.label"
    :unit="input.unit"
    :bounds="bounds"
    :blank="blank"
    @change="set($event.length === 0 && input.none !== undefined ? null : $event)"
  />
  <span v-else-if="compact || mixed" class="wired-value unit">{{ points?.length ?? blank }}</span>
  <PointsField
    v-else
    :value="points ?? []"
    :label="input.label"
    :unit="input.unit"
    :bounds="bounds"
    @change="(list, nudge) => set(list as Vec3[], nudge)"
  />
</template>

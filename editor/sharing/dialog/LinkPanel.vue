<script setup lang="ts">
// A link, or the code that embeds one.
import { ExternalLink } from '@lucide/vue';
import { computed, ref, shallowRef, useTemplateRef, watch, watchEffect } from 'vue';
import { shortcutText } from '../../commands/shortcut.ts';
import FlagField from '../../fields/FlagField.vue';
import { rigTitle } from '../../files/origin.ts';
import { wholeRig } from '../../state/document.ts';
import { rigAsSeen } from '../as-seen.ts';
import { embedCode } from '../html/embed-code.ts';
import { fragmentOf, packRig, withoutModels } from '../../../nodes/link/link.ts';
import { lengthCaution, LENGTHS, siteCaution, type Caution } from '../reach.ts';
import type { LinkTarget } from '../../../nodes/link/target.ts';
import CautionLine from './CautionLine.vue';
import CopyButton from './CopyButton.vue';
import { site, typedSite, usualSite } from './site.ts';
import { sizeText } from './size-text.ts';

const { embeds } = defineProps<{ embeds?: boolean }>();
const field = useTemplateRef('field');

const models = [...(wholeRig.value.assets?.values() ?? [])];
const modelLength = models.reduce((sum, { data }) => sum + data.length, 0);

const USES = wholeRig.value.steps?.length
  ? 'Give students the editor: it takes them through the lesson. The player does not run the lesson’s steps.'
  : 'The editor shows the nodes, and lets people change their own copy. The player shows only the running rig and its controls.';

const target = ref<LinkTarget>(embeds ? 'player' : 'editor');
const hasModels = ref(modelLength < (embeds ? LENGTHS.browser : LENGTHS.mail) / 2);
const packed = shallowRef<string | Error>();
/** A click on Copy can be what ends an edit, and must not get the link from before it. */
const isPacking = ref(false);
const mustCopyByHand = ref(false);

// The run goes on behind the dialog, and only a change of the rig is to make a new link.
const seen = shallowRef(rigAsSeen());
watch(wholeRig, () => (seen.value = rigAsSeen()));

watchEffect(async (onCleanup) => {
  let isStale = false;
  onCleanup(() => (isStale = true));
  const { rig, notes } = seen.value;
  const packing = hasModels.value
    ? packRig(rig, notes)
    : packRig(withoutModels(rig), { ...notes, modelsLeftOut: models.length });
  isPacking.value = true;
  const result = await packing.catch((error: Error) => error);
  if (!isStale) [packed.value, isPacking.value] = [result, false];
});

const link = computed(() =>
  site.value && typeof packed.value === 'string' ? site.value + fragmentOf(target.value, packed.value) : undefined,
);
const usableLink = computed(() => (link.value && link.value.length <= LENGTHS.browser ? link.value : undefined));
const text = computed(
  () => usableLink.value && (embeds ? embedCode(usableLink.value, rigTitle.value) : usableLink.value),
);

const cautions = computed(() => {
  const all: (Caution | false | undefined)[] = [
    packed.value instanceof Error && { kind: 'error', text: packed.value.message },
    site.value === undefined
      ? {
          kind: 'error',
          text: 'That is no web address. Write it like https://example.org/rigwright/, or leave it empty.',
        }
      : siteCaution(site.value),
    lengthCaution(link.value?.length ?? 0, embeds),
    !hasModels.value && {
      kind: 'info',
      text: 'It leaves out the models. Plain shapes stand in, and the rig moves the same.',
    },
    target.value === 'player' &&
      Boolean(wholeRig.value.steps?.length) && {
        kind: 'info',
        text: 'The player shows the rig alone, with a button that opens the lesson in the editor.',
      },
    mustCopyByHand.value && {
      kind: 'warning',
      text: `This browser will not copy for the page. Press ${shortcutText('Mod+C')}.`,
    },
  ];
  return all.flatMap((caution) => caution || []);
});

function selectForCopying(): void {
  mustCopyByHand.value = true;
  field.value?.select();
}
</script>

<template>
  <div class="output">
    <input
      ref="field"
      class="text-field"
      :value="text"
      :aria-label="embeds ? 'Embed code' : 'Link'"
      readonly
      @focus="field?.select()"
    />
    <CopyButton class="primary" :content="text" :stale="isPacking" @refused="selectForCopying">
      {{ embeds ? 'Copy code' : 'Copy link' }}
    </CopyButton>
    <a v-if="usableLink" class="button" :href="usableLink" target="_blank" rel="noopener"><ExternalLink />Try it</a>
  </div>
  <p class="faint">
    {{
      embeds ? 'Paste it into a page to show the player there.' : 'The whole rig is in the link. Nothing is uploaded.'
    }}
    <template v-if="link">{{ link.length.toLocaleString('en') }} characters.</template>
  </p>
  <div class="settings">
    <template v-if="!embeds">
      <span id="share-target">Opens in</span>
      <span class="choices" role="radiogroup" aria-labelledby="share-target" aria-describedby="share-uses">
        <label><input v-model="target" type="radio" name="target" value="editor" />The editor</label>
        <label><input v-model="target" type="radio" name="target" value="player" />The player</label>
      </span>
      <p id="share-uses" class="faint uses">{{ USES }}</p>
    </template>
    <label for="share-site">Website</label>
    <input
      id="share-site"
      v-model="typedSite"
      class="text-field"
      :placeholder="usualSite"
      inputmode="url"
      autocomplete="off"
      spellcheck="false"
    />
    <template v-if="models.length > 0">
      <span>Models</span>
      <span class="choices">
        <FlagField :value="hasModels" label="Include the models" @change="hasModels = $event" />
        <span class="faint">{{ hasModels ? 'Included' : 'Left out' }}: {{ sizeText(modelLength * 0.75) }}</span>
      </span>
    </template>
  </div>
  <CautionLine v-for="caution in cautions" :key="caution.text" :caution />
</template>

<style scoped>
.output {
  display: flex;
  gap: 6px;
}
.text-field {
  height: var(--control-height);
}
a {
  color: inherit;
  text-decoration: none;
}
.faint {
  color: var(--text-faint);
}
p.faint {
  margin-top: -4px;
}
.settings {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 6px 16px;
  align-items: center;
}
.uses {
  grid-column: 2;
}
.choices,
.choices label {
  display: flex;
  gap: 6px;
  align-items: center;
  min-height: var(--control-height);
}
.choices label {
  margin-right: 12px;
  cursor: pointer;
}
[type='radio'] {
  margin: 0;
  accent-color: var(--accent);
}
</style>

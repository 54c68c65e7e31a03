<script setup lang="ts">
import { Camera, CodeXml, FileCode, Link } from '@lucide/vue';
import { TabsContent, TabsList, TabsRoot, TabsTrigger } from 'reka-ui';
import { computed } from 'vue';
import { setDetails } from '../../../nodes/document/presentation.ts';
import { isQuestion } from '../../../nodes/lessons/checker.ts';
import ModalDialog from '../../dialogs/ModalDialog.vue';
import TextField from '../../fields/TextField.vue';
import { rigTitle } from '../../files/origin.ts';
import { role } from '../../lessons/state.ts';
import { flawsOf } from '../../lessons/teacher/check-forms.ts';
import { editWhole, wholeRig } from '../../state/document.ts';
import { shareTab } from '../commands.ts';
import type { Caution } from '../reach.ts';
import CautionLine from './CautionLine.vue';
import FilePanel from './FilePanel.vue';
import LinkPanel from './LinkPanel.vue';
import PicturePanel from './PicturePanel.vue';
import { takeThumbnail } from './thumbnail.ts';

const TABS = [
  { value: 'link', title: 'Link', icon: Link },
  { value: 'file', title: 'HTML file', icon: FileCode },
  { value: 'embed', title: 'Embed', icon: CodeXml },
  { value: 'picture', title: 'Picture', icon: Camera },
];

const preview = takeThumbnail();

const opening = computed(() => {
  const count = wholeRig.value.steps?.length;
  return count ? `a lesson of ${count === 1 ? 'one step' : `${count} steps`}` : 'a copy, running';
});

/** Only a teacher is told: to a student, each step that is done would seem to be true already. */
const unfinished = computed((): Caution | undefined => {
  const flaws = role.value === 'writing' ? flawsOf(wholeRig.value).map((step) => step.find(Boolean)) : [];
  const index = flaws.findIndex(Boolean);
  return index < 0 ? undefined : { kind: 'warning', text: `Step ${index + 1} is not ready. ${flaws[index]}` };
});

const ANSWERS: Caution = {
  kind: 'info',
  text: 'The answers go with it, and a student who looks can read them. It suits practice, not an exam.',
};
const hasAnswers = computed(() => wholeRig.value.steps?.some(({ checks }) => checks.some(isQuestion)));

function describe(description: string): void {
  editWhole('Describe the rig', (current) => setDetails(current, { description }));
}
</script>

<template>
  <ModalDialog title="Share" :width="600">
    <TabsRoot v-model="shareTab" class="share">
      <TabsList class="tabs" aria-label="Ways to share">
        <TabsTrigger v-for="{ value, title, icon } in TABS" :key="value" :value class="tab">
          <component :is="icon" />{{ title }}
        </TabsTrigger>
      </TabsList>
      <div class="scrolling">
        <TabsContent value="link" class="panel" tabindex="-1"><LinkPanel /></TabsContent>
        <TabsContent value="file" class="panel" tabindex="-1"><FilePanel /></TabsContent>
        <TabsContent value="embed" class="panel" tabindex="-1"><LinkPanel embeds /></TabsContent>
        <TabsContent value="picture" class="panel" tabindex="-1"><PicturePanel /></TabsContent>
        <div v-if="shareTab !== 'picture'" class="rig">
          <img v-if="preview" :src="preview" alt="" />
          <div class="about">
            <p>
              <b>{{ rigTitle }}</b> opens as {{ opening }}, from this view.
            </p>
            <CautionLine v-if="unfinished" :caution="unfinished" />
            <CautionLine v-if="hasAnswers && role === 'writing'" :caution="ANSWERS" />
            <TextField
              :value="wholeRig.description ?? ''"
              label="Description"
              blank="Say what it is, and what to try. They will see it first."
              multiline
              @change="describe"
            />
          </div>
        </div>
      </div>
    </TabsRoot>
  </ModalDialog>
</template>

<style scoped>
.share {
  display: flex;
  flex-direction: column;
  min-height: 0;
}
.tabs {
  display: flex;
  flex: none;
  padding: 0 10px;
  border-bottom: 1px solid var(--border);
}
.tab {
  display: flex;
  gap: 6px;
  align-items: center;
  height: 40px;
  padding: 0 10px;
  color: var(--text-soft);
  font-weight: 500;
  white-space: nowrap;
}
.tab:hover,
.tab[data-state='active'] {
  color: var(--text);
}
.tab[data-state='active'] {
  box-shadow: inset 0 -2px var(--accent);
}
.scrolling {
  overflow-y: auto;
}
.panel:not([hidden]) {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 12px;
  padding: 16px 20px;
  outline: none;
}
.rig {
  display: flex;
  gap: 14px;
  padding: 14px 20px 16px;
  border-top: 1px solid var(--border);
}
img {
  align-self: flex-start;
  max-width: 140px;
  max-height: 112px;
  border-radius: var(--radius);
}
.about {
  display: grid;
  flex: 1;
  gap: 6px;
  min-width: 0;
  color: var(--text-soft);
  overflow-wrap: anywhere;
}
b {
  color: var(--text);
  font-weight: 600;
}
.text-field {
  max-height: 110px;
}
@media (width < 520px) {
  img,
  .tab svg {
    display: none;
  }
}
</style>

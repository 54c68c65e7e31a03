<script setup lang="ts">
// Every example, with its picture. This file is fetched when the gallery opens, and each picture when it scrolls near.
import { FileBox, Search } from '@lucide/vue';
import { computed, ref } from 'vue';
import ModalDialog from '../dialogs/ModalDialog.vue';
import { examples, folderOf, openExample, type Example } from '../files/examples.ts';

const pictures = import.meta.glob<string>('../../examples/thumbnails/**/*.webp', {
  import: 'default',
  query: '?no-inline',
  eager: true,
});
const descriptions = import.meta.glob<string>('../../examples/**/*.rig.json', { import: 'description', eager: true });

const pictureOf = ({ path }: Example): string | undefined => pictures[`../../examples/thumbnails/${path}.webp`];
const describe = ({ path }: Example): string => descriptions[`../../examples/${path}.rig.json`];

const open = ref(true);
const query = ref('');

const shelves = computed(() => {
  const words = query.value.toLowerCase().split(/\s+/);
  const found = examples.filter((example) => {
    const text = `${example.name} ${folderOf(example)} ${describe(example)}`.toLowerCase();
    return words.every((word) => text.includes(word));
  });
  // The one example for each joint is for looking things up, so it comes last.
  const rank = (folder: string) => (folder === 'Gameplay' ? 0 : folder === 'Joints' ? 2 : 1);
  return [...new Set(found.map(folderOf))]
    .sort((a, b) => rank(a) - rank(b) || a.localeCompare(b, 'en'))
    .map((folder) => ({ title: folder || 'Basics', items: found.filter((example) => folderOf(example) === folder) }));
});

function choose(example: Example | undefined): void {
  if (!example) return;
  open.value = false;
  void openExample(example);
}
</script>

<template>
  <ModalDialog v-model:open="open" title="Examples" :width="1060">
    <label class="search">
      <Search />
      <input
        v-model="query"
        type="search"
        aria-label="Find an example"
        placeholder="Find an example"
        @keydown.enter="choose(shelves.at(0)?.items[0])"
      />
    </label>
    <div class="shelves">
      <section v-for="{ title, items } in shelves" :key="title" :aria-label="title">
        <h3 class="caption">{{ title }}</h3>
        <ul>
          <li v-for="example in items" :key="example.path">
            <button type="button" class="tile" :data-example="example.path" @click="choose(example)">
              <img v-if="pictureOf(example)" class="picture" :src="pictureOf(example)" alt="" loading="lazy" />
              <span v-else class="picture"><FileBox /></span>
              <strong>{{ example.name }}</strong>
              <span class="about">{{ describe(example) }}</span>
            </button>
          </li>
        </ul>
      </section>
      <p v-if="shelves.length === 0" class="none" role="status">No example mentions that.</p>
    </div>
  </ModalDialog>
</template>

<style scoped>
.search {
  display: flex;
  gap: 8px;
  align-items: center;
  padding: 10px 20px;
  border-bottom: 1px solid var(--border);
  color: var(--text-faint);
}

input {
  flex: 1;
  border: 0;
  outline: 0;
  background: none;
  color: var(--text);
  font: inherit;
}

.shelves {
  height: 80vh;
  padding: 0 12px 12px;
  overflow-y: auto;
}

h3 {
  margin: 16px 8px 4px;
}

ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(190px, 45%), 1fr));
  margin: 0;
  padding: 0;
  list-style: none;
}

.tile {
  display: flex;
  flex-direction: column;
  gap: 3px;
  width: 100%;
  height: 100%;
  padding: 8px;
  border: 0;
  border-radius: var(--radius-large);
  background: none;
  color: var(--text);
  font: inherit;
  text-align: left;
  cursor: pointer;
}

.tile:hover {
  background: var(--hover);
}

.picture {
  display: grid;
  place-content: center;
  width: 100%;
  aspect-ratio: 4 / 3;
  margin-bottom: 4px;
  border-radius: var(--radius);
  background: var(--canvas);
}

strong {
  font-weight: 600;
}

.about {
  display: -webkit-box;
  overflow: hidden;
  color: var(--text-soft);
  font-size: 12px;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 3;
}

.none {
  padding: 40px;
  color: var(--text-soft);
  text-align: center;
}
</style>

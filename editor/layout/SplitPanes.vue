<script setup lang="ts">
// The graph above the inspector, beside the viewport. In a narrow window the viewport goes on top.
import { SplitterGroup, SplitterPanel, SplitterResizeHandle } from 'reka-ui';
import { activePane } from '../state/panes.ts';
</script>

<template>
  <SplitterGroup as="main" direction="horizontal">
    <SplitterPanel :default-size="53">
      <SplitterGroup direction="vertical">
        <SplitterPanel :default-size="72" @pointerenter="activePane = 'graph'" @focusin="activePane = 'graph'">
          <slot name="graph" />
        </SplitterPanel>
        <SplitterResizeHandle class="splitter" />
        <SplitterPanel><slot name="inspector" /></SplitterPanel>
      </SplitterGroup>
    </SplitterPanel>
    <SplitterResizeHandle class="splitter" />
    <SplitterPanel @pointerenter="activePane = 'viewport'" @focusin="activePane = 'viewport'">
      <slot name="viewport" />
    </SplitterPanel>
  </SplitterGroup>
</template>

<style scoped>
.splitter {
  flex: 0 0 1px;
  background: var(--border);
}
</style>

import '@fontsource-variable/inter/wght.css';
import './theme/tokens.css';
import './theme/base.css';
import './theme/controls.css';
import './fields/fields.css';
import './theme/theme.ts';

import { createApp } from 'vue';
import { allCommands } from './all-commands.ts';
import App from './App.vue';
import { listenToKeyboard } from './commands/keyboard.ts';
import { installCommands } from './commands/table.ts';
import { startAutosave } from './files/autosave.ts';
import { openFirstRig } from './files/first-rig.ts';
import { keepSiteOffline } from './offline/keep-offline.ts';
import { targetOf } from '../nodes/link/target.ts';
import { linkOfPage } from './sharing/page-link.ts';
import { listenForLinks } from './sharing/receive.ts';
import { notify } from './state/notices.ts';

/** Milliseconds after which the first rig is on screen, and work in the background may begin. */
const SETTLED = 2000;

function startEditor(): void {
  const app = createApp(App);
  app.config.errorHandler = (error) => {
    reportError(error);
    notify('Something went wrong in the editor. Your rig is unharmed: save it, then reload the page.', {
      kind: 'error',
    });
  };

  installCommands(allCommands);
  startAutosave();
  void openFirstRig().finally(() => {
    listenToKeyboard();
    listenForLinks();
    app.mount('#app');
    keepSiteOffline();
    setTimeout(() => void import('./why/keep-watch.ts').then(({ keepWatch }) => keepWatch()), SETTLED);
  });
}

if (targetOf(linkOfPage()) === 'player') void import('./player/start.ts').then(({ startPlayer }) => startPlayer());
else startEditor();

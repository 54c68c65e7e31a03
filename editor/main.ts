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

installCommands(allCommands);
listenToKeyboard();
createApp(App).mount('#app');

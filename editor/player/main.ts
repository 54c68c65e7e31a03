// The entry of a standalone player. On the site, the editor's own entry starts the player.
import '@fontsource-variable/inter/wght.css';
import '../theme/tokens.css';
import '../theme/base.css';
import '../theme/controls.css';

import { startPlayer } from './start.ts';

void startPlayer();

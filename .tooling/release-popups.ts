import type { Plugin } from 'vite';

const LOOKUP = 'context.layersWithOutsidePointerEventsDisabled.has(layer)';

/**
 * reka-ui asks a global reactive set whether it has a popup's element, inside a computed. Vue never forgets a key that a
 * computed has asked for, so every menu that was opened would stay in memory, about 200 kB each. Walking the set tracks
 * no key.
 */
export function releasePopups(): Plugin {
  return {
    name: 'release-popups',
    apply: 'build',
    transform: {
      filter: { id: /reka-ui\/dist\/DismissableLayer\/DismissableLayer\.js$/ },
      handler(code) {
        if (!code.includes(LOOKUP))
          this.warn('reka-ui has changed. If `npm run bench graph -- --only=memory` passes, remove this plugin.');
        return {
          code: code.replace(LOOKUP, '[...context.layersWithOutsidePointerEventsDisabled].includes(layer)'),
          map: null,
        };
      },
    },
  };
}

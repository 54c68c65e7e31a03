import type { Plugin } from 'vite';

/** Each stroke of a Lucide icon has a random key, which does not compress. Vue needs none for a list that never changes. */
export function trimIcons(): Plugin {
  return {
    name: 'trim-icons',
    apply: 'build',
    transform: {
      filter: { id: /@lucide\/vue\/dist\/esm\/icons\// },
      handler: (code) => ({ code: code.replace(/,\s*key: "\w+"/g, ''), map: null }),
    },
  };
}

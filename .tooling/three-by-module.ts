import type { Plugin } from 'vite';

/**
 * three.js's own build is two files, and a file cannot be split between chunks: its loaders and animation system, which
 * only characters need, would be part of the first load. This bundles its sources, a class to a file, instead.
 */
export function threeByModule(): Plugin {
  return {
    name: 'three-by-module',
    apply: 'build',
    enforce: 'pre',
    resolveId: {
      filter: { id: /^three$/ },
      handler(_, importer) {
        return this.resolve('three/src/Three.js', importer);
      },
    },
    // The sources' shaders keep their comments and indentation, which no minifier takes out of a string.
    transform: {
      filter: { id: /three\/src\/.*\.glsl\.js$/ },
      handler: (code) => ({ code: code.replace(/`[^`]*`/g, compactShader), map: null }),
    },
  };
}

function compactShader(shader: string): string {
  return shader.replace(/\/\/.*|\/\*[^]*?\*\//g, '').replace(/\s*\n\s*/g, '\n');
}

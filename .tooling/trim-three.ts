// three.js's renderer imports everything that it could be asked to draw, so no bundler can shake any of it out.
import { basename } from 'node:path';
import type { Plugin } from 'vite';

/** The shader chunks that only physical materials include. Models have such materials, and the editor's own drawing has none. */
const PHYSICAL_CHUNKS = [
  'lights_physical_fragment',
  'lights_physical_pars_fragment',
  'iridescence_fragment',
  'transmission_fragment',
  'transmission_pars_fragment',
];

/** Puts them back as the material's class loads, which is before anything can be drawn with it. */
const ADD_PHYSICAL_CHUNKS = `
import { ShaderChunk } from '../renderers/shaders/ShaderChunk.js';
${PHYSICAL_CHUNKS.map((name) => `import ${name} from '../renderers/shaders/ShaderChunk/${name}.glsl.js';`).join('\n')}
Object.assign(ShaderChunk, { ${PHYSICAL_CHUNKS.join(', ')} });`;

/** What the renderer asks of its headset manager while there is no headset. */
const NO_HEADSET = `{
  enabled: false, isPresenting: false,
  addEventListener() {}, removeEventListener() {}, setAnimationLoop() {}, getEnvironmentBlendMode() {}, dispose() {},
}`;

/** By file: pieces of its source, and what takes the place of each. */
const EDITS: Record<string, [string, string][]> = {
  'WebGLRenderer.js': [['new WebXRManager( _this, _gl )', NO_HEADSET]],
  'ShaderChunk.js': PHYSICAL_CHUNKS.map((name) => [`\t${name}: ${name},`, '']),
  'MeshStandardMaterial.js': [['export { MeshStandardMaterial };', `$&${ADD_PHYSICAL_CHUNKS}`]],
};

/** Leaves WebXR out of the editor and the player, and loads the shaders of physical materials with the first model. */
export function trimThree(): Plugin {
  return {
    name: 'trim-three',
    apply: 'build',
    transform: {
      filter: { id: new RegExp(`three/src/.*/(${Object.keys(EDITS).join('|')})$`) },
      handler(code, id) {
        for (const [piece, replacement] of EDITS[basename(id)]) {
          if (!code.includes(piece)) this.error(`three.js has changed: ${basename(id)} no longer has “${piece}”.`);
          code = code.replace(piece, replacement);
        }
        return { code, map: null };
      },
    },
  };
}

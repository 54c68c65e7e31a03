import { MeshPhongMaterial, type Material } from 'three';

const VARYINGS = 'varying vec3 vEdges; varying vec2 vStripe;';

/** Hands the `edges` and `stripe` attributes to `code`, which runs in the fragment shader after `chunk`. */
function withMarkings<M extends Material>(material: M, chunk: string, code: string): M {
  material.onBeforeCompile = (shader) => {
    shader.vertexShader =
      `attribute vec3 edges; attribute vec2 stripe; attribute float still; ${VARYINGS}\n${shader.vertexShader}`.replace(
        '#include <begin_vertex>',
        '$&\nvEdges = edges; vStripe = still > 0.5 ? vec2(1.0) : stripe;',
      );
    shader.fragmentShader = `${VARYINGS}\n${shader.fragmentShader}`.replace(
      `#include <${chunk}>`,
      `$&
      vec3 edgeDistances = vEdges / max(fwidth(vEdges), 1e-6);
      float pixelsToEdge = min(edgeDistances.x, min(edgeDistances.y, edgeDistances.z));
      ${code}`,
    );
  };
  material.customProgramCacheKey = () => code;
  return material;
}

/** Gives a lit material bright edges and a stripe that is light on one side and dark on the other, to show spin. */
export const markedAsBody = (material: Material): Material =>
  withMarkings(
    material,
    'color_fragment',
    `float band = 1.0 - smoothstep(-0.5, 0.5, (abs(vStripe.x) - 0.08) / max(fwidth(vStripe.x), 1e-6));
    vec3 light = mix(diffuseColor.rgb, vec3(1.0), 0.42);
    diffuseColor.rgb = mix(diffuseColor.rgb, vStripe.y > 0.0 ? light : diffuseColor.rgb * 0.55, band);
    diffuseColor.rgb = mix(diffuseColor.rgb, light, 0.75 * (1.0 - smoothstep(0.4, 1.5, pixelsToEdge)));`,
  );

/** Edges and silhouette over a faint wash, seen through whatever is in front: for selections and ghosts. */
export const contourMaterial = (line: number, wash: number): MeshPhongMaterial =>
  withMarkings(
    new MeshPhongMaterial({ transparent: true, depthTest: false, depthWrite: false }),
    'opaque_fragment',
    // The square of the facing ratio falls linearly to zero at a curved surface's silhouette.
    `float facing = dot(normal, isOrthographic ? vec3(0.0, 0.0, 1.0) : normalize(vViewPosition));
    float pixelsToRim = facing * facing / max(fwidth(facing * facing), 1e-6);
    float contour = 1.0 - smoothstep(0.7, 1.9, min(pixelsToEdge, pixelsToRim));
    gl_FragColor = vec4(diffuse, mix(${wash.toFixed(2)}, ${line.toFixed(2)}, contour));`,
  );

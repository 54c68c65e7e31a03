import { Color, DoubleSide, Mesh, PlaneGeometry, ShaderMaterial, Vector2, Vector3 } from 'three';
import type { Palette } from '../../../threejs/scene/palette.ts';
import type { View } from './view.ts';

const VERTEX = `
  varying vec2 vAt;
  void main() {
    vec4 worldPosition = modelMatrix * vec4(position, 1.0);
    vAt = vec2(dot(worldPosition.xyz, normalize(modelMatrix[0].xyz)), dot(worldPosition.xyz, normalize(modelMatrix[1].xyz)));
    gl_Position = projectionMatrix * viewMatrix * worldPosition;
  }`;

const FRAGMENT = `
  uniform vec3 sky, floorColor, grid; uniform vec2 center; uniform float cell, reach; uniform bool solid, upright;
  varying vec2 vAt;

  // Lines a pixel wide, which fade away as they crowd together.
  float lines(float spacing, vec2 pixel) {
    vec2 away = abs(fract(vAt / spacing + 0.5) - 0.5) * spacing / pixel;
    vec2 line = clamp(1.0 - away, 0.0, 1.0) * smoothstep(3.0, 24.0, spacing / pixel);
    return max(line.x, line.y);
  }

  void main() {
    vec2 pixel = fwidth(vAt) + 1e-9;
    float near = 1.0 - smoothstep(0.08, 1.0, distance(vAt, center) / reach);
    near *= near;
    vec2 axes = clamp(1.2 - abs(vAt) / pixel, 0.0, 1.0);
    float ink = max(max(0.12 * lines(cell, pixel), 0.26 * lines(10.0 * cell, pixel)), 0.36 * max(axes.x, axes.y));
    vec3 color = sky;
    if (solid) color = upright && vAt.y > 0.0 ? sky : floorColor;
    color = mix(color, grid, ink);
    gl_FragColor = vec4(mix(sky, color, near), 1.0);
    #include <colorspace_fragment>
  }`;

const NORMAL = new Vector3(0, 0, 1);

const isUpright = ({ name }: View): boolean => name === 'front' || name === 'side';

/** The side of the grid's small squares, in metres. */
export const gridCell = (view: View): number => 10 ** Math.floor(Math.log10(view.span / (isUpright(view) ? 9 : 4)));

/** The floor and its grid. In the front and side views it stands up behind the rig, as squared paper. */
export class Ground extends Mesh<PlaneGeometry, ShaderMaterial> {
  constructor() {
    const uniforms = {
      ...Object.fromEntries(['sky', 'floorColor', 'grid'].map((name) => [name, { value: new Color() }])),
      ...Object.fromEntries(['cell', 'reach', 'solid', 'upright'].map((name) => [name, { value: 0 }])),
      center: { value: new Vector2() },
    };

    super(
      new PlaneGeometry(2, 2, 2, 2),
      new ShaderMaterial({ uniforms, vertexShader: VERTEX, fragmentShader: FRAGMENT, side: DoubleSide }),
    );

    this.frustumCulled = false;
    this.renderOrder = -1;
  }

  /** `solid`: the world has a ground. Without one the grid hides nothing. */
  update(view: View, palette: Palette, solid: boolean): void {
    const upright = isUpright(view);
    const normal = upright ? view.camera.getWorldDirection(new Vector3()).negate().round() : new Vector3(0, 1, 0);
    const reach = view.span * (view.name === 'perspective' ? 7 : 60);
    this.quaternion.setFromUnitVectors(NORMAL, normal);
    this.position.copy(view.target).projectOnPlane(normal);
    this.scale.setScalar(reach);
    // Drawn a hair low, so that it never flickers with a face that lies at y = 0.
    if (!upright) this.position.y -= 2e-4 * view.span;
    this.material.depthWrite = solid && view.name === 'perspective' && view.camera.position.y > 0;

    const center = this.position.clone().applyQuaternion(this.quaternion.clone().invert());
    const values = {
      sky: palette.sky,
      floorColor: palette.floor,
      grid: palette.grid,

      center: new Vector2(center.x, center.y),
      cell: gridCell(view),
      reach,
      solid,
      upright,
    };
    for (const [name, value] of Object.entries(values)) this.material.uniforms[name].value = value;
  }

  release(): void {
    this.geometry.dispose();
    this.material.dispose();
  }
}

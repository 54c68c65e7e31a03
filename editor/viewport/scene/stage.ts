import {
  DirectionalLight,
  HemisphereLight,
  Matrix4,
  Object3D,
  Quaternion,
  Scene,
  Vector3,
  WebGLRenderer,
  type Box3,
} from 'three';
import { magnification } from '../../layout/magnification.ts';
import { Ground } from './ground.ts';
import type { Palette } from '../../../threejs/scene/palette.ts';
import { Shade } from './shade.ts';
import type { View } from './view.ts';

const TO_SUN = new Vector3(-0.4, 1, 0.7).normalize();
const SUN_TURN = new Quaternion().setFromRotationMatrix(
  new Matrix4().lookAt(TO_SUN, new Vector3(), Object3D.DEFAULT_UP),
);

/** A canvas, its lights and its floor. */
export class Stage {
  readonly scene = new Scene();
  private readonly renderer: WebGLRenderer;
  /** The browser has no graphics card to use, so every pixel costs processor time. */
  readonly inSoftware: boolean;
  private readonly sun = new DirectionalLight(0xfff8ee, 2.1);
  private readonly ground = new Ground();
  private readonly shade = new Shade();

  /** Undefined where there is no WebGL 2. */
  static on(canvas: HTMLCanvasElement): Stage | undefined {
    const context = canvas.getContext('webgl2', { antialias: true, alpha: false, stencil: true });
    return context ? new Stage(canvas, context) : undefined;
  }

  private constructor(
    canvas: HTMLCanvasElement,
    readonly context: WebGL2RenderingContext,
  ) {
    const names = context.getExtension('WEBGL_debug_renderer_info');
    const device = String(context.getParameter(names?.UNMASKED_RENDERER_WEBGL ?? context.RENDERER));
    this.inSoftware = /swiftshader|llvmpipe|software|basic render/i.test(device);
    this.renderer = new WebGLRenderer({ canvas, context });
    this.renderer.shadowMap.enabled = true;
    // Until its first picture the canvas is black, whatever the theme.
    canvas.style.opacity = '0';

    this.sun.castShadow = true;
    this.sun.shadow.mapSize.setScalar(this.inSoftware ? 1024 : 2048);
    this.sun.shadow.radius = this.inSoftware ? 2.2 : 4.5;
    const fill = new DirectionalLight(0xdce8ff, 0.75);
    fill.position.set(1, 0.2, -0.2);
    this.scene.add(
      new HemisphereLight(0xf2f6ff, 0x8a90a0, 1.7),
      this.sun,
      this.sun.target,
      fill,
      this.ground,
      this.shade,
    );
  }

  /** `casters` is a box around all that casts a shadow. */
  render(view: View, palette: Palette, hasGround: boolean, casters: Box3): void {
    const { renderer } = this;
    const { x: width, y: height } = view.size;
    const canvas = renderer.domElement;
    const ratio = magnification(canvas) * (this.inSoftware ? 1 : Math.min(devicePixelRatio, 2));
    if (canvas.width !== Math.floor(width * ratio) || canvas.height !== Math.floor(height * ratio)) {
      renderer.setDrawingBufferSize(width, height, ratio);
    }
    this.aimSun(view);
    this.ground.update(view, palette, hasGround);
    this.shade.update(casters, TO_SUN, view, palette);
    this.shade.visible &&= hasGround;
    renderer.setClearColor(palette.sky);
    renderer.render(this.scene, view.camera);
    canvas.style.opacity = '';
  }

  release(): void {
    this.ground.release();
    this.shade.release();
    this.sun.dispose();
    this.renderer.dispose();
  }

  /** Spends the shadow map on what is in view. It moves by whole texels, so that shadows don't crawl. */
  private aimSun(view: View): void {
    const { shadow, target, position } = this.sun;
    const reach = 1.25 ** Math.ceil(Math.log(view.span * 0.85 * Math.max(...view.proportions)) / Math.log(1.25));
    const texel = (2 * reach) / shadow.mapSize.x;
    target.position.copy(view.target).applyQuaternion(SUN_TURN.clone().invert());
    target.position.divideScalar(texel).round().multiplyScalar(texel).applyQuaternion(SUN_TURN);
    position.copy(target.position).addScaledVector(TO_SUN, 3 * reach);
    Object.assign(shadow.camera, { left: -reach, right: reach, top: reach, bottom: -reach, near: 0, far: 8 * reach });
    shadow.camera.updateProjectionMatrix();
    shadow.normalBias = 2 * texel;
  }
}

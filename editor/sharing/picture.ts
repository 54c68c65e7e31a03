import { snapshot } from '../viewport/snapshot.ts';

export interface Picture {
  readonly png: Blob;
  readonly width: number;
  readonly height: number;
}

/** The viewport without its toolbars and handles. Undefined while it is hidden, or has no WebGL. */
export async function takePicture(): Promise<Picture | undefined> {
  const canvas = snapshot();
  if (!canvas) return undefined;
  const overlays = document.querySelector<HTMLCanvasElement>('.viewport-pane canvas.overlays');
  if (overlays) canvas.getContext('2d')!.drawImage(overlays, 0, 0, canvas.width, canvas.height);
  drawLabels(canvas);
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  return png ? { png, width: canvas.width, height: canvas.height } : undefined;
}

/** The rig's labels are elements over the canvas, so they are drawn again from their places and styles. */
function drawLabels(canvas: HTMLCanvasElement): void {
  const pane = document.querySelector('.viewport-pane');
  const frame = pane?.querySelector('canvas')?.getBoundingClientRect();
  if (!pane || !frame) return;
  const context = canvas.getContext('2d')!;
  context.scale(canvas.width / frame.width, canvas.height / frame.height);
  context.translate(-frame.left, -frame.top);
  context.textBaseline = 'middle';
  for (const label of pane.querySelectorAll('[data-label]')) {
    const box = label.getBoundingClientRect();
    context.fillStyle = getComputedStyle(label).backgroundColor;
    context.beginPath();
    context.roundRect(box.left, box.top, box.width, box.height, box.height / 2);
    context.fill();
    for (const words of label.children) {
      const { left, width } = words.getBoundingClientRect();
      const { color, fontWeight, fontSize, fontFamily } = getComputedStyle(words);
      Object.assign(context, { fillStyle: color, font: `${fontWeight} ${fontSize} ${fontFamily}` });
      context.fillText(words.textContent ?? '', left, box.top + box.height / 2, width);
    }
  }
}

// Still copies of the viewport. WebGL's picture can be read only just after it is drawn, so each one draws afresh.

let draw: (() => HTMLCanvasElement | undefined) | undefined;

/** The painter's way to draw at once. It gives nothing if there is nothing to see. */
export function drawSnapshotsWith(drawNow: typeof draw): void {
  draw = drawNow;
}

/** The viewport at its own size, or its middle at this one. */
export function snapshot(size?: { width: number; height: number }): HTMLCanvasElement | undefined {
  const source = draw?.();
  if (!source) return undefined;
  const { width, height } = size ?? source;
  const scale = Math.max(width / source.width, height / source.height);
  const [wide, tall] = [source.width * scale, source.height * scale];
  const copy = Object.assign(document.createElement('canvas'), { width, height });
  const context = copy.getContext('2d')!;
  context.imageSmoothingQuality = 'high';
  context.drawImage(source, (width - wide) / 2, (height - tall) / 2, wide, tall);
  return copy;
}

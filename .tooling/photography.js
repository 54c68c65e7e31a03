// What the gallery's and the manual's pictures share. These functions run in the page.

/** A paused editor asks for animation frames until its picture is up to date, and then for no more. */
export function watchFrames() {
  const [request, cancel] = [requestAnimationFrame, cancelAnimationFrame];
  const awaited = (window.framesAwaited = new Set());
  window.requestAnimationFrame = (callback) => {
    const id = request((time) => (awaited.delete(id), callback(time)));
    awaited.add(id);
    return id;
  };
  window.cancelAnimationFrame = (id) => (awaited.delete(id), cancel(id));
}

/** From base 64 to base 64, at its own `size` unless given one. WebP is a quarter of the size of a screenshot's PNG. */
export async function toWebp({ png, quality, size }) {
  const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (char) => char.charCodeAt(0))]));
  const { width, height } = size ?? image;
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  Object.assign(canvas.getContext('2d'), { imageSmoothingQuality: 'high' }).drawImage(image, 0, 0, width, height);
  return canvas.toDataURL('image/webp', quality).split(',')[1];
}

// Drops models on the editor, and looks for them in the viewport.
export async function drop(page, files) {
  const contents = Object.entries(files).map(([name, bytes]) => [name, Buffer.from(bytes).toString('base64')]);
  const dataTransfer = await page.evaluateHandle((all) => {
    const transfer = new DataTransfer();
    for (const [name, data] of all)
      transfer.items.add(new File([Uint8Array.from(atob(data), (each) => each.charCodeAt(0))], name));
    return transfer;
  }, contents);
  await page.dispatchEvent('body', 'drop', { dataTransfer });
}

/** How many pixels of the viewport have a test model's green, and the mean of their rows. */
export async function findGreen(page) {
  const picture = await page.locator('.viewport-pane canvas').screenshot();
  return page.evaluate(async (data) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(data), (each) => each.charCodeAt(0))]));
    const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
    context.drawImage(image, 0, 0);
    const pixels = context.getImageData(0, 0, image.width, image.height).data;
    let [count, rows] = [0, 0];
    for (let i = 0; i < pixels.length; i += 4) {
      if (pixels[i + 1] < 1.5 * Math.max(pixels[i], pixels[i + 2], 30)) continue;
      count++;
      rows += i / 4 / image.width;
    }
    return { count, row: rows / count };
  }, picture.toString('base64'));
}

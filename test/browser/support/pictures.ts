/** A PNG of the given size, with a number drawn on it. `isNoisy` makes it as dense as a photograph. */
export async function drawPicture(page, number, { width = 640, height = 480, isNoisy } = {}) {
  const address = await page.evaluate(
    ([number, width, height, isNoisy]) => {
      const canvas = Object.assign(document.createElement('canvas'), { width, height });
      const context = canvas.getContext('2d');
      context.fillStyle = `hsl(${number * 47} 70% 60%)`;
      context.fillRect(0, 0, width, height);
      if (isNoisy) {
        const pixels = context.getImageData(0, 0, width, height);
        pixels.data.forEach((_, at) => (pixels.data[at] = at % 4 < 3 ? Math.random() * 256 : 255));
        context.putImageData(pixels, 0, 0);
      }
      context.fillStyle = 'white';
      context.font = `${height / 2}px sans-serif`;
      context.fillText(number, width / 3, height / 1.5);
      return canvas.toDataURL();
    },
    [number, width, height, isNoisy],
  );
  const buffer = Buffer.from(address.split(',')[1], 'base64');
  return { name: `picture-${number}.png`, mimeType: 'image/png', buffer };
}

/** Gives an element a file by `drop` or by `paste`. */
export const handPicture = (target, how, { name, mimeType, buffer }) =>
  target.evaluate(
    (element, [how, name, type, base64]) => {
      const data = new DataTransfer();
      const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
      data.items.add(new File([bytes], name, { type }));
      const reach = { bubbles: true, cancelable: true };
      element.dispatchEvent(
        how === 'drop'
          ? new DragEvent(how, { ...reach, dataTransfer: data })
          : new ClipboardEvent(how, { ...reach, clipboardData: data }),
      );
    },
    [how, name, mimeType, buffer.toString('base64')],
  );

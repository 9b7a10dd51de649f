import { badContent } from '../../core/input-error.js';
import { wordsText as text } from '../../languages/builder-text.js';

/** Of the longer side, in pixels. */
const MAX_SIDE = 480;
const JPEG_QUALITY = 0.8;
const MAX_FILE_BYTES = 40 * 1024 * 1024;

/** A picture as a small JPEG in a `data:` URL. Rejects with an `InputError`. */
export async function shrinkPicture(file: File): Promise<string> {
  if (file.size > MAX_FILE_BYTES) throw badContent(text.picture.tooLarge, { name: file.name });
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode();
    const scale = Math.min(1, MAX_SIDE / Math.max(image.naturalWidth, image.naturalHeight));
    const width = Math.max(1, Math.round(image.naturalWidth * scale));
    const height = Math.max(1, Math.round(image.naturalHeight * scale));
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    const context = canvas.getContext('2d')!;
    // Clip art is often black on nothing, which a dark theme would hide.
    context.fillStyle = '#fff';
    context.fillRect(0, 0, width, height);
    context.imageSmoothingQuality = 'high';
    context.drawImage(image, 0, 0, width, height);
    return canvas.toDataURL('image/jpeg', JPEG_QUALITY);
  } catch {
    throw badContent(text.picture.unreadable, { name: file.name });
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

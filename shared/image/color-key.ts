import type { Image } from './image.ts';

/** A copy in which every pixel whose channels are all within the key's tolerance is transparent. */
export function applyColorKey(image: Image, key: { color: string; tolerance: number } | undefined): Image {
  if (!key) return image;
  const [red, green, blue] = [1, 3, 5].map((at) => Number.parseInt(key.color.slice(at, at + 2), 16));
  const data = new Uint8Array(image.data);
  for (let at = 0; at < data.length; at += 4) {
    const distance = Math.max(Math.abs(data[at] - red), Math.abs(data[at + 1] - green), Math.abs(data[at + 2] - blue));
    if (distance <= key.tolerance) data[at + 3] = 0;
  }
  return { ...image, data };
}

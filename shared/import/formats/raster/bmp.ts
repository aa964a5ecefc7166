import { type Image, LAST_TRANSPARENT, pixelsOf } from '../../../image/image.ts';
import type { Art } from '../art.ts';
import { readBmpHeader, withUsualHeader } from './bmp-header.ts';
import { profileNotices } from './color-profile.ts';
import { damaged } from './errors.ts';

export async function readBmp(bytes: Uint8Array, file: string): Promise<Art> {
  const header = readBmpHeader(bytes, file);
  const { decodeBmp } = await import('./bmp-codec.ts');
  const image = decodeBmp(withUsualHeader(header));
  if (!image) throw damaged(file, 'BMP');
  stretchChannels(image, header.masks);
  // Most programs leave the alpha channel at zero, and mean it to be ignored.
  const pixels = pixelsOf(image);
  if (pixels.every((pixel) => pixel <= LAST_TRANSPARENT))
    for (let at = 0; at < pixels.length; at++) pixels[at] |= ~LAST_TRANSPARENT;
  return { images: [image], notices: profileNotices(header.profile) };
}

/** The decoder pads a channel of under 8 bits with zeros, which would make white grey and opaque pixels see-through. */
function stretchChannels({ data }: Image, masks: number[]): void {
  masks.forEach((mask, channel) => {
    const levels = mask / ((mask & -mask) >>> 0) + 1;
    if (mask === 0 || levels >= 256) return;
    const scale = 255 / (256 - 256 / levels);
    for (let at = channel; at < data.length; at += 4) data[at] = Math.round(data[at] * scale);
  });
}

import { liesWithin, type Size } from '../../../base/geometry.ts';
import type { Notices } from '../../../base/notices.ts';
import { createImage, type Image, LAST_TRANSPARENT, pixelsOf } from '../../../image/image.ts';
import { type Region, turned } from './description.ts';

export function liesOn({ area }: Region, page: Size): boolean {
  return area.width === 0 || area.height === 0 || liesWithin(area, page);
}

/** The frame as it was before packing: upright and untrimmed. The region must lie on the page. */
export function unpack(page: Image, region: Region, notices: Notices): Image {
  const { area, turns, offset, original, label } = region;
  if (original.width === 0 || original.height === 0) {
    notices.addItem('Frames with no size became one transparent pixel', label);
    return createImage(1, 1);
  }
  const image = createImage(original.width, original.height);
  const [from, to] = [pixelsOf(page), pixelsOf(image)];
  const { width: across, height: down } = turned(area, turns);
  // For each turn: where the upright top left lies in the area, and the steps on the page along a row and a column.
  const [right, bottom] = [area.width - 1, (area.height - 1) * page.width];
  const [start, stepAcross, stepDown] = [
    [0, 1, page.width],
    [right, page.width, -1],
    [right + bottom, -1, -page.width],
    [bottom, -page.width, 1],
  ][turns];
  const corner = area.y * page.width + area.x + start;
  let losesArt = false;
  for (let v = 0; across > 0 && v < down; v++) {
    const y = offset.y + v;
    for (let u = 0; u < across; u++) {
      const x = offset.x + u;
      const pixel = from[corner + u * stepAcross + v * stepDown];
      if (x >= 0 && y >= 0 && x < image.width && y < image.height) to[y * image.width + x] = pixel;
      else if (pixel > LAST_TRANSPARENT) losesArt = true;
    }
  }
  if (losesArt) notices.addItem("Art that reaches beyond its frame's original size was cut off", label);
  return image;
}

/** Divides each colour by its alpha, in place. */
export function unpremultiply({ data }: Image): void {
  for (let at = 0; at < data.length; at += 4) {
    const alpha = data[at + 3];
    if (alpha === 0 || alpha === 255) continue;
    for (let channel = at; channel < at + 3; channel++)
      data[channel] = Math.min(Math.round((data[channel] * 255) / alpha), 255);
  }
}

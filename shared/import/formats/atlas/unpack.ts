import { liesWithin, type Size } from '../../../base/geometry.ts';
import type { Notices } from '../../../base/notices.ts';
import { createImage, type Image, LAST_TRANSPARENT, pixelsOf } from '../../../image/image.ts';
import type { Region } from './description.ts';

export function liesOn({ area }: Region, page: Size): boolean {
  return area.width === 0 || area.height === 0 || liesWithin(area, page);
}

/** The frame as it was before packing: upright and untrimmed. The region must lie on the page. */
export function unpack(page: Image, region: Region, notices: Notices): Image {
  const { area, rotated, offset, original, label } = region;
  if (original.width === 0 || original.height === 0) {
    notices.addItem('Frames with no size became one transparent pixel', label);
    return createImage(1, 1);
  }
  const image = createImage(original.width, original.height);
  const [from, to] = [pixelsOf(page), pixelsOf(image)];
  const [across, down] = rotated ? [area.height, area.width] : [area.width, area.height];
  // Turned clockwise, the top left pixel lies at the top right, and rows run down the page.
  const corner = area.y * page.width + area.x + (rotated ? area.width - 1 : 0);
  const [stepAcross, stepDown] = rotated ? [page.width, -1] : [1, page.width];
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

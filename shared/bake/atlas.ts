import { contentHash } from '../image/fingerprint.ts';
import { createImage, cropInk, equalBytes, type Image, inkBounds, type Rect } from '../image/image.ts';
import { MAX_IMAGE_SIDE } from '../project/limits.ts';
import type { BakeSettings } from '../project/schema.ts';
import { UserError } from '../project/user-error.ts';
import { BLANK_PAGE, type Placed } from './layout.ts';
import { pack } from './pack.ts';
import { bleedColors, paintExtruded } from './paint.ts';

export interface AtlasSprite {
  id: string;
  image: Image;
  area: Rect;
  /** Names it in an error. */
  label: string;
}

export interface Atlas {
  pages: Image[];
  /** By sprite id. Sprites with nothing visible are left out. */
  sprites: Map<string, Placed>;
  /** The share of the pages that drawings cover. */
  occupancy: number;
}

/** Trims the sprites, merges those with the same drawing, packs the drawings and paints the pages. */
export function buildAtlas(sprites: readonly AtlasSprite[], settings: BakeSettings): Atlas {
  const { pageLimit, padding, extrusion } = settings;
  const drawings: Image[] = [];
  const drawingsByHash = new Map<string, number>();
  const trimmed = sprites.flatMap(({ id, image, area, label }) => {
    const ink = inkBounds(image, area);
    if (!ink) return [];
    const kept = settings.trim ? ink : area;
    const needed = Math.max(kept.width, kept.height) + 2 * extrusion;
    if (needed > pageLimit) {
      const wayOut = needed > MAX_IMAGE_SIDE ? 'slice it smaller' : `raise the set's page limit to ${needed} or more`;
      throw new UserError(
        `${label} is ${kept.width} × ${kept.height}, too large for a page of ${pageLimit} px with an extrusion of ${extrusion}; ${wayOut}.`,
      );
    }
    const drawing = cropInk(image, kept);
    const hash = contentHash(drawing);
    let index = drawingsByHash.get(hash);
    if (
      index === undefined ||
      drawings[index].width !== kept.width ||
      !equalBytes(drawings[index].data, drawing.data)
    ) {
      index = drawings.push(drawing) - 1;
      drawingsByHash.set(hash, index);
    }
    return [{ id, index, offsetX: kept.x - area.x, offsetY: kept.y - area.y }];
  });

  const sizes = drawings.map(({ width, height }) => ({ width: width + 2 * extrusion, height: height + 2 * extrusion }));
  const packing = pack(sizes, pageLimit, padding);
  const pages = (drawings.length > 0 ? packing.pages : [BLANK_PAGE]).map((page) =>
    createImage(page.width, page.height),
  );
  const places = drawings.map((drawing, index) => {
    const { page, x, y } = packing.spots[index];
    if (settings.bleed) bleedColors(drawing);
    paintExtruded(pages[page], drawing, x + extrusion, y + extrusion, extrusion);
    return { page, x: x + extrusion, y: y + extrusion, width: drawing.width, height: drawing.height };
  });

  const areaOf = (images: Image[]) => images.reduce((sum, { width, height }) => sum + width * height, 0);
  return {
    pages,
    sprites: new Map(trimmed.map(({ id, index, offsetX, offsetY }) => [id, { ...places[index], offsetX, offsetY }])),
    occupancy: areaOf(drawings) / areaOf(pages),
  };
}

import type { Size } from '../../base/geometry.ts';
import { totalArea } from '../../base/geometry.ts';
import type { Image } from '../../image/image.ts';
import type { PngChunk } from '../../image/png/chunks.ts';
import { encodeBands } from '../../image/png/encode.ts';
import type { BakeSettings } from '../../project/schema.ts';
import { crc32 } from '../../runtime/blob/crc32.ts';
import { fingerprintOf } from '../../runtime/blob/fingerprint.ts';
import { BLANK_PAGE, type Placed } from '../blob/layout.ts';
import { type AtlasSprite, collectDrawings } from './drawings.ts';
import { pack } from './pack.ts';
import { pageMarks } from './page-mark.ts';
import { bleedColors, paintInBands, premultiply } from './paint.ts';

export interface AtlasPage extends Size {
  /** The PNG. A `BakeCache` may keep it, so neither change nor transfer it. */
  bytes: Uint8Array;
  checksum: number;
  fingerprint: string;
}

export interface Atlas {
  pages: AtlasPage[];
  /** By sprite id. Sprites with nothing visible are left out. */
  sprites: ReadonlyMap<string, Placed>;
  /** The share of the pages that drawings cover. */
  occupancy: number;
}

/** Returns the room that each drawing needs on a page. */
export function extrudedSizes(drawings: readonly Size[], extrusion: number): Size[] {
  return drawings.map(({ width, height }) => ({ width: width + 2 * extrusion, height: height + 2 * extrusion }));
}

export function buildAtlas(sprites: readonly AtlasSprite[], settings: BakeSettings): Atlas {
  const { drawings, uses } = collectDrawings(sprites, settings);
  const { pages, places } = paintPages(drawings, settings, pageMarks);
  return {
    pages,
    sprites: new Map(uses.map(({ id, drawing, offsetX, offsetY }) => [id, { ...places[drawing], offsetX, offsetY }])),
    occupancy: totalArea(drawings) / totalArea(pages),
  };
}

/**
 * Packs the drawings, then paints and encodes the pages one at a time. It may change the pixels of `drawings`. `marksOf`
 * gives the extra chunks of a PNG.
 */
export function paintPages(
  drawings: readonly Image[],
  settings: BakeSettings,
  marksOf: (fingerprint: string) => PngChunk[],
) {
  const { extrusion } = settings;
  const packing = pack(extrudedSizes(drawings, extrusion), settings);
  const places = drawings.map(({ width, height }, index) => {
    const { page, x, y } = packing.positions[index];
    return { page, x: x + extrusion, y: y + extrusion, width, height };
  });

  if (settings.premultiply) drawings.forEach(premultiply);
  else if (settings.bleed) drawings.forEach(bleedColors);
  const pages = (drawings.length > 0 ? packing.pages : [BLANK_PAGE]).map(({ width, height }, number): AtlasPage => {
    const placed = places.flatMap(({ page, x, y }, index) =>
      page === number ? { drawing: drawings[index], x, y } : [],
    );
    const bands = paintInBands({ width, height }, placed, extrusion);
    const { text: fingerprint } = fingerprintOf(bands, bands.rows);
    const bytes = encodeBands(bands, marksOf(fingerprint));
    return { width, height, bytes, checksum: crc32(bytes), fingerprint };
  });
  return { pages, places };
}

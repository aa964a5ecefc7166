import type { Size } from '../../base/geometry.ts';
import { totalArea } from '../../base/geometry.ts';
import { neutralPixel } from '../../image/map-pixels.ts';
import type { BakeSettings } from '../../project/schema.ts';
import { crc32 } from '../../runtime/blob/crc32.ts';
import { fingerprintOf } from '../../runtime/blob/fingerprint.ts';
import { BLANK_PAGE, type Placed } from '../blob/layout.ts';
import { type Drawing, mapNamesIn } from './drawing-maps.ts';
import { type AtlasSprite, type BlobSettings, collectDrawings, createDrawingStore } from './drawings.ts';
import { sideFrom } from './pack.ts';
import { packTogether } from './pack-together.ts';
import { type EncodePage, markedPng } from './page-file.ts';
import { bleedColors, type PlacedDrawing, paintInBands, premultiply } from './paint.ts';

export interface EncodedImage {
  /** The file. A `BakeCache` may keep it, so neither change nor transfer it. */
  bytes: Uint8Array;
  checksum: number;
  fingerprint: string;
}

export interface AtlasPage extends Size, EncodedImage {
  /** By name. Every page of an atlas has the same ones. */
  maps: ReadonlyMap<string, EncodedImage>;
}

/** What one blob brings to an atlas. The settings that belong to pages are the same for all of its members. */
export interface AtlasMember {
  sprites: readonly AtlasSprite[];
  settings: BlobSettings;
}

export interface Atlas {
  pages: AtlasPage[];
  /** For each member, its sprites by id. Those with nothing visible are left out. */
  members: ReadonlyMap<string, Placed>[];
  /** The share of the pages that drawings cover. */
  occupancy: number;
}

/** Returns the room that each drawing needs on a page. */
export function extrudedSizes(drawings: readonly Size[], extrusion: number): Size[] {
  return drawings.map(({ width, height }) => ({ width: width + 2 * extrusion, height: height + 2 * extrusion }));
}

/** Equal drawings are stored once, whichever members show them. */
export function buildAtlas(members: readonly AtlasMember[], encodePage = markedPng): Atlas {
  const store = createDrawingStore();
  const uses = members.map(({ sprites, settings }) => collectDrawings(sprites, settings, store).uses);
  const users = uses.map((each) => each.map(({ drawing }) => drawing));
  const { pages, places } = paintPages(store.drawings, members[0].settings, encodePage, users);
  return {
    pages,
    members: uses.map(
      (each) =>
        new Map(each.map(({ id, drawing, offsetX, offsetY }) => [id, { ...places[drawing], offsetX, offsetY }])),
    ),
    occupancy: totalArea(store.drawings) / totalArea(pages),
  };
}

/** The numbers of the pages that a member uses, at least one, and its sprites with `page` as an index into those. */
export function viewOf(atlas: Atlas, member: number): { used: number[]; sprites: ReadonlyMap<string, Placed> } {
  const all = atlas.members[member];
  const used = [...new Set(Array.from(all.values(), ({ page }) => page))].sort((a, b) => a - b);
  if (used.every((page, index) => page === index)) return { used: used.length > 0 ? used : [0], sprites: all };
  return { used, sprites: new Map(Array.from(all, ([id, at]) => [id, { ...at, page: used.indexOf(at.page) }])) };
}

/**
 * Packs the drawings, then paints and encodes the pages one at a time. It may change the pixels of `drawings`. `users`
 * is as for `packTogether`.
 */
export function paintPages(
  drawings: readonly Drawing[],
  settings: BakeSettings,
  encodePage: EncodePage,
  users: number[][] = [],
) {
  const { extrusion } = settings;
  const packing = packTogether(extrudedSizes(drawings, extrusion), users, settings);
  const places = drawings.map(({ width, height }, index) => {
    const { page, x, y } = packing.positions[index];
    return { page, x: x + extrusion, y: y + extrusion, width, height };
  });

  const mapNames = mapNamesIn(drawings);
  const blank = { width: sideFrom(BLANK_PAGE.width, settings), height: sideFrom(BLANK_PAGE.height, settings) };
  const pages = (drawings.length > 0 ? packing.pages : [blank]).map(({ width, height }, number): AtlasPage => {
    // The copy holds an evictable drawing's pixels until its page is done.
    const placed = places.flatMap(({ page, x, y }, index) =>
      page === number ? { drawing: { ...drawings[index] }, x, y } : [],
    );
    for (const { drawing } of placed) {
      if (settings.premultiply) premultiply(drawing);
      else if (settings.bleed) bleedColors(drawing);
    }
    const encode = (shown: PlacedDrawing[], background?: number): EncodedImage => {
      const bands = paintInBands({ width, height }, shown, extrusion, background);
      const { text: fingerprint } = fingerprintOf(bands, bands.rows);
      const bytes = encodePage(bands, fingerprint);
      return { bytes, checksum: crc32(bytes), fingerprint };
    };
    const encodeMap = (name: string) => {
      const shown = placed.flatMap(({ drawing: { maps }, x, y }) => {
        const drawing = maps?.get(name);
        return drawing ? { drawing, x, y } : [];
      });
      return encode(shown, neutralPixel(name));
    };
    return { width, height, ...encode(placed), maps: new Map(mapNames.map((name) => [name, encodeMap(name)])) };
  });
  return { pages, places };
}

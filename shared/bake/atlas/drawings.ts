/** Turns a set's sprites into the drawings that its pages must hold: scaled, trimmed, and without duplicates. */

import { equalBytes } from '../../base/bytes.ts';
import { UserError } from '../../base/errors.ts';
import { areaOf, type Rect, type Size, totalArea } from '../../base/geometry.ts';
import { MAX_DECODED_BYTES, MAX_IMAGE_SIDE } from '../../base/limits.ts';
import { evictable, isEvictable } from '../../image/evictable.ts';
import { contentHash } from '../../image/fingerprint.ts';
import { boundsAbove, cropInk, type Image, inkBounds } from '../../image/image.ts';
import type { MapImages } from '../../image/map-pixels.ts';
import { resample, scaledLength, scaledRect } from '../../image/resample.ts';
import { MAX_COORDINATE, MAX_SCALE, MIN_SCALE } from '../../project/limits.ts';
import type { BakeSettings } from '../../project/schema.ts';
import { boundsWithMaps, cutMaps, type Drawing, hashMaps, haveSameMaps, withMaps } from './drawing-maps.ts';
import { longestSide, sideFrom } from './pack.ts';

/** `scale` includes `factor`, which is one of the set's extra scales. `isShared` says that the pages are an atlas's. */
export type BlobSettings = BakeSettings & { factor?: number; isShared?: boolean };

export interface AtlasSprite {
  id: string;
  image: Image;
  area: Rect;
  /** Each is laid out like `image`. */
  maps?: MapImages;
  /** For pixels that are made anew in each bake: all that decides them, by which a cache knows them again. */
  recipe?: { sprites: AtlasSprite[]; steps: string };
  /** Describes where an artist can find the sprite. Error messages start with it. */
  label(): string;
}

/** Which drawing a sprite shows, and where that lies in the scaled, untrimmed sprite. */
export interface DrawingUse {
  id: string;
  drawing: number;
  offsetX: number;
  offsetY: number;
}

/** `kept` is the rectangle left after trimming, relative to the sprite's corner and before scaling. */
interface Trimmed extends AtlasSprite {
  kept: Rect;
  /** Whether a map reaches beyond the colours. */
  isWidened: boolean;
}

/** In `facts`, `pageLimit` and `scale` are each a value that would make every sprite fit, if there is such a value. */
export class SpriteTooLarge extends UserError {
  constructor(
    message: string,
    readonly facts: { spriteId: string; pageLimit?: number; scale?: number },
  ) {
    super(message);
  }
}

const whole = ({ width, height }: Size): Rect => ({ x: 0, y: 0, width, height });
const longer = ({ width, height }: Size) => Math.max(width, height);

/** Sprites with nothing visible are left out. Throws a `UserError` if they are too large for a page, or for memory. */
export function trimSprites(sprites: readonly AtlasSprite[], settings: BlobSettings): Trimmed[] {
  checkScale(settings);
  const { alphaThreshold } = settings;
  const trimmed = sprites.flatMap((sprite): Trimmed[] => {
    const { image, area } = sprite;
    if (scaledLength(longer(area), settings.scale) > MAX_COORDINATE) {
      throw new UserError(`${sprite.label()} would be over ${MAX_COORDINATE} px a side; lower the set's scale.`);
    }
    const visible = inkBounds(image, area);
    // A sprite that is faint all over, such as the end of a fade, keeps all that it has.
    const colored = (visible && alphaThreshold > 0 && boundsAbove(image, visible, alphaThreshold)) || visible;
    const ink = boundsWithMaps(colored, sprite.maps, area, alphaThreshold);
    if (!ink) return [];
    const kept = settings.trim ? { ...ink, x: ink.x - area.x, y: ink.y - area.y } : whole(area);
    return [{ ...sprite, kept, isWidened: !colored || areaOf(ink) > areaOf(colored) }];
  });
  checkPageFit(trimmed, settings);
  checkEnlargement(trimmed, settings);
  return trimmed;
}

const isSameDrawing = (one: Drawing, other: Drawing) =>
  one.width === other.width && equalBytes(one.data, other.data) && haveSameMaps(one, other);

export const createDrawingStore = () => ({ drawings: [] as Drawing[], byHash: new Map<string, number>() });

/** The distinct drawings among the trimmed sprites, added to those in a store, and which of them each sprite shows. */
export function collectDrawings(
  sprites: readonly AtlasSprite[],
  settings: BlobSettings,
  { drawings, byHash } = createDrawingStore(),
) {
  const uses: DrawingUse[] = [];
  for (const sprite of trimSprites(sprites, settings)) {
    const cut = cutOut(sprite, settings);
    if (!cut) continue;
    const { pixels, offsetX, offsetY } = cut;
    const hash = contentHash(pixels) + hashMaps(pixels);
    let drawing = byHash.get(hash) ?? -1;
    if (drawing < 0 || !isSameDrawing(drawings[drawing], pixels)) {
      drawing = drawings.push(toStore(pixels, sprite, settings)) - 1;
      byHash.set(hash, drawing);
    }
    uses.push({ id: sprite.id, drawing, offsetX, offsetY });
  }
  return { drawings, uses };
}

/** A drawing of evictable art is evictable too, unless it has maps. */
function toStore(drawing: Drawing, sprite: Trimmed, settings: BakeSettings): Drawing {
  if (drawing.maps || !isEvictable(sprite.image)) return drawing;
  return evictable(drawing, () => cutOut(sprite, settings)?.pixels as Image);
}

/** Scales on the untrimmed sprite's pixel grid, so that frames that trim differently stay aligned. */
function cutOut({ image, area, maps, kept, isWidened }: Trimmed, { scale, trim }: BakeSettings) {
  const placed = (colors: Image, offsetX: number, offsetY: number) => {
    const crop = { x: offsetX, y: offsetY, width: colors.width, height: colors.height };
    return { pixels: withMaps(colors, maps && cutMaps(maps, area, scale, crop)), offsetX, offsetY };
  };
  if (scale === 1) return placed(cropInk(image, { ...kept, x: area.x + kept.x, y: area.y + kept.y }), kept.x, kept.y);
  const crop = scaledRect(kept, scale);
  const scaled = resample(image, area, scale, crop);
  // A faint edge may have faded to nothing.
  const ink = trim && !isWidened ? inkBounds(scaled, whole(scaled)) : whole(scaled);
  return ink && placed(cropInk(scaled, ink), crop.x + ink.x, crop.y + ink.y);
}

function checkScale({ scale, factor = 1 }: BlobSettings): void {
  if (scale >= MIN_SCALE && scale <= MAX_SCALE) return;
  const cause = `The extra scale ${factor} makes a scale of ${scale}, which is not between ${MIN_SCALE} and ${MAX_SCALE}`;
  throw new UserError(`${cause}; remove it, or change the set's scale.`);
}

/**
 * Limits the memory of an enlarged set. All of its drawings may be held at once, and a mistyped scale can make them 256
 * times as large as the art.
 */
function checkEnlargement(sprites: Trimmed[], { scale, factor = 1 }: BlobSettings): void {
  const bytes = 4 * totalArea(sprites.map(({ kept }) => kept));
  if (scale <= 1 || bytes * scale ** 2 <= MAX_DECODED_BYTES) return;
  const fittingScale = Math.max(1, Math.floor(10 * Math.sqrt(MAX_DECODED_BYTES / bytes)) / 10);
  const cause = `At scale ${scale} the sprites would take over ${MAX_DECODED_BYTES / 2 ** 30} GiB`;
  const wayOut = factor === 1 ? `lower the set's scale to ${fittingScale}` : `remove the extra scale ${factor}`;
  throw new UserError(`${cause}; ${wayOut}, or split the set.`);
}

/** Throws if a sprite is too large for a page. It reports the largest, so that its advice works for all of them. */
function checkPageFit(sprites: Trimmed[], settings: BlobSettings): void {
  const { scale, extrusion, powerOfTwo, factor = 1, isShared } = settings;
  const limit = longestSide(settings);
  const sideOf = ({ kept }: Trimmed) => longer(scaledRect(kept, scale)) + 2 * extrusion;
  const tooLarge = sprites.filter((sprite) => sideOf(sprite) > limit).sort((a, b) => sideOf(b) - sideOf(a));
  if (tooLarge.length === 0) return;

  const [largest] = tooLarge;
  const needed = sideFrom(sideOf(largest), settings);
  // A scaled drawing may touch one pixel more than its scaled length.
  const longestKept = sprites.reduce((most, { kept }) => Math.max(most, longer(kept)), 0);
  const fittingScale = Math.floor((100 * (limit - 2 * extrusion - 1)) / longestKept / factor) / 100;
  const facts = {
    spriteId: largest.id,
    ...(needed <= longestSide({ ...settings, pageLimit: MAX_IMAGE_SIDE }) && { pageLimit: needed }),
    ...(fittingScale >= MIN_SCALE && { scale: fittingScale }),
  };
  const waysOut = [
    ...(facts.pageLimit ? [`raise the ${isShared ? 'atlas' : 'set'}'s page limit to ${needed}`] : []),
    ...(facts.scale ? [`lower the set's scale to ${fittingScale}`] : []),
  ];
  const { width, height } = scaledRect(largest.kept, scale);
  const size = `${width} × ${height}${scale === 1 ? '' : ` at scale ${scale}`}`;
  const page = `a ${powerOfTwo ? 'power-of-two ' : ''}page of ${limit} px with an extrusion of ${extrusion}`;
  throw new SpriteTooLarge(
    `${largest.label()} is ${size}, too large for ${page}; ${waysOut.join(' or ') || 'slice it smaller'}.`,
    facts,
  );
}

/** Makes, caches and frees an engine's objects for a set's pages and drawings, for PixiJS and Phaser. */
import { FlipbakeError, type Placement, type SpriteSet } from '../index.ts';
import type { LoadedSet } from './fetch-set.ts';

/** An engine's way to make a page, and a drawing: a rectangle of a page, placed relative to the pivot. */
export interface Engine<Page, Drawing> {
  createPage(image: ImageBitmap, asset: LoadedSet): Page;
  createDrawing(page: Page, placement: Placement, set: SpriteSet): Drawing;
  /** A drawing that shows nothing. */
  blank(set: SpriteSet): Drawing;
  freePage(page: Page): void;
  /** Sprites may still hold the drawing until their next refresh. */
  freeDrawing?(drawing: Drawing): void;
}

const isSamePlacement = (a: Placement, b: Placement) =>
  a.x === b.x && a.y === b.y && a.flipX === b.flipX && a.flipY === b.flipY;

/** The engine's objects for one bake of a set. Each is made when it is first shown. */
export class Atlas<Page, Drawing> {
  readonly set: SpriteSet;
  readonly blank: Drawing;
  readonly #engine: Engine<Page, Drawing>;
  readonly #asset: LoadedSet;
  readonly #pages = new Map<ImageBitmap, Page>();
  /** For each sprite, one drawing for each placement that it has had. There are few, so they are searched in order. */
  readonly #drawings: { placement: Placement; drawing: Drawing }[][] = [];

  /** Takes over the pages of `earlier` that the asset still has. */
  constructor(engine: Engine<Page, Drawing>, asset: LoadedSet, earlier?: Atlas<Page, Drawing>) {
    this.set = asset.set;
    this.blank = engine.blank(asset.set);
    this.#engine = engine;
    this.#asset = asset;
    if (!earlier) return;
    for (const [image, page] of earlier.#pages) {
      if (asset.pages.includes(image) && earlier.#pages.delete(image)) this.#pages.set(image, page);
    }
  }

  drawing(sprite: number, placement: Placement): Drawing {
    this.#drawings[sprite] ??= [];
    for (const known of this.#drawings[sprite]) if (isSamePlacement(known.placement, placement)) return known.drawing;
    const image = this.#asset.pages[placement.page];
    // An image that has been closed has no width.
    if (placement.width === 0 || placement.height === 0 || image.width === 0) return this.blank;
    const page = this.#pages.get(image) ?? this.#engine.createPage(image, this.#asset);
    this.#pages.set(image, page);
    const drawing = this.#engine.createDrawing(page, placement, this.set);
    this.#drawings[sprite].push({ placement: { ...placement }, drawing });
    return drawing;
  }

  free(): void {
    for (const { drawing } of this.#drawings.flat()) this.#engine.freeDrawing?.(drawing);
    for (const page of this.#pages.values()) this.#engine.freePage(page);
  }
}

/** One atlas for each loaded set, shared by all its sprites. */
export class Atlases<Page, Drawing> {
  readonly #engine: Engine<Page, Drawing>;
  readonly #known = new WeakMap<LoadedSet, Atlas<Page, Drawing>>();

  constructor(engine: Engine<Page, Drawing>) {
    this.#engine = engine;
  }

  /**
   * The atlas for a player or crowd whose set is `playing`. A hot update replaces the set within an asset; the first
   * call after that makes a new atlas and frees the old one.
   */
  of(asset: LoadedSet, playing: SpriteSet): Atlas<Page, Drawing> {
    if (playing !== asset.set) {
      const message = `A player of ${asset.set.name} was swapped to a set without its pages. Call the sprite's swap instead.`;
      throw new FlipbakeError('bad-argument', message);
    }
    const known = this.#known.get(asset);
    if (known?.set === playing) return known;
    const atlas = new Atlas(this.#engine, asset, known);
    known?.free();
    this.#known.set(asset, atlas);
    return atlas;
  }

  free(asset: LoadedSet): void {
    this.#known.get(asset)?.free();
    this.#known.delete(asset);
  }
}

/** Returns `given`, or the asset that `find` has under that key. `loadWith` names the engine's loader in the error. */
export function findAsset<Asset extends LoadedSet>(
  given: Asset | string,
  find: (key: string) => unknown,
  loadWith: string,
): Asset {
  const asset = (typeof given === 'string' ? find(given) : given) as Asset | undefined;
  if (asset?.set?.tables && asset.pages?.length === asset.set.pages.length) return asset;
  const subject = typeof given === 'string' ? `No set is loaded as "${given}"` : 'That is not a set with its pages';
  throw new FlipbakeError('bad-argument', `${subject}. Load it with ${loadWith}, and wait until that is done.`);
}

/** Makes, caches and frees an engine's objects for a set's pages and drawings, for PixiJS and Phaser. */
import { FlipbakeError, type Layer, type Placement, type SpriteSet } from '../index.ts';
import type { LoadedSet } from './fetch-set.ts';
import { freeSet, isFreed } from './shared-images.ts';
import { type Upload, Uploads } from './uploads.ts';

/** An engine's way to make a page, and a drawing: a rectangle of a page, placed relative to the pivot. */
export interface Engine<Page, Drawing> {
  createPage(asset: LoadedSet, page: number): Page;
  /** All that `createPage` reads apart from the image. Sets share a page only if this is the same too. */
  variantOf(asset: LoadedSet, page: number): unknown;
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
  readonly #uploads: Uploads<Page>;
  readonly #pages: Upload<Page>[] = [];
  /** For each sprite, one drawing for each placement that it has had. There are few, so they are searched in order. */
  readonly #drawings: { placement: Placement; drawing: Drawing }[][] = [];

  /** Holds on to the pages of `earlier` that the asset still has. */
  constructor(engine: Engine<Page, Drawing>, uploads: Uploads<Page>, asset: LoadedSet, earlier?: Atlas<Page, Drawing>) {
    this.set = asset.set;
    this.blank = engine.blank(asset.set);
    this.#engine = engine;
    this.#uploads = uploads;
    this.#asset = asset;
    if (!earlier) return;
    for (const [page, image] of asset.pages.entries()) {
      if (earlier.#pages.some((upload) => upload.image === image)) this.#page(page);
    }
  }

  /** The layer's drawing, before it is turned by its angle. */
  drawing(layer: Layer): Drawing {
    const { sprite, page, width, height } = layer;
    this.#drawings[sprite] ??= [];
    for (const known of this.#drawings[sprite]) if (isSamePlacement(known.placement, layer)) return known.drawing;
    // An image that has been closed has no width.
    if (width === 0 || height === 0 || this.#asset.pages[page].width === 0 || isFreed(this.set)) return this.blank;
    const drawing = this.#engine.createDrawing(this.#page(page), layer, this.set);
    this.#drawings[sprite].push({ placement: { ...layer }, drawing });
    return drawing;
  }

  #page(page: number): Page {
    const [engine, asset] = [this.#engine, this.#asset];
    const create = () => engine.createPage(asset, page);
    this.#pages[page] ??= this.#uploads.take(asset.pages[page], engine.variantOf(asset, page), create);
    return this.#pages[page].texture;
  }

  free(): void {
    for (const { drawing } of this.#drawings.flat()) this.#engine.freeDrawing?.(drawing);
    for (const upload of this.#pages.flat()) this.#uploads.release(upload);
  }
}

/** One atlas for each loaded set, shared by all its sprites. Atlases share the pages that their sets have in common. */
export class Atlases<Page, Drawing> {
  readonly #engine: Engine<Page, Drawing>;
  readonly #uploads: Uploads<Page>;
  readonly #known = new WeakMap<LoadedSet, Atlas<Page, Drawing>>();

  constructor(engine: Engine<Page, Drawing>) {
    this.#engine = engine;
    this.#uploads = new Uploads(engine.freePage);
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
    const atlas = new Atlas(this.#engine, this.#uploads, asset, known);
    known?.free();
    this.#known.set(asset, atlas);
    return atlas;
  }

  /** Frees the set's textures and images, except those that another set still uses. */
  free(asset: LoadedSet): void {
    this.#known.get(asset)?.free();
    this.#known.delete(asset);
    freeSet(asset);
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

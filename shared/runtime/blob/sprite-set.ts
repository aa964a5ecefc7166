import { badArgument, FlipbakeError, fail, isRecord } from '../error.ts';
import { BakedAnimation } from './baked-animation.ts';
import { runStart, type Tables } from './format.ts';
import { type AnimationKey, type Names, nearestNames } from './names.ts';
import { corrupt, readTables } from './read-tables.ts';
import { readSlots, type Slot } from './slots.ts';

/** A page's colours, or one of its maps. */
export interface PageImage {
  /** The file's name, beside the blob. */
  readonly file: string;
  readonly width: number;
  readonly height: number;
  /** The CRC-32 of the file. */
  readonly checksum: number;
  /** A summary of the pixels, which tells an optimised copy of the file from a page of another bake. */
  readonly fingerprint?: string;
  /** The PNG or WebP itself, if the page is embedded in the blob. There is then no file. */
  readonly bytes?: Uint8Array;
}

/** One image of the atlas. */
export interface Page extends PageImage {
  /** Further images with the same layout, by name, such as `normal`. They are never premultiplied. */
  readonly maps: Readonly<Record<string, PageImage>>;
}

/** A drawing in a page. y runs down. An empty one has width and height 0. */
export interface Sprite {
  readonly page: number;
  /** The trimmed rectangle, in the page's pixels. */
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** The same rectangle as fractions of the page's size: left, top, right, bottom. */
  readonly u0: number;
  readonly v0: number;
  readonly u1: number;
  readonly v1: number;
  /** Where the trimmed rectangle lies in the untrimmed sprite. */
  readonly offsetX: number;
  readonly offsetY: number;
  readonly sourceWidth: number;
  readonly sourceHeight: number;
  /** In the untrimmed sprite's pixels. */
  readonly pivotX: number;
  readonly pivotY: number;
}

/** What an artist attached to a marker or a box. */
export type Value = string | number | boolean;

/** A `Player` or a `Crowd`. */
export interface SetUser {
  readonly set: SpriteSet;
  swap(set: SpriteSet): void;
}

/** A loaded blob. Read-only, and shared by any number of players. */
export class SpriteSet<N extends Names = Names> {
  declare readonly name: string;
  /** The factor by which the bake resized the art. Every length in the set already includes it. */
  declare readonly scale: number;
  /** Whether the pages' colours are multiplied by their alpha. */
  declare readonly premultiplied: boolean;
  declare readonly pages: readonly Page[];
  declare readonly slots: readonly Slot<N>[];
  declare readonly animations: readonly BakedAnimation[];
  declare readonly initial: BakedAnimation;
  /** The blob's columns and strings, as `docs/reference/blob.md` names them. */
  declare readonly tables: Tables;
  declare readonly text: readonly string[];
  /** Called with each player or crowd that starts on this set or swaps to it, so that a tool can hot-swap them. */
  declare onUse: ((user: SetUser) => void) | undefined;

  readonly #byKey = new Map<string | number, BakedAnimation>();
  readonly #sprites: Sprite[] = [];
  readonly #parsed: unknown[] = [];
  #hasMotion: boolean | undefined;

  /** Use `loadSet`. */
  constructor(tables: Tables, text: string[]) {
    const { set, page, map, marker, box, byte } = tables;
    if (set.name.length !== 1) corrupt('set');
    this.tables = tables;
    this.text = text;
    this.name = text[set.name[0]];
    this.scale = set.scale[0] || 1;
    this.premultiplied = set.premultiplied[0] > 0;
    this.pages = Array.from(page.width, (width, row) => {
      const height = page.height[row];
      if (!(width && height)) corrupt('page');
      const readImage = (table: Tables['page' | 'map'], at: number, firstByte: number): PageImage => {
        const bytes = byte.value.subarray(at ? table.bytes[at - 1] : firstByte, table.bytes[at]) as Uint8Array;
        const fingerprint = text[table.fingerprint[at]];
        return {
          file: text[table.file[at]],
          width,
          height,
          checksum: table.checksum[at],
          ...(fingerprint && { fingerprint }),
          ...(bytes.length > 0 && { bytes }),
        };
      };
      const maps = [];
      for (let at = runStart(page.maps, row); at < page.maps[row]; at++) {
        maps.push([text[map.name[at]], readImage(map, at, runStart(page.bytes, page.bytes.length))]);
      }
      return { ...readImage(page, row, 0), maps: Object.fromEntries(maps) };
    });
    this.slots = readSlots(tables, text) as Slot<N>[];
    checkSprites(tables);
    for (const json of marker.payload) checkValue(this.value(json));
    for (const json of new Set(box.values)) {
      const values = json ? this.value<object>(json) : {};
      if (!isRecord(values)) corrupt('values');
      Object.values(values as object).forEach(checkValue);
    }
    const animations: BakedAnimation[] = [];
    for (let index = 0; index < tables.animation.name.length; index++) {
      const animation = new BakedAnimation(tables, index, text[tables.animation.name[index]]);
      animations.push(animation);
      this.#byKey.set(animation.id, animation).set(animation.name, animation);
    }
    this.animations = animations;
    this.initial = animations[set.initial[0]];
    if (this.#byKey.size < 2 * animations.length) corrupt('repeated animation name or id');
    for (const effect of marker.effect) if (effect && !this.has(text[effect])) corrupt('effect');
  }

  /** Whether any frame carries the character. */
  get hasMotion(): boolean {
    this.#hasMotion ??= this.tables.pose.motionX.some(Boolean) || this.tables.pose.motionY.some(Boolean);
    return this.#hasMotion;
  }

  get spriteCount(): number {
    return this.tables.sprite.x.length;
  }

  has(animation: string | number): boolean {
    return this.#byKey.has(animation);
  }

  /** Finds an animation by name or id. */
  animation(key: AnimationKey<N>): BakedAnimation {
    const animation = this.#byKey.get(key);
    if (animation) return animation;
    const nearest = nearestNames(String(key), this.animations).join(', ');
    fail('unknown-animation', `${this.name} has no animation "${String(key)}". The nearest it has: ${nearest}.`);
  }

  /** Returns the same object every time, so only the first call for a sprite allocates. */
  sprite(index: number): Sprite {
    this.#sprites[index] ??= this.#readSprite(index);
    return this.#sprites[index];
  }

  #readSprite(index: number): Sprite {
    const row: Record<string, number> = {};
    for (const [name, column] of Object.entries(this.tables.sprite)) row[name] = column[index];
    const page = this.pages[row.page] ?? badArgument('sprite', `a whole number below ${this.spriteCount}`, index);
    return {
      ...row,
      u0: row.x / page.width,
      v0: row.y / page.height,
      u1: (row.x + row.width) / page.width,
      v1: (row.y + row.height) / page.height,
    } as Sprite;
  }

  /** The JSON in one of the blob's strings, parsed once and frozen; undefined for string 0, which stands for none. */
  value<Parsed>(textIndex: number): Parsed | undefined {
    if (textIndex) this.#parsed[textIndex] ??= Object.freeze(JSON.parse(this.text[textIndex]));
    return this.#parsed[textIndex] as Parsed | undefined;
  }
}

function checkValue(value: unknown): void {
  if (typeof value === 'object' || value === Infinity || value === -Infinity) corrupt('values');
}

function checkSprites({ page: pages, sprite: { page, x, y, width, height } }: Tables): void {
  for (let row = 0, rows = x.length; row < rows; row++) {
    const at = page[row];
    if (x[row] + width[row] > pages.width[at] || y[row] + height[row] > pages.height[at]) corrupt('sprite');
  }
}

/**
 * Checks a blob and views it as a set. The set reads from `bytes` from then on, so leave them unchanged.
 * Throws a `FlipbakeError` whose `code` says what is wrong.
 */
export function loadSet<N extends Names = Names>(bytes: ArrayBuffer | Uint8Array): SpriteSet<N> {
  try {
    return new SpriteSet(...readTables(bytes));
  } catch (error) {
    if (error instanceof FlipbakeError && error.code !== 'bad-argument') throw error;
    // `Timeline` has refused a duration, `JSON.parse` a payload, or `TextDecoder` the strings.
    return corrupt((error as Error).message);
  }
}

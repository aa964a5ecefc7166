import { badArgument, FlipbakeError, fail } from './error.ts';
import { runStart, type Tables } from './format.ts';
import { FACINGS, FILLS, mergeOptions, ORDERS, STYLES, type TimeOptions } from './options.ts';
import { corrupt, readTables } from './read-tables.ts';
import { toMs } from './time.ts';
import { Timeline } from './timeline.ts';

/** One image of the atlas. */
export interface Page {
  /** The file's name, beside the blob. */
  readonly file: string;
  readonly width: number;
  readonly height: number;
  /** The CRC-32 of the file, which tells a page of this bake from one of another. */
  readonly checksum: number;
  /** The PNG itself, if the page is embedded in the blob. There is then no file. */
  readonly bytes?: Uint8Array;
}

/** A drawing in a page. y runs down. An empty one has width and height 0. */
export interface Sprite {
  readonly page: number;
  /** The trimmed rectangle, in the page's pixels. */
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** The same rectangle as shares of the page: left, top, right, bottom. */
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

export interface BakedAnimation {
  /** Its place in `SpriteSet.animations`. */
  readonly index: number;
  readonly id: number;
  readonly name: string;
  /** Its frames are the rows from here in the frame table. */
  readonly firstFrame: number;
  /** Its timeline with the baked options. */
  readonly timeline: Timeline;
  /** The index of the animation that follows it, or -1. */
  readonly next: number;
}

/** A loaded blob. Read-only, and shared by any number of players. */
export class SpriteSet {
  readonly name: string;
  /** The size of all that is in the set, pixels and coordinates alike, against the art's. */
  readonly scale: number;
  /** Whether the pages' colours are multiplied by their alpha. */
  readonly premultiplied: boolean;
  readonly pages: readonly Page[];
  readonly animations: readonly BakedAnimation[];
  readonly initial: BakedAnimation;
  /** The blob's columns and strings, as `docs/blob.md` names them. */
  readonly tables: Tables;
  readonly text: readonly string[];

  readonly #byKey = new Map<string | number, BakedAnimation>();
  readonly #sprites: Sprite[] = [];
  readonly #parsed = new Map<number, unknown>();

  /** Use `loadSet`. */
  constructor(tables: Tables, text: string[]) {
    const { set, page, sprite, marker, box, byte } = tables;
    this.tables = tables;
    this.text = text;
    this.name = text[set.name[0]];
    this.scale = set.scale[0] || 1;
    this.premultiplied = set.premultiplied[0] > 0;
    this.pages = Array.from(page.file, (file, row) => {
      const bytes = byte.value.subarray(runStart(page.bytes, row), page.bytes[row]) as Uint8Array;
      const size = { width: page.width[row], height: page.height[row] };
      return { file: text[file], ...size, checksum: page.checksum[row], ...(bytes.length > 0 && { bytes }) };
    });
    for (let row = 0; row < sprite.x.length; row++) {
      const { width, height } = this.pages[sprite.page[row]];
      if (sprite.x[row] + sprite.width[row] > width || sprite.y[row] + sprite.height[row] > height) corrupt('sprite');
    }
    for (const json of [...marker.payload, ...box.values]) this.value(json);
    this.animations = Array.from(tables.animation.id, (id, index) => this.#readAnimation(id | 0, index));
    this.initial = this.animations[set.initial[0]] ?? corrupt('set');
  }

  #readAnimation(id: number, index: number): BakedAnimation {
    const { animation, frame, pose, facing } = this.tables;
    const firstFrame = runStart(animation.frames, index);
    const endFrame = animation.frames[index];
    const frameCount = endFrame - firstFrame;
    if (!frameCount || endFrame > pose.sprite.length) corrupt('frames');
    for (let row = firstFrame, start = 0; row < endFrame; start = frame.end[row++]) {
      if (frame.end[row] <= start) corrupt('durations');
    }
    for (let row = runStart(animation.facings, index); row < animation.facings[index]; row++) {
      if (!FACINGS[facing.direction[row]] || facing.firstPose[row] + frameCount > pose.sprite.length) corrupt('facing');
    }

    const repeat = animation.repeat[index];
    const repeatFor = animation.repeatFor[index];
    const timeline = new Timeline(frame.end, firstFrame, frameCount, {
      order: ORDERS[animation.order[index]],
      style: STYLES[animation.style[index]],
      repeat: repeat === 0 ? Infinity : repeat,
      repeatFor: repeatFor === 0 ? undefined : toMs(repeatFor),
      delay: toMs(animation.delay[index]),
      gap: toMs(animation.gap[index]),
      fill: FILLS[animation.fill[index]],
    });
    const name = this.text[animation.name[index]];
    const next = animation.chained[index] ? animation.next[index] : -1;
    const baked = { index, id, name, firstFrame, timeline, next };
    this.#byKey.set(id, baked).set(name, baked);
    return baked;
  }

  get spriteCount(): number {
    return this.tables.sprite.x.length;
  }

  has(animation: string | number): boolean {
    return this.#byKey.has(animation);
  }

  /** Finds an animation by name or id. */
  animation(key: string | number): BakedAnimation {
    return (
      this.#byKey.get(key) ??
      fail(
        'unknown-animation',
        `${this.name} has no animation "${key}". It has ${this.animations.map(({ name }) => name).join(', ')}.`,
      )
    );
  }

  /** The same object every time: only the first call for a sprite allocates. */
  sprite(index: number): Sprite {
    this.#sprites[index] ??= this.#readSprite(index);
    return this.#sprites[index];
  }

  #readSprite(index: number): Sprite {
    const row = Object.fromEntries(Object.entries(this.tables.sprite).map(([name, column]) => [name, column[index]]));
    const { width, height } = this.pages[row.page] ?? badArgument('sprite', `below ${this.spriteCount}`, index);
    const uvs = {
      u0: row.x / width,
      v0: row.y / height,
      u1: (row.x + row.width) / width,
      v1: (row.y + row.height) / height,
    };
    return { ...row, ...uvs } as Sprite;
  }

  /** The JSON in one of the blob's strings, parsed once and frozen; undefined for string 0, which stands for none. */
  value<Parsed>(textIndex: number): Parsed | undefined {
    if (textIndex && !this.#parsed.has(textIndex)) {
      this.#parsed.set(textIndex, Object.freeze(JSON.parse(this.text[textIndex])));
    }
    return this.#parsed.get(textIndex) as Parsed | undefined;
  }
}

/**
 * Checks a blob and views it as a set. The set reads from `bytes` from then on, so leave them unchanged.
 * Throws a `FlipbakeError` whose `code` says what is wrong.
 */
export function loadSet(bytes: ArrayBuffer | Uint8Array): SpriteSet {
  const [tables, text] = readTables(bytes);
  try {
    return new SpriteSet(tables, text);
  } catch (error) {
    // A stored option that `Timeline` refuses, or a payload that is not JSON.
    if (error instanceof FlipbakeError && error.code === 'corrupt') throw error;
    return corrupt((error as Error).message);
  }
}

/** An animation's timeline, with `overrides` in place of its baked options. */
export function withOverrides(set: SpriteSet, animation: BakedAnimation, overrides?: Partial<TimeOptions>): Timeline {
  const { timeline, firstFrame } = animation;
  if (!overrides) return timeline;
  return new Timeline(set.tables.frame.end, firstFrame, timeline.frameCount, mergeOptions(timeline.options, overrides));
}

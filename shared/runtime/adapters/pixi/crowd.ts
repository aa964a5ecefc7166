import type { DestroyOptions, Texture, Ticker } from 'pixi.js';
import {
  type AnimationKey,
  Crowd,
  type CrowdOptions,
  type Names,
  type Placement,
  type TimeOptions,
} from '../../index.ts';
import type { Atlas } from '../atlas.ts';
import type { LoadedSet } from '../fetch-set.ts';
import { assetOf, atlases } from './assets.ts';
import { DrawingSprite } from './drawing.ts';

export interface FlipbakeCrowdOptions extends CrowdOptions {
  /** The room to start with. */
  capacity?: number;
}

/** Shows one instance of a crowd, with its pivot at the sprite's position. Destroying it removes the instance. */
export class CrowdSprite extends DrawingSprite {
  /** Its index, for the crowd's methods. */
  readonly instance: number;
  readonly #release: (sprite: CrowdSprite) => void;

  /** Use `FlipbakeCrowd.add`. */
  constructor(instance: number, release: (sprite: CrowdSprite) => void) {
    super();
    this.instance = instance;
    this.#release = release;
  }

  /** Pixi's own, made public for the crowd's update. */
  declare onViewUpdate: () => void;

  override destroy(options?: DestroyOptions): void {
    this.#release(this);
    super.destroy(options);
  }
}

/** Few enough sprites to stay in the processor's nearest cache between two loops. */
const BATCH = 128;

const scratch: Partial<Placement> = {};

/** A `Crowd` with a sprite for each instance, to put anywhere in a scene. An update touches only those that changed. */
export class FlipbakeCrowd<N extends Names = Names> {
  readonly crowd: Crowd<N>;
  #asset: LoadedSet<N>;
  #atlas!: Atlas<unknown, Texture>;
  readonly #sprites: (CrowdSprite | undefined)[] = [];
  /** As `Crowd.writeLooks` gives them, and the texture for each look that has been seen. */
  #looks = new Int32Array(0);
  #textures: (Texture | undefined)[] = [];

  /** From a loaded set, or its alias in `Assets`. */
  constructor(asset: LoadedSet<N> | string, { capacity, ...options }: FlipbakeCrowdOptions = {}) {
    this.#asset = assetOf(asset);
    this.crowd = new Crowd(this.#asset.set, capacity, options);
    this.#followAsset();
  }

  get asset(): LoadedSet<N> {
    return this.#asset;
  }

  /** As `Crowd.add`, but gives the new instance's sprite. */
  add(animation?: AnimationKey<N>, options?: Partial<TimeOptions>): CrowdSprite {
    this.#followAsset();
    const i = this.crowd.add(animation, options);
    const sprite = new CrowdSprite(i, this.#release);
    sprite.texture = this.#textureOf(i);
    this.#sprites[i] = sprite;
    return sprite;
  }

  /** The sprite of an instance, such as one in `crowd.completed`. */
  spriteOf(i: number): CrowdSprite | undefined {
    return this.#sprites[i];
  }

  /** Goes on in a skin or another bake, as `Crowd.swap` does. */
  swap(asset: LoadedSet<N> | string): void {
    const next = assetOf(asset);
    this.crowd.swap(next.set);
    this.#asset = next;
    this.#followAsset();
  }

  /** Plays a ticker's last step, and shows whatever has changed since the update before. */
  update({ deltaMS }: Pick<Ticker, 'deltaMS'>): void {
    const { crowd } = this;
    crowd.update(deltaMS);
    this.#followAsset();
    const { changed } = crowd;
    if (changed.length === 0) return;
    if (this.#looks.length < crowd.indexLimit) this.#looks = new Int32Array(crowd.sprites.length);
    crowd.writeLooks(this.#looks);
    for (let from = 0; from < changed.length; from += BATCH) {
      this.#show(changed, from, Math.min(from + BATCH, changed.length));
    }
  }

  /**
   * The time goes in fetching sprites from memory, and the shorter a loop is, the more fetches overlap. So this is
   * the `texture` setter in two loops, less its care for dynamic textures and kept sizes, which these never have.
   */
  #show(changed: Int32Array, from: number, to: number): void {
    const sprites = this.#sprites;
    const looks = this.#looks;
    const textures = this.#textures;
    for (let at = from; at < to; at++) sprites[changed[at]]?.onViewUpdate();
    for (let at = from; at < to; at++) {
      const i = changed[at];
      const sprite = sprites[i];
      const slot = looks[i] + 1; // a hidden one's look is -1
      textures[slot] ??= this.#textureOf(i);
      if (sprite) sprite._texture = textures[slot];
    }
  }

  /** Destroys every sprite. */
  destroy(): void {
    for (const sprite of this.#sprites) sprite?.destroy();
  }

  #textureOf(i: number): Texture {
    const { crowd } = this;
    return crowd.visible(i) ? this.#atlas.drawing(crowd.sprites[i], crowd.placement(i, scratch)) : this.#atlas.blank;
  }

  /** After a swap, a hot update or an unloading, even sleepers must let go of their textures. */
  #followAsset(): void {
    const atlas = atlases.of(this.#asset, this.crowd.set);
    if (atlas === this.#atlas) return;
    this.#atlas = atlas;
    this.#textures = Array.from({ length: 4 * atlas.set.tables.pose.sprite.length + 1 });
    for (const sprite of this.#sprites) {
      if (sprite && this.crowd.has(sprite.instance)) sprite.texture = this.#textureOf(sprite.instance);
    }
  }

  readonly #release = (sprite: CrowdSprite) => {
    const i = sprite.instance;
    if (this.#sprites[i] !== sprite) return;
    this.#sprites[i] = undefined;
    if (this.crowd.has(i)) this.crowd.remove(i);
  };
}

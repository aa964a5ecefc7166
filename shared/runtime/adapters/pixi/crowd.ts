import type { DestroyOptions, Texture, Ticker } from 'pixi.js';
import { type AnimationKey, Crowd, type CrowdOptions, type Layer, type Names, type TimeOptions } from '../../index.ts';
import type { LoadedSet } from '../fetch-set.ts';
import { assetOf, atlases, type PixiAtlas } from './assets.ts';
import { DrawingSprite, type Layered } from './drawing.ts';

export interface FlipbakeCrowdOptions extends CrowdOptions {
  /** How many instances to make room for at first. */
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

  /** Pixi's protected method, declared public so that the crowd can call it. */
  declare onViewUpdate: () => void;

  override destroy(options?: DestroyOptions): void {
    this.#release(this);
    super.destroy(options);
  }
}

/** Few enough sprites to stay in the processor's first-level cache between the two loops of `#show`. */
const BATCH = 128;

const scratch: Partial<Layer> = {};

/** The layers of whichever instance `i` is set to. */
class InstanceLayers implements Layered {
  i = 0;
  readonly #crowd: Crowd;

  constructor(crowd: Crowd) {
    this.#crowd = crowd;
  }

  get layerCount(): number {
    return this.#crowd.layerCount;
  }

  layer(index: number, out: Partial<Layer>): Layer {
    return this.#crowd.layer(this.i, index, out);
  }
}

/** A `Crowd` with a sprite for each instance, to put anywhere in a scene. An update touches only those that changed. */
export class FlipbakeCrowd<N extends Names = Names> {
  readonly crowd: Crowd<N>;
  #asset: LoadedSet<N>;
  #atlas!: PixiAtlas;
  /** The crowd's `revision` when every sprite was last shown. */
  #revision = -1;
  readonly #layers: InstanceLayers;
  readonly #sprites: (CrowdSprite | undefined)[] = [];
  /** Each instance's pose and flips as one number, from `Crowd.writeLooks`; -1 if it is hidden. */
  #poseKeys = new Int32Array(0);
  /** The texture of each pose key that has been shown, at that key plus 1. */
  #textures: (Texture | undefined)[] = [];

  /** From a loaded set, or its alias in `Assets`. */
  constructor(asset: LoadedSet<N> | string, { capacity, ...options }: FlipbakeCrowdOptions = {}) {
    this.#asset = assetOf(asset);
    this.crowd = new Crowd(this.#asset.set, capacity, options);
    this.#layers = new InstanceLayers(this.crowd);
    this.#syncAtlas();
  }

  get asset(): LoadedSet<N> {
    return this.#asset;
  }

  /** As `Crowd.add`, but gives the new instance's sprite. */
  add(animation?: AnimationKey<N>, options?: Partial<TimeOptions>): CrowdSprite {
    this.#syncAtlas();
    const i = this.crowd.add(animation, options);
    const sprite = new CrowdSprite(i, this.#release);
    this.#showLayers(sprite);
    this.#sprites[i] = sprite;
    return sprite;
  }

  /** The sprite of an instance, such as one in `crowd.completed`. */
  spriteOf(i: number): CrowdSprite | undefined {
    return this.#sprites[i];
  }

  /** Continues in a skin or another bake, as `Crowd.swap` does. */
  swap(asset: LoadedSet<N> | string): void {
    const next = assetOf(asset);
    this.crowd.swap(next.set);
    this.#asset = next;
    this.#syncAtlas();
  }

  /** Advances by the ticker's `deltaMS`, and updates the sprites whose instances have changed. */
  update({ deltaMS }: Pick<Ticker, 'deltaMS'>): void {
    const { crowd } = this;
    crowd.update(deltaMS);
    this.#syncAtlas();
    const { changed } = crowd;
    if (changed.length === 0) return;
    if (crowd.layerCount > 1) {
      for (const i of changed) this.#showLayers(this.#sprites[i]);
      return;
    }
    if (this.#poseKeys.length < crowd.indexLimit) this.#poseKeys = new Int32Array(crowd.sprites.length);
    crowd.writeLooks(this.#poseKeys);
    for (let from = 0; from < changed.length; from += BATCH) {
      this.#show(changed, from, Math.min(from + BATCH, changed.length));
    }
  }

  /**
   * Does the work of Pixi's `texture` setter, without its handling of dynamic textures and fixed sizes, which these
   * sprites never have. Most of the time is spent fetching sprites from memory, and two short loops let more of those
   * fetches overlap than one long loop does.
   */
  #show(changed: Int32Array, from: number, to: number): void {
    const sprites = this.#sprites;
    const poseKeys = this.#poseKeys;
    const textures = this.#textures;
    for (let at = from; at < to; at++) sprites[changed[at]]?.onViewUpdate();
    for (let at = from; at < to; at++) {
      const i = changed[at];
      const sprite = sprites[i];
      const slot = poseKeys[i] + 1;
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
    return crowd.visible(i) ? this.#atlas.drawing(crowd.layer(i, 0, scratch)) : this.#atlas.blank;
  }

  #showLayers(sprite: CrowdSprite | undefined): void {
    if (!sprite || !this.crowd.has(sprite.instance)) return;
    this.#layers.i = sprite.instance;
    sprite.show(this.#atlas, this.crowd.visible(sprite.instance) ? this.#layers : undefined);
  }

  /** After a swap, a hot update, an unload or a change of outfit, gives every sprite new textures, asleep or not. */
  #syncAtlas(): void {
    const atlas = atlases.of(this.#asset, this.crowd.set);
    if (atlas === this.#atlas && this.crowd.revision === this.#revision) return;
    this.#revision = this.crowd.revision;
    this.#atlas = atlas;
    this.#textures = Array.from({ length: 4 * atlas.set.tables.pose.sprite.length + 1 });
    for (const sprite of this.#sprites) this.#showLayers(sprite);
  }

  readonly #release = (sprite: CrowdSprite) => {
    const i = sprite.instance;
    if (this.#sprites[i] !== sprite) return;
    this.#sprites[i] = undefined;
    if (this.crowd.has(i)) this.crowd.remove(i);
  };
}

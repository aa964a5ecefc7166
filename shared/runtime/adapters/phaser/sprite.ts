import * as Phaser from 'phaser';
import type { PartsOf, SlotName } from '../../blob/slots.ts';
import {
  type AnimationKey,
  type Layer,
  type Names,
  Player,
  type PlayerEvents,
  type PlayOptions,
  type SpriteSet,
} from '../../index.ts';
import { findAsset } from '../atlas.ts';
import type { LoadedSet } from '../fetch-set.ts';
import { forwardEvents } from '../forward-events.ts';
import { type Extent, extentOf, inExtent } from './extent.ts';
import { lightLayer } from './normals.ts';
import { atlasesOf, cacheOf, type GameAtlases } from './textures.ts';
import { type Matrix, setRotation, turnForLayer } from './turn-layer.ts';

type Render = (renderer: unknown, sprite: FlipbakeSprite, view: unknown, parent?: Matrix) => void;

type Listen<N extends Names, This> = {
  <Type extends keyof PlayerEvents>(
    type: Type,
    listener: (event: PlayerEvents<N>[Type]) => void,
    context?: unknown,
  ): This;
  (...given: Parameters<Phaser.Events.EventEmitter['on']>): This;
};

function assetOf<N extends Names>({ game }: Phaser.Scene, given: LoadedSet<N> | string): LoadedSet<N> {
  return findAsset(given, (key) => cacheOf(game).get(key), 'this.load.flipbake');
}

const scratch: Partial<Layer> = {};

/** Draws a `Player`, with its pivot at the object's position, and emits its `marker`, `cycle` and `complete`. */
export class FlipbakeSprite<N extends Names = Names> extends Phaser.GameObjects.Image {
  declare on: Listen<N, this>;
  declare once: Listen<N, this>;

  readonly player: Player<N>;
  #asset: LoadedSet<N>;
  readonly #atlases: GameAtlases;
  readonly #stopForwarding: () => void;
  /** What it wore when it was last measured. */
  #measured: { set: SpriteSet; outfit: (string | null)[]; extent: Extent } | undefined;
  /** The layer being drawn. It is set only while Phaser renders this sprite. */
  #drawn: Layer | undefined;
  /** The crop as the game gave it. Phaser keeps only the part of it that the frame on show covers. */
  #crop: Phaser.Geom.Rectangle | undefined;

  static {
    const own = FlipbakeSprite.prototype;
    // A game reads and sets the player's flips, so that boxes follow them. Phaser's renderer reads the layer's,
    // which also include those of the pose and the facing.
    for (const flip of ['flipX', 'flipY'] as const) {
      Object.defineProperty(own, flip, {
        get(this: FlipbakeSprite) {
          return (this.#drawn ?? this.player)[flip];
        },
        set(this: FlipbakeSprite, isFlipped: boolean) {
          this.player[flip] = isFlipped;
        },
      });
    }
    for (const name of ['renderWebGL', 'renderCanvas']) {
      const renderImage: Render = Reflect.get(Phaser.GameObjects.Image.prototype, name);
      const render: Render = (renderer, sprite, view, parent) =>
        sprite.#drawLayers(renderImage, renderer, view, parent);
      Reflect.set(own, name, render);
    }
  }

  /** From a loaded set, or the key that it was loaded with. */
  constructor(scene: Phaser.Scene, x: number, y: number, key: LoadedSet<N> | string) {
    const asset = assetOf(scene, key);
    super(scene, x, y, '__DEFAULT');
    this.type = 'FlipbakeSprite';
    this.player = new Player(asset.set);
    this.#asset = asset;
    this.#atlases = atlasesOf(scene.game);
    this.#stopForwarding = forwardEvents(this.player, (event) => this.emit(event.type, event));
    this.frame = this.#atlases.of(asset, asset.set).blank;
    this.setSizeToFrame().setOriginFromFrame().refresh();
  }

  get asset(): LoadedSet<N> {
    return this.#asset;
  }

  /** As `Player.play`. */
  play(animation: AnimationKey<N>, options?: PlayOptions): this {
    this.player.play(animation, options);
    return this.refresh();
  }

  /** As `Player.wear`. */
  wear<Slot extends SlotName<N>>(slot: Slot, part: (PartsOf<N>[Slot] & string) | null): this {
    this.player.wear(slot, part);
    return this.refresh();
  }

  /** Continues in a skin or another bake, as `Player.swap` does. */
  swap(key: LoadedSet<N> | string): this {
    const asset = assetOf(this.scene, key);
    this.player.swap(asset.set);
    this.#asset = asset;
    return this.refresh();
  }

  override setCrop(x?: number | Phaser.Geom.Rectangle, y?: number, width?: number, height?: number): this {
    const { Rectangle } = Phaser.Geom;
    this.#crop = typeof x === 'number' ? new Rectangle(x, y, width, height) : x && Rectangle.Clone(x);
    return super.setCrop(this.#crop);
  }

  /** Takes the player's current frame: that of its backmost layer. Every update and render calls this. */
  refresh(): this {
    if (!this.scene) return this;
    const { player, frame: before } = this;
    const atlas = this.#atlases.of(this.#asset, player.set);
    if (player.layerCount > 1) this.#measure();
    else this.#measured = undefined;
    const frame = this.#fitted(player.visible ? atlas.drawing(player.layer(0, scratch)) : atlas.blank);
    if (frame === before) return this;
    this.setFrame(frame, false, false);
    const x = Math.round(frame.pivotX * frame.realWidth - before.pivotX * before.realWidth);
    const y = Math.round(frame.pivotY * frame.realHeight - before.pivotY * before.realHeight);
    if (x || y || frame.realWidth !== before.realWidth || frame.realHeight !== before.realHeight) this.#resize(x, y);
    return this;
  }

  #measure(): void {
    const player: Player = this.player;
    const { set } = player;
    const last = this.#measured;
    if (last?.set === set && set.slots.every(({ name }, slot) => player.wearing(name) === last.outfit[slot])) return;
    const outfit = set.slots.map(({ name }) => player.wearing(name));
    this.#measured = { set, outfit, extent: extentOf(set, outfit) };
  }

  /** An atlas's frames have the extent of the body alone. */
  #fitted(frame: Phaser.Textures.Frame): Phaser.Textures.Frame {
    return this.#measured ? inExtent(frame, this.#measured.extent) : frame;
  }

  /** Has Phaser draw this image once for each layer, with that layer's frame, so that all else about them is shared. */
  #drawLayers(renderImage: Render, renderer: unknown, view: unknown, parent: Matrix | undefined): void {
    const { player, frame, rotation } = this.refresh();
    const count = player.visible ? player.layerCount : 1;
    try {
      for (let index = 0; index < count; index++) {
        // `refresh` has read the first layer, unless nothing shows.
        const layer = index === 0 && player.visible ? (scratch as Layer) : player.layer(index, scratch);
        if (index > 0 && layer.width === 0) continue;
        this.#drawn = layer;
        if (index > 0)
          this.setFrame(this.#fitted(this.#atlases.of(this.#asset, player.set).drawing(layer)), false, false);
        if (this.isCropped) super.setCrop(this.#crop);
        const matrix = layer.angle ? turnForLayer(this, layer, parent) : parent;
        lightLayer(this, layer);
        renderImage.call(this, renderer, this, view, matrix);
        if (layer.angle) setRotation(this, rotation);
      }
    } finally {
      this.#drawn = undefined;
      if (this.frame !== frame) this.setFrame(frame, false, false);
    }
  }

  /** After a swap or a change of parts, the pivot has moved by (x, y) within the frame. Moves the origin and any body with it. */
  #resize(x: number, y: number): void {
    this.setSizeToFrame().setDisplayOrigin(this.displayOriginX + x, this.displayOriginY + y);
    if (
      this.body &&
      'updateFromGameObject' in this.body &&
      this.body.physicsType === Phaser.Physics.Arcade.DYNAMIC_BODY
    ) {
      this.body.offset.add({ x, y });
    }
  }

  override addedToScene(): void {
    this.addToUpdateList();
  }

  override removedFromScene(): void {
    this.removeFromUpdateList();
  }

  /** Advances by the `delta` that also moves the physics, with the pause and time scale of the scene's clock. */
  preUpdate(_time: number, delta: number): void {
    const clock: Phaser.Time.Clock | undefined = this.scene.time;
    // A pause is a step of 0, so that the player's `motion` is 0 too.
    this.player.update(clock?.paused ? 0 : delta * (clock?.timeScale ?? 1));
    this.refresh();
  }

  protected preDestroy(): void {
    this.#stopForwarding();
  }
}

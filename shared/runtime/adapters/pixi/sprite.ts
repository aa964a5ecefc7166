import { type DestroyOptions, type Sprite, type SpriteOptions, Ticker, UPDATE_PRIORITY } from 'pixi.js';
import type { PartsOf, SlotName } from '../../blob/slots.ts';
import { type AnimationKey, type Names, Player, type PlayerEvents, type PlayOptions } from '../../index.ts';
import type { LoadedSet } from '../fetch-set.ts';
import { forwardEvents } from '../forward-events.ts';
import { assetOf, atlases } from './assets.ts';
import { DrawingSprite } from './drawing.ts';

export interface FlipbakeSpriteOptions<N extends Names = Names>
  extends Omit<SpriteOptions, 'texture' | 'anchor' | 'width' | 'height' | 'onRender'> {
  /** A loaded set, or its alias in `Assets`. */
  asset: LoadedSet<N> | string;
  /** What to start on, if not the set's initial animation. */
  animation?: NoInfer<AnimationKey<N>>;
  /** Whether `ticker` plays it. On unless turned off. */
  autoUpdate?: boolean;
  /** `Ticker.shared` unless given. */
  ticker?: Ticker;
}

type Listen<N extends Names, This> = <Type extends keyof PlayerEvents>(
  type: Type,
  listener: (event: PlayerEvents<N>[Type]) => void,
  context?: unknown,
) => This;

/** The signature for a container's own events. It accepts any name, so its overload must come after `Listen`. */
type ListenAsContainer<This> = <Type extends Parameters<Sprite['on']>[0]>(
  ...given: Parameters<typeof Sprite.prototype.on<Type>>
) => This;

/** Draws a `Player`, with its pivot at the sprite's position, and emits its `marker`, `cycle` and `complete`. */
export class FlipbakeSprite<N extends Names = Names> extends DrawingSprite {
  declare on: Listen<N, this> & ListenAsContainer<this>;
  declare once: Listen<N, this> & ListenAsContainer<this>;

  readonly player: Player<N>;
  #asset: LoadedSet<N>;
  #autoUpdate = false;
  readonly #ticker: Ticker;
  readonly #stopForwarding: () => void;

  /** From a loaded set or its alias. */
  static override from<N extends Names = Names>(asset: LoadedSet<N> | Parameters<typeof Sprite.from>[0]) {
    return new FlipbakeSprite<N>({ asset: asset as LoadedSet<N> | string });
  }

  constructor(options: FlipbakeSpriteOptions<N> | LoadedSet<N>) {
    const given = options && typeof options === 'object' && 'asset' in options ? options : { asset: options };
    const { asset: source, animation, autoUpdate = true, ticker = Ticker.shared, ...rest } = given;
    // Whatever can be refused comes first, since `super` may add the sprite to a parent.
    const asset = assetOf(source);
    const player = new Player(asset.set);
    if (animation !== undefined) player.play(animation);
    super({ label: asset.set.name, ...rest });
    this.player = player;
    this.#asset = asset;
    this.#ticker = ticker;
    this.#stopForwarding = forwardEvents(player, (event) => {
      this.refresh();
      this.emit(event.type, event);
    });
    this.autoUpdate = autoUpdate;
    this.onRender = () => this.refresh();
    this.refresh();
  }

  get asset(): LoadedSet<N> {
    return this.#asset;
  }

  get autoUpdate(): boolean {
    return this.#autoUpdate;
  }

  set autoUpdate(isOn: boolean) {
    if (isOn === this.#autoUpdate || this.destroyed) return;
    this.#autoUpdate = isOn;
    if (isOn) this.#ticker.add(this.update, this, UPDATE_PRIORITY.HIGH);
    // An application destroys its ticker before its stage, and a destroyed ticker throws when asked to remove.
    else if (this.#ticker.count > 0) this.#ticker.remove(this.update, this);
  }

  /** As `Player.play`. */
  play(animation: AnimationKey<N>, options?: PlayOptions): this {
    this.player.play(animation, options);
    this.refresh();
    return this;
  }

  /** As `Player.wear`. */
  wear<Slot extends SlotName<N>>(slot: Slot, part: (PartsOf<N>[Slot] & string) | null): this {
    this.player.wear(slot, part);
    this.refresh();
    return this;
  }

  /** Continues in a skin or another bake, as `Player.swap` does. */
  swap(asset: LoadedSet<N> | string): this {
    const next = assetOf(asset);
    this.player.swap(next.set);
    this.#asset = next;
    this.refresh();
    return this;
  }

  /** Advances by the ticker's `deltaMS`. Call it yourself when `autoUpdate` is off. */
  update({ deltaMS }: Pick<Ticker, 'deltaMS'>): void {
    this.player.update(deltaMS);
    this.refresh();
  }

  /** Shows the player's current frame, with its bounds. Every update and render calls this. */
  refresh(): void {
    if (this.destroyed) return;
    const { player } = this;
    this.show(atlases.of(this.#asset, player.set), player.visible ? player : undefined);
  }

  override destroy(options?: DestroyOptions): void {
    this.autoUpdate = false;
    this.#stopForwarding();
    super.destroy(options);
  }
}

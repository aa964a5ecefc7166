/** `flipbake/phaser`. */
import * as Phaser from 'phaser';
import type { Names } from '../../index.ts';
import type { LoadedSet } from '../fetch-set.ts';
import { FlipbakeFile, type FlipbakeFileConfig } from './file.ts';
import { FlipbakeSprite } from './sprite.ts';

export type { LoadedSet } from '../fetch-set.ts';
export type { FlipbakeFileConfig } from './file.ts';
export { FlipbakeSprite };

export interface FlipbakeSpriteConfig<N extends Names = Names> extends Phaser.Types.GameObjects.GameObjectConfig {
  /** A loaded set, or the key that it was loaded with. */
  key: LoadedSet<N> | string;
}

declare global {
  namespace Phaser.Loader {
    interface LoaderPlugin {
      /** Queues a `.flipbin` and its pages. Without `url`, the file is named after the key. */
      flipbake(
        key: string | FlipbakeFileConfig | FlipbakeFileConfig[],
        url?: string,
        xhrSettings?: Phaser.Types.Loader.XHRSettingsObject,
      ): this;
    }
  }

  namespace Phaser.GameObjects {
    interface GameObjectFactory {
      /** Adds a sprite with its pivot at (x, y), from a loaded set or the key that it was loaded with. */
      flipbake<N extends Names = Names>(x: number, y: number, key: LoadedSet<N> | string): FlipbakeSprite<N>;
    }

    interface GameObjectCreator {
      flipbake<N extends Names = Names>(config: FlipbakeSpriteConfig<N>, addToScene?: boolean): FlipbakeSprite<N>;
    }
  }
}

function load(this: Phaser.Loader.LoaderPlugin, ...[key, url, xhrSettings]: Parameters<typeof this.flipbake>) {
  const configs = typeof key === 'string' ? [{ key, url, xhrSettings }] : [key].flat();
  this.addFile(configs.map((config) => new FlipbakeFile(this, config)));
  return this;
}

function add(this: Phaser.GameObjects.GameObjectFactory, x: number, y: number, key: LoadedSet | string) {
  return this.existing(new FlipbakeSprite(this.scene, x, y, key));
}

function make(this: Phaser.GameObjects.GameObjectCreator, config: FlipbakeSpriteConfig, add = config.add) {
  const sprite = new FlipbakeSprite(this.scene, 0, 0, config.key);
  return Phaser.GameObjects.BuildGameObject(this.scene, sprite, { ...config, add: add ?? true });
}

/** A global plugin that gives every scene `load.flipbake`, `add.flipbake` and `make.flipbake`. */
export class FlipbakePlugin extends Phaser.Plugins.BasePlugin {
  constructor(plugins: Phaser.Plugins.PluginManager) {
    super(plugins);
    plugins.registerFileType('flipbake', load);
    plugins.registerGameObject('flipbake', add, make);
  }
}

/** `flipbake/pixi`. Importing it teaches `Assets` to load a `.flipbin`. */
import { extensions } from 'pixi.js';
import { flipbakeLoader } from './pixi-assets.ts';

export type { LoadedSet } from './fetch-set.ts';
export { type FlipbakeAssetData, flipbakeLoader } from './pixi-assets.ts';
export { CrowdSprite, FlipbakeCrowd, type FlipbakeCrowdOptions } from './pixi-crowd.ts';
export { FlipbakeSprite, type FlipbakeSpriteOptions } from './pixi-sprite.ts';

extensions.add(flipbakeLoader);

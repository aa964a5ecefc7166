/** `flipbake/pixi`. Importing it teaches `Assets` to load a `.flipbin`. */
import { extensions } from 'pixi.js';
import { CanvasRendererProbe, flipbakeLoader } from './assets.ts';

export type { LoadedSet } from '../fetch-set.ts';
export { type FlipbakeAssetData, flipbakeLoader } from './assets.ts';
export { CrowdSprite, FlipbakeCrowd, type FlipbakeCrowdOptions } from './crowd.ts';
export { FlipbakeSprite, type FlipbakeSpriteOptions } from './sprite.ts';

extensions.add(flipbakeLoader, CanvasRendererProbe);

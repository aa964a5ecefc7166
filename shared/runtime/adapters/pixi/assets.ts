/** Loading sets through `Assets`, and the textures made from them. */
import {
  Cache,
  checkExtension,
  DOMAdapter,
  ExtensionType,
  groupD8,
  ImageSource,
  type LoaderParser,
  Rectangle,
  Texture,
  type TextureSourceOptions,
} from 'pixi.js';
import type { Names } from '../../index.ts';
import { type Atlas, Atlases, findAsset } from '../atlas.ts';
import { bytesOf, type LoadedSet, readSet } from '../fetch-set.ts';
import { pageCanvas } from '../page-canvas.ts';

/** The `data` of an entry for `Assets`. */
export interface FlipbakeAssetData {
  /** For every page, as for a sprite sheet's: `{ scaleMode: 'nearest' }` keeps pixel art crisp. */
  textureOptions?: Omit<TextureSourceOptions, 'resource' | 'resolution' | 'alphaMode' | 'width' | 'height'>;
  /** The maps to load too, such as `['normal']`, for a shader of your own. They are in the asset's `maps`. */
  maps?: readonly string[];
}

const dataOf = new WeakMap<LoadedSet, FlipbakeAssetData | undefined>();

/** Indexed by `flipX + 2 × flipY`. The texture is mirrored instead of the sprite, whose scale belongs to the game. */
const MIRRORS = [groupD8.E, groupD8.MIRROR_HORIZONTAL, groupD8.MIRROR_VERTICAL, groupD8.W];

const NOTHING = new Rectangle();
const BLANK = new Texture({ source: Texture.EMPTY.source, orig: NOTHING, trim: NOTHING });

let hasCanvasRenderer = false;

/** PixiJS makes one of these for each canvas renderer, which would round a premultiplied page's soft pixels. */
export class CanvasRendererProbe {
  static extension = { type: ExtensionType.CanvasSystem, name: 'flipbake' };

  constructor() {
    hasCanvasRenderer = true;
  }
}

export type PixiAtlas = Atlas<ImageSource, Texture>;

export const atlases = new Atlases<ImageSource, Texture>({
  createPage(asset, page) {
    const image = asset.pages[page];
    const { name, premultiplied } = asset.set;
    const resource = premultiplied && hasCanvasRenderer ? pageCanvas(image, image, true) : image;
    return new ImageSource({
      label: name,
      ...dataOf.get(asset)?.textureOptions,
      resource,
      resolution: 1,
      alphaMode: premultiplied && resource === image ? 'premultiplied-alpha' : 'premultiply-alpha-on-upload',
    });
  },
  variantOf: (asset) => JSON.stringify([asset.set.premultiplied, dataOf.get(asset)?.textureOptions ?? {}]),
  // With the anchor at 0, the trim is measured from the sprite's position, which is the pivot.
  createDrawing: (source, { pageX, pageY, x, y, width, height, flipX, flipY }) =>
    new Texture({
      source,
      frame: new Rectangle(pageX, pageY, width, height),
      trim: new Rectangle(x, y, width, height),
      rotate: MIRRORS[+flipX + 2 * +flipY],
    }),
  blank: () => BLANK,
  // After `destroy`, the renderer would throw if the source were still bound, or still held by a sprite.
  freePage: (source) => source.unload(),
  freeDrawing: (texture) => texture.destroy(),
});

export function assetOf<N extends Names>(given: LoadedSet<N> | string): LoadedSet<N> {
  return findAsset(given, (alias) => Cache.has(alias) && Cache.get(alias), 'Assets.load');
}

const fetchBytes = (url: URL, init?: RequestInit) => DOMAdapter.get().fetch(url.href, init).then(bytesOf);

/** For an address that does not end in `.flipbin`, give the entry `parser: 'flipbake'` (`loadParser` before 8.12). */
export const flipbakeLoader = {
  extension: { type: ExtensionType.LoadParser, name: 'flipbake' },
  id: 'flipbake',
  name: 'flipbake',
  test: (url) => checkExtension(url, '.flipbin'),
  async load(url, entry) {
    const asset = await readSet(new URL(url, DOMAdapter.get().getBaseUrl()), fetchBytes, { maps: entry?.data?.maps });
    dataOf.set(asset, entry?.data);
    return asset;
  },
  unload: (asset) => atlases.free(asset),
} satisfies LoaderParser<LoadedSet, FlipbakeAssetData>;

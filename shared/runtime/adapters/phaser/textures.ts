/** A game's loaded sets, and the textures and frames made from them. */
import * as Phaser from 'phaser';
import type { Placement, SpriteSet } from '../../index.ts';
import { Atlases } from '../atlas.ts';
import type { LoadedSet } from '../fetch-set.ts';
import { pageCanvas } from '../page-canvas.ts';
import { extentOf, placeInExtent } from './extent.ts';
import { gatherNormals, setNormalMap } from './normals.ts';

type Frame = Phaser.Textures.Frame;
type Texture = Phaser.Textures.Texture;
export type GameAtlases = Atlases<Texture, Frame>;

/** The frame is not added to its texture, so a sprite can still be measured after the texture is removed. */
function createFrame(texture: Texture, placement: Placement, set: SpriteSet): Frame {
  const { pageX, pageY, x, y, width, height, flipX, flipY } = placement;
  const frame = new Phaser.Textures.Frame(texture, `${pageX},${pageY}`, 0, pageX, pageY, width, height);
  // Phaser mirrors a frame about its pivot, so the trim gives the drawing's position before mirroring.
  return placeInExtent(frame, extentOf(set), flipX ? -x - width : x, flipY ? -y - height : y);
}

const ONE_PIXEL = { page: 0, pageX: 0, pageY: 0, x: 0, y: 0, width: 1, height: 1, flipX: false, flipY: false };

let pagesMade = 0;

function createAtlases({ textures }: Phaser.Game): GameAtlases {
  return new Atlases({
    // Phaser asks WebGL to flip textures as it uploads them. WebGL ignores that for a bitmap, so Phaser gets a canvas.
    createPage({ set, pages, maps }, page) {
      const canvas = pageCanvas(pages[page], pages[page], set.premultiplied) as unknown as HTMLImageElement;
      const texture = textures.addImage(`flipbake ${++pagesMade} ${set.name}`, canvas) as Texture;
      if (maps?.[page].normal) setNormalMap(texture, maps[page].normal);
      return texture;
    },
    variantOf: ({ set, maps }, page) => maps?.[page].normal ?? set.premultiplied,
    createDrawing: createFrame,
    blank: (set) => createFrame(textures.get('__DEFAULT'), ONE_PIXEL, set),
    freePage(texture) {
      gatherNormals(texture);
      texture.manager?.remove(texture);
    },
  });
}

const games = new WeakMap<Phaser.Game, GameAtlases>();

export const cacheOf = (game: Phaser.Game) => game.cache.addCustom('flipbake');

export function atlasesOf(game: Phaser.Game): GameAtlases {
  const known = games.get(game);
  if (known) return known;
  const atlases = createAtlases(game);
  games.set(game, atlases);
  // Older versions of Phaser give only the key of what was removed, so the assets are also kept here.
  const cache = cacheOf(game);
  const assets = new Map<string, LoadedSet>(cache.getKeys().map((key) => [key, cache.get(key)]));
  cache.events.on(Phaser.Cache.Events.ADD, (_: unknown, key: string) => assets.set(key, cache.get(key)));
  cache.events.on(Phaser.Cache.Events.REMOVE, (_: unknown, key: string) => {
    atlases.free(assets.get(key) as LoadedSet);
    assets.delete(key);
  });
  return atlases;
}

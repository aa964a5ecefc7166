/** A game's loaded sets, and the textures and frames made from them. */
import * as Phaser from 'phaser';
import { FLIP_X, FLIP_Y } from '../../blob/format.ts';
import { readLayer } from '../../blob/pose.ts';
import type { Placement, SpriteSet } from '../../index.ts';
import { Atlases } from '../atlas.ts';
import type { LoadedSet } from '../fetch-set.ts';
import { includeLayer } from '../layer-bounds.ts';
import { pageCanvas } from '../page-canvas.ts';
import { gatherNormals, setNormalMap } from './normals.ts';

type Frame = Phaser.Textures.Frame;
type Texture = Phaser.Textures.Texture;
export type GameAtlases = Atlases<Texture, Frame>;

const ANY_SLOT = '';

const extents = new WeakMap<SpriteSet, Phaser.Geom.Rectangle>();

/**
 * The rectangle of whole pixels around the pivot that holds every drawing of the body and the parts, mirrored or not.
 * Phaser takes it as each frame's untrimmed size, so that a sprite's size, origin and physics body stay the same from
 * frame to frame, whatever it wears.
 */
function extentOf(set: SpriteSet): Phaser.Geom.Rectangle {
  const known = extents.get(set);
  if (known) return known;
  const mirrorsUpward = set.tables.facing.flips.some((flips) => flips & FLIP_Y);
  const edges = { left: -1, top: -1, right: 1, bottom: 0 };
  const { pose, layer } = set.tables;
  for (const flips of [0, FLIP_X | (mirrorsUpward ? FLIP_Y : 0)]) {
    for (const row of pose.sprite.keys()) includeLayer(edges, readLayer(set, row, flips, null, {}));
    for (const row of layer.sprite.keys()) includeLayer(edges, readLayer(set, row, flips, ANY_SLOT, {}));
  }
  const [halfWidth, top] = [Math.ceil(edges.right), Math.floor(edges.top)];
  const extent = new Phaser.Geom.Rectangle(-halfWidth, top, 2 * halfWidth, Math.ceil(edges.bottom) - top);
  extents.set(set, extent);
  return extent;
}

/** The frame is not added to its texture, so a sprite can still be measured after the texture is removed. */
function createFrame(texture: Texture, placement: Placement, set: SpriteSet): Frame {
  const { pageX, pageY, x, y, width, height, flipX, flipY } = placement;
  const extent = extentOf(set);
  const frame = new Phaser.Textures.Frame(texture, `${pageX},${pageY}`, 0, pageX, pageY, width, height);
  // Phaser mirrors a frame about its pivot, so the trim gives the drawing's position before mirroring.
  const [left, top] = [flipX ? -x - width : x, flipY ? -y - height : y];
  frame.setTrim(extent.width, extent.height, left - extent.x, top - extent.y, width, height);
  const pivot = { pivotX: -extent.x / extent.width, pivotY: -extent.y / extent.height };
  return Object.assign(frame, { customPivot: true, ...pivot });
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

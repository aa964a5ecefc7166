/** Reads each kind of chunk. A reader may leave bytes at the end unread, since newer versions add fields there. */

import { UserError } from '../../../base/errors.ts';
import type { Point, Rect } from '../../../base/geometry.ts';
import type { Notices } from '../../../base/notices.ts';
import { quoted } from '../../../base/wording.ts';
import { NORMAL } from '../../../image/blend.ts';
import { type ByteReader, damaged } from './byte-reader.ts';
import type { AsepriteDocument, Cel, CelTiles, Layer, Tileset } from './document.ts';
import type { AsepriteSlice, AsepriteTag, SliceKey } from './metadata.ts';

const MAX_LAYERS = 10_000;
const MAX_GROUP_DEPTH = 64;

const LAYER_KINDS = ['image', 'group', 'tilemap'] as const;
const LAYER_FLAGS = { visible: 1, background: 8, reference: 64 };
const CEL_KINDS = { raw: 0, linked: 1, compressed: 2, tiles: 3 };
const DIRECTIONS = ['forward', 'reverse', 'pingpong', 'pingpong_reverse'] as const;
const SLICE_FLAGS = { center: 1, pivot: 2 };
const TILESET_FLAGS = { external: 1, embedded: 2, zeroIsEmpty: 4 };
const USER_DATA_FLAGS = { text: 1, color: 2, properties: 4 };
const ICC_PROFILE = 2;
const PROFILE_HAS_GAMMA = 1;

export function readLayer(chunk: ByteReader, document: AsepriteDocument): Layer {
  const { file, layers } = document;
  const flags = chunk.u16();
  const kind = LAYER_KINDS.at(chunk.u16()) ?? 'unknown';
  const depth = chunk.u16();
  chunk.skip(4);
  const blendMode = chunk.u16();
  const opacity = chunk.u8();
  chunk.skip(3);
  const name = chunk.text();

  if (layers.length >= MAX_LAYERS) throw new UserError(`${file} has more than ${MAX_LAYERS} layers; merge some.`);
  if (depth > MAX_GROUP_DEPTH) {
    throw new UserError(`${file} nests groups more than ${MAX_GROUP_DEPTH} deep; flatten some of them.`);
  }
  let parent = layers.at(-1);
  while (parent && parent.depth >= depth) parent = parent.parent;
  if (depth > 0 && (parent?.depth !== depth - 1 || parent.kind === 'image' || parent.kind === 'tilemap')) {
    throw damaged(file, `the group that holds layer ${quoted(name)} is missing`);
  }

  const isBackground = (flags & LAYER_FLAGS.background) !== 0;
  const blends = kind === 'group' ? document.groupsAreComposed : !isBackground;
  return {
    name,
    kind,
    parent,
    depth,
    visible: (flags & LAYER_FLAGS.visible) !== 0,
    isBackground,
    isReference: (flags & LAYER_FLAGS.reference) !== 0,
    blendMode: blends ? blendMode : NORMAL,
    opacity: blends && document.layersHaveOpacity ? opacity : 255,
    tilesetId: kind === 'tilemap' ? chunk.u32() : undefined,
  };
}

/** `document` holds the frames before this cel's, which are the ones it may link to. */
export function readCel(chunk: ByteReader, document: AsepriteDocument, notices: Notices): [layer: number, Cel] {
  const layer = chunk.u16();
  const place = { x: chunk.i16(), y: chunk.i16(), opacity: chunk.u8() };
  const kind = chunk.u16();
  const cel: Cel = { ...place, zIndex: chunk.i16(), userData: {} };
  chunk.skip(5);

  if (kind === CEL_KINDS.linked) {
    const target = document.frames[chunk.u16()]?.cels.get(layer);
    if (!target) notices.addItem('Cels that link to a missing cel were left empty', chunk.section);
    cel.content = target?.content;
    if (target?.x === cel.x && target.y === cel.y && target.opacity === cel.opacity) cel.userData = target.userData;
    return [layer, cel];
  }

  if (kind === CEL_KINDS.raw || kind === CEL_KINDS.compressed) {
    const size = { width: chunk.u16(), height: chunk.u16() };
    cel.content =
      kind === CEL_KINDS.raw
        ? { kind: 'raw', ...size, bytes: chunk.bytes(size.width * size.height * document.bytesPerPixel) }
        : { kind: 'compressed', ...size, bytes: chunk.bytes(chunk.remaining) };
  } else if (kind === CEL_KINDS.tiles) {
    cel.content = readCelTiles(chunk);
  }
  if (!cel.content) notices.addItem('Cels of an unknown kind were left empty', chunk.section);
  else if (cel.content.width === 0 || cel.content.height === 0) cel.content = undefined;
  return [layer, cel];
}

function readCelTiles(chunk: ByteReader): CelTiles | undefined {
  const size = { width: chunk.u16(), height: chunk.u16() };
  const bitsPerCell = chunk.u16();
  if (bitsPerCell !== 32) return undefined;
  const masks = { id: chunk.u32(), flipX: chunk.u32(), flipY: chunk.u32(), diagonal: chunk.u32() };
  chunk.skip(10);
  return { kind: 'tiles', ...size, masks, bytes: chunk.bytes(chunk.remaining) };
}

export function readTags(chunk: ByteReader, notices: Notices): AsepriteTag[] {
  const count = chunk.u16();
  chunk.skip(8);
  return Array.from({ length: count }, () => {
    const from = chunk.u16();
    const to = chunk.u16();
    const direction = DIRECTIONS.at(chunk.u8());
    const repeat = chunk.u16();
    chunk.skip(10);
    const name = chunk.text();
    if (!direction) notices.addItem('Tags with an unknown direction play forward', quoted(name));
    return { name, from, to, direction: direction ?? 'forward', repeat };
  });
}

export function readSlice(chunk: ByteReader): AsepriteSlice {
  const point = (): Point => ({ x: chunk.i32(), y: chunk.i32() });
  const rect = (): Rect => ({ ...point(), width: chunk.u32(), height: chunk.u32() });
  const count = chunk.u32();
  const flags = chunk.u32();
  chunk.skip(4);
  const name = chunk.text();
  const keys: SliceKey[] = [];
  while (keys.length < count) {
    keys.push({
      frame: chunk.u32(),
      bounds: rect(),
      center: flags & SLICE_FLAGS.center ? rect() : undefined,
      pivot: flags & SLICE_FLAGS.pivot ? point() : undefined,
    });
  }
  return { name, keys };
}

export function readTileset(chunk: ByteReader): [id: number, Tileset] {
  const id = chunk.u32();
  const flags = chunk.u32();
  const count = chunk.u32();
  const size = { width: chunk.u16(), height: chunk.u16() };
  chunk.skip(16);
  const name = chunk.text();
  if (size.width === 0 || size.height === 0) throw damaged(chunk.file, 'a tileset has tiles of no size');
  if (flags & TILESET_FLAGS.external) chunk.skip(8);
  const bytes = flags & TILESET_FLAGS.embedded ? chunk.bytes(chunk.u32()) : undefined;
  return [id, { name, count, ...size, zeroIsEmpty: (flags & TILESET_FLAGS.zeroIsEmpty) !== 0, bytes }];
}

/** Properties are detected but not parsed. The colour is skipped, since it only tints Aseprite's timeline. */
export function readUserData(chunk: ByteReader): { text: string; hasProperties: boolean } {
  const flags = chunk.u32();
  const text = flags & USER_DATA_FLAGS.text ? chunk.text() : '';
  if (flags & USER_DATA_FLAGS.color) chunk.skip(4);
  if (!(flags & USER_DATA_FLAGS.properties)) return { text, hasProperties: false };
  chunk.skip(4);
  return { text, hasProperties: chunk.u32() > 0 };
}

/** Whether the chunk holds an ICC profile or a custom gamma. */
export function isCustomProfile(chunk: ByteReader): boolean {
  return chunk.u16() === ICC_PROFILE || (chunk.u16() & PROFILE_HAS_GAMMA) !== 0;
}

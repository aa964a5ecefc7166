/**
 * Writes `.aseprite` files for tests: `asepriteFile` from one image a frame, and `assemble` from chunks, for the rest.
 * It shares no code with the reader, and compresses with Node's zlib.
 */
import { deflateSync } from 'node:zlib';
import type { Point, Rect } from '../../shared/base/geometry.ts';
import type { Image } from '../../shared/image/image.ts';
import { BLUE, GREEN, RED, type Rgba } from './images.ts';

type Bytes = Uint8Array | readonly number[];

const DIRECTIONS = ['forward', 'reverse', 'pingpong', 'pingpong_reverse'] as const;

export interface TagSpec {
  name: string;
  from: number;
  to: number;
  direction?: (typeof DIRECTIONS)[number] | number;
  /** Left out, it is 0: endless. */
  repeat?: number;
}

export interface SliceSpec {
  name: string;
  keys: { frame: number; bounds: Rect; pivot?: Point; center?: Rect }[];
}

export interface SpriteSpec {
  width: number;
  height: number;
  /** These fill the bottom layer, "Layer 1". `userData` is the cel's text, such as `event:step`. */
  frames: { duration: number; image: Image; userData?: string }[];
  tags?: TagSpec[];
  slices?: SliceSpec[];
  /** Further layers from the bottom up, each with an image or none for every frame. */
  layers?: (LayerSpec & { images: (Image | undefined)[] })[];
}

export function asepriteFile({ width, height, frames, tags = [], slices = [], layers = [] }: SpriteSpec): Uint8Array {
  const opening = [
    ...(tags.length > 0 ? [tagsChunk(tags)] : []),
    ...[{ name: 'Layer 1' }, ...layers].map(layerChunk),
    ...slices.map(sliceChunk),
  ];
  const frameSpecs = frames.map(({ duration, image, userData }, index) => ({
    duration,
    chunks: [
      ...(index === 0 ? opening : []),
      celChunk(image),
      ...(userData === undefined ? [] : [userDataChunk({ text: userData })]),
      ...layers.flatMap(({ images: { [index]: above } }, at) => (above ? [celChunk(above, { layer: at + 1 })] : [])),
    ],
  }));
  return assemble({ width, height }, ...frameSpecs);
}

export interface HeaderSpec {
  width: number;
  height: number;
  depth?: number;
  /** 1 layer opacity (the default), 2 composed groups, 4 layer UUIDs. */
  flags?: number;
  fallbackDuration?: number;
  transparentIndex?: number;
  pixelRatio?: [number, number];
  /** Leaves each frame's 32-bit chunk count at 0, as old files do. */
  shortCounts?: boolean;
}

/** A frame given as only its chunks lasts 100 ms. */
export function assemble(header: HeaderSpec, ...frames: (Bytes[] | { duration: number; chunks: Bytes[] })[]) {
  const { width, height, depth = 32, flags = 1, fallbackDuration = 100, transparentIndex = 0 } = header;
  const body = frames.map((frame) => {
    const { duration, chunks } = Array.isArray(frame) ? { duration: 100, chunks: frame } : frame;
    const longCount = header.shortCounts ? 0 : chunks.length;
    return sized(u16(0xf1fa, chunks.length, duration, 0), u32(longCount), ...chunks);
  });
  return sized(
    u16(0xa5e0, frames.length, width, height, depth),
    u32(flags),
    u16(fallbackDuration),
    pad(8),
    [transparentIndex],
    pad(5),
    header.pixelRatio ?? [1, 1],
    pad(92),
    ...body,
  );
}

export interface LayerSpec {
  name: string;
  /** 0 image, 1 group, 2 tilemap. */
  kind?: number;
  depth?: number;
  visible?: boolean;
  background?: boolean;
  reference?: boolean;
  blendMode?: number;
  opacity?: number;
  tileset?: number;
  uuid?: boolean;
}

export function layerChunk(layer: LayerSpec): Uint8Array {
  const { name, kind = 0, depth = 0, visible = true, blendMode = 0, opacity = 255, tileset = 0 } = layer;
  const flags = (visible ? 1 : 0) | (layer.background ? 8 : 0) | (layer.reference ? 64 : 0);
  const ending = [kind === 2 ? u32(tileset) : [], layer.uuid ? new Uint8Array(16).fill(0xab) : []];
  return chunk(0x2004, u16(flags, kind, depth, 0, 0, blendMode), [opacity], pad(3), text(name), ...ending);
}

export interface CelSpec {
  layer?: number;
  x?: number;
  y?: number;
  opacity?: number;
  zIndex?: number;
}

/** In the file's own depth. */
interface Pixels {
  width: number;
  height: number;
  data: Bytes;
}

export function celOfKind(kind: number, cel: CelSpec, ...body: Bytes[]): Uint8Array {
  const { layer = 0, x = 0, y = 0, opacity = 255, zIndex = 0 } = cel;
  return chunk(0x2005, u16(layer, x, y), [opacity], u16(kind, zIndex), pad(5), ...body);
}

export function celChunk({ width, height, data }: Pixels, cel: CelSpec = {}): Uint8Array {
  return celOfKind(2, cel, u16(width, height), compress(data));
}

export function rawCelChunk({ width, height, data }: Pixels, cel: CelSpec = {}): Uint8Array {
  return celOfKind(0, cel, u16(width, height), data);
}

export function linkChunk(frame: number, cel: CelSpec = {}): Uint8Array {
  return celOfKind(1, cel, u16(frame));
}

export const TILE_MASKS = { id: 0x1fffffff, flipX: 0x80000000, flipY: 0x40000000, diagonal: 0x20000000 };

export function tilemapChunk(rows: number[][], cel: CelSpec = {}, masks = TILE_MASKS): Uint8Array {
  const maskFields = u32(masks.id, masks.flipX, masks.flipY, masks.diagonal);
  return celOfKind(3, cel, u16(rows[0].length, rows.length, 32), maskFields, pad(10), compress(u32(...rows.flat())));
}

export interface TilesetSpec {
  width: number;
  height: number;
  tiles: Bytes[];
  /** 1 external, 2 embedded, 4 tile 0 is empty. */
  flags?: number;
  count?: number;
}

/** Its id is 0 and its name is "Tiles". */
export function tilesetChunk({ width, height, tiles, flags = 6, count = tiles.length }: TilesetSpec): Uint8Array {
  const pixels = compress(join(tiles));
  const sources = [flags & 1 ? u32(1, 0) : [], flags & 2 ? join([u32(pixels.length), pixels]) : []];
  return chunk(0x2023, u32(0, flags, count), u16(width, height, 1), pad(14), text('Tiles'), ...sources);
}

/** Every entry has a name, which a reader has to step over. */
export function paletteChunk(colors: Rgba[], first = 0, size = first + colors.length): Uint8Array {
  const entries = colors.flatMap((color) => [u16(1), color, text('ink')]);
  return chunk(0x2019, u32(size, first, first + colors.length - 1), pad(8), ...entries);
}

export function oldPaletteChunk(type: 0x0004 | 0x0011, ...packets: { skip: number; colors: number[][] }[]): Uint8Array {
  const body = packets.map(({ skip, colors }) => [skip, colors.length, ...colors.flat()]);
  return chunk(type, u16(packets.length), ...body);
}

export function tagsChunk(tags: TagSpec[]): Uint8Array {
  const entries = tags.map(({ name, from, to, direction = 0, repeat = 0 }) => {
    const code = typeof direction === 'number' ? direction : DIRECTIONS.indexOf(direction);
    return join([u16(from, to), [code], u16(repeat), pad(10), text(name)]);
  });
  return chunk(0x2018, u16(tags.length), pad(8), ...entries);
}

export function sliceChunk({ name, keys }: SliceSpec): Uint8Array {
  const rect = (area?: Rect) => (area ? u32(area.x, area.y, area.width, area.height) : pad(16));
  const hasCenter = keys.some(({ center }) => center);
  const hasPivot = keys.some(({ pivot }) => pivot);
  const entries = keys.map(({ frame, bounds, center, pivot }) =>
    join([u32(frame), rect(bounds), hasCenter ? rect(center) : [], hasPivot ? u32(pivot?.x ?? 0, pivot?.y ?? 0) : []]),
  );
  return chunk(0x2022, u32(keys.length, (hasCenter ? 1 : 0) | (hasPivot ? 2 : 0), 0), text(name), ...entries);
}

/** `properties` is the user's property list, already encoded. */
export function userDataChunk(data: { text?: string; color?: Rgba; properties?: Bytes }): Uint8Array {
  return chunk(
    0x2020,
    u32((data.text === undefined ? 0 : 1) | (data.color ? 2 : 0) | (data.properties ? 4 : 0)),
    data.text === undefined ? [] : text(data.text),
    data.color ?? [],
    data.properties ? sized(u32(1, 0), data.properties) : [],
  );
}

export function chunk(type: number, ...body: Bytes[]): Uint8Array {
  return sized(u16(type), ...body);
}

export const u16 = (...values: number[]) => new Uint8Array(Uint16Array.from(values).buffer);
export const u32 = (...values: number[]) => new Uint8Array(Uint32Array.from(values).buffer);

const pad = (count: number) => new Uint8Array(count);
const join = (parts: Bytes[]) => new Uint8Array(Buffer.concat(parts.map((part) => Uint8Array.from(part))));
const compress = (bytes: Bytes) => deflateSync(Uint8Array.from(bytes));
const text = (value: string) => join([u16(Buffer.byteLength(value)), Buffer.from(value)]);

/** The parts, after a length that counts itself. */
function sized(...parts: Bytes[]): Uint8Array {
  return join([u32(parts.reduce((sum, part) => sum + part.length, 4)), ...parts]);
}

export const EVERY_KIND_OF_CHUNK = {
  header: { width: 4, height: 4, depth: 8, flags: 3 },
  frames: [
    [
      oldPaletteChunk(0x0004, { skip: 1, colors: [[1, 2, 3]] }),
      paletteChunk([RED, GREEN, BLUE]),
      tilesetChunk({
        width: 2,
        height: 1,
        tiles: [
          [0, 0],
          [1, 2],
        ],
      }),
      tagsChunk([{ name: 'run', from: 0, to: 1 }]),
      layerChunk({ name: 'Group', kind: 1 }),
      layerChunk({ name: 'Art', depth: 1, blendMode: 12 }),
      layerChunk({ name: 'Map', kind: 2 }),
      sliceChunk({
        name: 'body',
        keys: [{ frame: 0, bounds: { x: 0, y: 0, width: 1, height: 1 }, pivot: { x: 1, y: 1 } }],
      }),
      celChunk({ width: 2, height: 2, data: [0, 1, 2, 1] }, { layer: 1 }),
      userDataChunk({ text: 'event:step', color: RED, properties: u32(0) }),
      tilemapChunk([[1, 0x80000001]], { layer: 2 }),
    ],
    [linkChunk(0, { layer: 2 }), rawCelChunk({ width: 1, height: 1, data: [2] }, { layer: 1 })],
  ],
};

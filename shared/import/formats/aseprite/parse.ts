/** Walks an Aseprite file's header, frames and chunks. */

import { UserError } from '../../../base/errors.ts';
import type { Notices } from '../../../base/notices.ts';
import { quoted } from '../../../base/wording.ts';
import { checkDecodedSize } from '../../../image/size-limits.ts';
import { ByteReader, damaged } from './byte-reader.ts';
import { isCustomProfile, readCel, readLayer, readSlice, readTags, readTileset, readUserData } from './chunks.ts';
import type { AsepriteDocument, Cel, DocumentFrame, Header, Palette } from './document.ts';
import { readOldPalette, readPalette } from './palette.ts';

const HEADER_BYTES = 128;
const FILE_MAGIC = 0xa5e0;
const FRAME_MAGIC = 0xf1fa;
const DEPTHS = [8, 16, 32];
const HEADER_FLAGS = { layersHaveOpacity: 1, groupsAreComposed: 2 };
const DEFAULT_DURATION = 100;
const MAX_CHUNKS = 1_000_000;

const CHUNK = {
  oldPalette: 0x0004,
  sixBitPalette: 0x0011,
  layer: 0x2004,
  cel: 0x2005,
  colorProfile: 0x2007,
  tags: 0x2018,
  palette: 0x2019,
  userData: 0x2020,
  slice: 0x2022,
  tileset: 0x2023,
};

/** A reference cel's exact bounds, the names of external files, a saved selection and a path: none is ever drawn. */
const IRRELEVANT_CHUNKS = [0x2006, 0x2008, 0x2016, 0x2017];

/** It also accepts a file that is cut off or has an unknown depth, so that the parser can say what is wrong. */
export function isAseprite(bytes: Uint8Array): boolean {
  const u16 = (at: number) => bytes[at] | (bytes[at + 1] << 8);
  // The magic number alone could match by chance, since a JPEG has a segment's length at that offset.
  const confirmed = bytes.length < 14 || DEPTHS.includes(u16(12)) || u16(HEADER_BYTES + 4) === FRAME_MAGIC;
  return u16(4) === FILE_MAGIC && confirmed;
}

export function parseAseprite(bytes: Uint8Array, file: string, notices: Notices): AsepriteDocument {
  if (!isAseprite(bytes)) throw new UserError(`${file} is not an Aseprite file; save it from Aseprite as .aseprite.`);
  const whole = new ByteReader(bytes, file, 'the file');
  const cutOff = (section: string) =>
    new UserError(`${file} is cut off in ${section}; let it finish saving, or save it again from Aseprite.`);

  if (whole.remaining < HEADER_BYTES) throw cutOff('its header');
  const { header, frameCount, fallbackDuration } = readHeader(whole, notices);
  const document: AsepriteDocument = {
    ...header,
    file,
    layers: [],
    frames: [],
    tilesets: new Map(),
    tags: [],
    slices: [],
  };
  const parser = new FrameParser(document, notices);
  while (document.frames.length < frameCount) {
    const section = `frame ${document.frames.length + 1}`;
    const length = whole.remaining < 4 ? Infinity : whole.u32() - 4;
    if (length > whole.remaining) throw cutOff(section);
    document.frames.push(parser.readFrame(new ByteReader(whole.bytes(length), file, section), fallbackDuration));
  }
  return document;
}

function readHeader(whole: ByteReader, notices: Notices) {
  const { file } = whole;
  whole.skip(6);
  const frameCount = whole.u16();
  const width = whole.u16();
  const height = whole.u16();
  const depth = whole.u16();
  const flags = whole.u32();
  const fallbackDuration = whole.u16();
  whole.skip(8);
  const transparentIndex = whole.u8();
  whole.skip(5);
  const pixelWidth = whole.u8();
  const pixelHeight = whole.u8();
  whole.skip(92);

  if (!DEPTHS.includes(depth)) {
    throw new UserError(`${file} has ${depth} bits a pixel; save it in Aseprite's RGB, greyscale or indexed mode.`);
  }
  if (frameCount === 0) throw damaged(file, 'it has no frames');
  if (width === 0 || height === 0) throw damaged(file, 'its canvas has no size');
  checkDecodedSize(file, width, height, width * height * frameCount);
  if (pixelWidth > 0 && pixelHeight > 0 && pixelWidth !== pixelHeight) {
    notices.add(`Its ${pixelWidth}:${pixelHeight} pixels were read as square.`);
  }
  const header: Header = {
    width,
    height,
    bytesPerPixel: depth / 8,
    transparentIndex,
    layersHaveOpacity: (flags & HEADER_FLAGS.layersHaveOpacity) !== 0,
    groupsAreComposed: (flags & HEADER_FLAGS.groupsAreComposed) !== 0,
  };
  return { header, frameCount, fallbackDuration };
}

/** What a user data chunk belongs to. The file shows that only by the order of its chunks. */
interface Owner {
  description: string;
  cel?: Cel;
}

/** Holds what carries over from chunk to chunk and from frame to frame. */
class FrameParser {
  private palette: Palette = [];
  private hasNewPalette = false;
  private chunkCount = 0;
  /** A stack of the owners of the next user data chunks. The bottom one is never popped, and takes any extra chunks. */
  private owners: Owner[] = [{ description: 'the sprite' }];

  constructor(
    private readonly document: AsepriteDocument,
    private readonly notices: Notices,
  ) {}

  readFrame(frame: ByteReader, fallbackDuration: number): DocumentFrame {
    if (frame.u16() !== FRAME_MAGIC) throw damaged(frame.file, `${frame.section} is not where it should be`);
    const shortCount = frame.u16();
    const duration = frame.u16() || fallbackDuration;
    frame.skip(2);
    const cels = new Map<number, Cel>();
    for (let count = frame.u32() || shortCount; count > 0; count--) {
      if (++this.chunkCount > MAX_CHUNKS) {
        throw new UserError(`${frame.file} has more than ${MAX_CHUNKS} cels and other chunks; split it.`);
      }
      const chunk = new ByteReader(frame.bytes(frame.u32() - 4), frame.file, frame.section);
      this.readChunk(chunk.u16(), chunk, cels);
    }
    if (duration === 0) this.notices.addItem(`A duration of 0 became ${DEFAULT_DURATION} ms`, frame.section);
    return { duration: duration || DEFAULT_DURATION, palette: this.palette, cels };
  }

  private readChunk(type: number, chunk: ByteReader, cels: Map<number, Cel>): void {
    const { document, notices } = this;
    switch (type) {
      case CHUNK.layer: {
        const layer = readLayer(chunk, document);
        document.layers.push(layer);
        this.owners = [{ description: `layer ${quoted(layer.name)}` }];
        break;
      }
      case CHUNK.cel: {
        const [layer, cel] = readCel(chunk, document, notices);
        if (cels.has(layer)) throw damaged(chunk.file, `${chunk.section} has two cels on one layer`);
        cels.set(layer, cel);
        this.owners = [{ description: `a cel in ${chunk.section}`, cel }];
        break;
      }
      case CHUNK.tags: {
        const tags = readTags(chunk, notices);
        for (const tag of tags) document.tags.push(tag);
        if (tags.length > 0) this.owners = tags.map(({ name }) => ({ description: `tag ${quoted(name)}` })).reverse();
        break;
      }
      case CHUNK.slice: {
        const slice = readSlice(chunk);
        document.slices.push(slice);
        this.owners = [{ description: `slice ${quoted(slice.name)}` }];
        break;
      }
      case CHUNK.tileset: {
        const [id, tileset] = readTileset(chunk);
        document.tilesets.set(id, tileset);
        const description = `tileset ${quoted(tileset.name)}`;
        this.owners = [{ description: `the tiles of ${description}` }, { description }];
        break;
      }
      case CHUNK.userData:
        this.attachUserData(chunk);
        break;
      case CHUNK.palette:
        this.palette = readPalette(chunk, this.palette);
        this.hasNewPalette = true;
        break;
      case CHUNK.oldPalette:
      case CHUNK.sixBitPalette:
        if (!this.hasNewPalette) this.palette = readOldPalette(chunk, this.palette, type === CHUNK.oldPalette ? 8 : 6);
        break;
      case CHUNK.colorProfile:
        if (isCustomProfile(chunk)) notices.add('Its colour profile was ignored, and the colours were taken as sRGB.');
        break;
      default:
        if (IRRELEVANT_CHUNKS.includes(type)) break;
        notices.addItem('Data of an unknown kind was skipped', `chunk 0x${type.toString(16).padStart(4, '0')}`);
    }
  }

  private attachUserData(chunk: ByteReader): void {
    const { text, hasProperties } = readUserData(chunk);
    const { description, cel } = this.owners[this.owners.length - 1];
    if (this.owners.length > 1) this.owners.pop();
    if (cel && text) cel.userData.text = text;
    if (hasProperties || (!cel && text.trim())) this.notices.addItem('These lost their user data', description);
  }
}

/** Atlases small enough to write out, on a disk in memory. */
import { basename } from '../../../../../shared/base/path.ts';
import { createImage, type Image } from '../../../../../shared/image/image.ts';
import type { Art, ArtFiles } from '../../../../../shared/import/formats/art.ts';
import { readAtlas } from '../../../../../shared/import/formats/atlas/read.ts';
import { toPng } from '../../../../support/images.ts';

/** A letter is an opaque pixel with that code as its red; a dot is transparent. */
export function picture(...rows: string[]): Image {
  const image = createImage(rows[0].length, rows.length);
  [...rows.join('')].forEach((letter, at) => {
    if (letter !== '.') image.data.set([letter.charCodeAt(0), 0, 0, 255], at * 4);
  });
  return image;
}

/** The reverse of `picture`, with slashes between the rows. */
export function lettersOf({ width, height, data }: Image): string {
  const letter = (at: number) => (data[at * 4 + 3] ? String.fromCharCode(data[at * 4]) : '.');
  const row = (y: number) => Array.from({ length: width }, (_, x) => letter(y * width + x)).join('');
  return Array.from({ length: height }, (_, y) => row(y)).join('/');
}

/** On the left `abc/def` upright; on the right the same, turned clockwise. */
const PAGE = toPng(picture('abcda', 'defeb', '...fc'));

type Content = string | Uint8Array | object;

function bytesOf(content: Content): Uint8Array {
  if (content instanceof Uint8Array) return content;
  return Buffer.from(typeof content === 'string' ? content : JSON.stringify(content));
}

/** Reads `content` as hero.json, beside page.png and `others`. An image that is not there falls back on hero.png. */
export function read(content: Content, others: Record<string, Content> = {}): Promise<Art> {
  const disk = new Map(Object.entries({ 'page.png': PAGE, 'hero.json': content, ...others }));
  const files: ArtFiles = {
    read: async (path) => bytesOf(disk.get(basename(path)) ?? ''),
    async find(_description, named, kind) {
      const name = [basename(named ?? ''), kind === 'image' ? 'hero.png' : ''].find((name) => disk.has(name));
      return name && `/art/${name}`;
    },
  };
  return readAtlas(bytesOf(content), '/art/hero.json', files);
}

export const rect = (x: number, y: number, w: number, h: number) => ({ x, y, w, h });

export const DOT = { frame: rect(0, 0, 1, 1) };

export function atlas(frames: object, meta: object = {}, rest: object = {}): object {
  return { frames, meta: { image: 'page.png', ...meta }, ...rest };
}

export const dots = (...names: string[]) => names.map((filename) => ({ filename, ...DOT }));

export function sparrow(...subTextures: string[]): string {
  const elements = subTextures.map((attributes) => `  <SubTexture ${attributes}/>\n`).join('');
  return `<?xml version="1.0" encoding="UTF-8"?>\n<TextureAtlas imagePath="page.png">\n${elements}</TextureAtlas>\n`;
}

export const clipsOf = (art: Art) => art.animated?.clips.map(({ name, frames }) => [name, frames]);
export const namesOf = (art: Art) => art.animated?.frames.map(({ name }) => name);
export const pivotsOf = (art: Art) => art.animated?.frames.map(({ pivot }) => pivot);

const TRIMMED = { trimmed: true, spriteSourceSize: rect(1, 0, 3, 2), sourceSize: { w: 4, h: 3 } };

/** One of each format, using most of its fields. */
export const SAMPLES = {
  pixi: JSON.stringify(
    atlas(
      {
        'é 1.png': { frame: rect(0, 0, 3, 2), rotated: false, ...TRIMMED, anchor: { x: 0.5, y: 1 } },
        'é 2.png': { frame: rect(3, 0, 3, 2), rotated: true, ...TRIMMED },
      },
      { size: { w: 5, h: 3 }, scale: 1 },
      { animations: { 走る: ['é 2.png', 'é 1.png'] } },
    ),
    null,
    2,
  ),
  aseprite: JSON.stringify(
    atlas(
      [0, 1].map((n) => ({ filename: `é ${n}.aseprite`, frame: rect(0, 0, 3, 2), ...TRIMMED, duration: 80 + n })),
      {
        app: 'https://www.aseprite.org/',
        frameTags: [{ name: '走る', from: 0, to: 1, direction: 'pingpong', repeat: '3' }],
        layers: [{ name: 'body', cels: [{ frame: 1, data: 'event:step' }] }],
        slices: [{ name: 'hit', keys: [{ frame: 1, bounds: rect(1, 1, 2, 2), pivot: { x: 1, y: 0 } }] }],
      },
    ),
    null,
    2,
  ),
  sparrow: sparrow(
    'name="é1" x="0" y="0" width="3" height="2" frameX="-1" frameY="0" frameWidth="4" frameHeight="3" pivotX="2" pivotY="2.5"',
    'name="é2" x="3" y="0" width="2" height="3" rotated="true" frameX="0" frameY="-1" frameWidth="4" frameHeight="3"',
  ),
};

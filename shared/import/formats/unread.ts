/** Formats that artists have and Flipbake does not read, each with what to export from it. */
import { extname } from '../../base/path.ts';
import { peekText } from '../../base/text.ts';

export interface UnreadFormat {
  /** Takes "a" before it, and "s" for its plural. */
  name: string;
  /** Finishes a sentence, for one file or several. */
  wayOut: string;
}

interface KnownFormat extends UnreadFormat {
  extensions: string[];
  /** How such a file starts. Those in JSON or XML need it, or they would be taken for an atlas. */
  start?: RegExp;
}

const AS_PNG = 'convert to PNG';
const XML_PROLOG = String.raw`^\s*(?:<\?[^>]*>\s*|<!DOCTYPE(?:[^>[]|\[[^\]]*\])*>\s*|<!--(?:[^-]|-(?!->))*-->\s*)*`;
const xmlWithRoot = (root: string) => new RegExp(`${XML_PROLOG}<(?:${root})[\\s>]`);

const FORMATS: KnownFormat[] = [
  {
    name: 'Krita file',
    wayOut: 'export a PNG or PSD from Krita, or an image sequence with Render Animation',
    extensions: ['kra', 'krz'],
  },
  {
    name: 'Piskel file',
    wayOut: 'export a PNG sprite sheet or a GIF from Piskel',
    extensions: ['piskel'],
    start: /^\s*\{\s*"modelVersion"\s*:\s*\d+\s*,\s*"piskel"/,
  },
  { name: 'Pixelorama file', wayOut: 'export a PNG sprite sheet or an APNG from Pixelorama', extensions: ['pxo'] },
  { name: 'GIMP file', wayOut: 'export a PNG from GIMP, or a PSD to keep the layers', extensions: ['xcf'] },
  { name: 'Pyxel Edit file', wayOut: 'export a PNG sprite sheet from Pyxel Edit', extensions: ['pyxel'] },
  {
    name: 'Clip Studio file',
    wayOut: 'export a PNG image sequence or a PSD from Clip Studio Paint',
    extensions: ['clip'],
  },
  { name: 'Procreate file', wayOut: 'share a PSD or an animated PNG from Procreate', extensions: ['procreate'] },
  { name: 'GraphicsGale file', wayOut: 'export the frames from GraphicsGale as PNG', extensions: ['gal'] },
  { name: 'Paint.NET file', wayOut: 'save a PNG from Paint.NET', extensions: ['pdn'] },
  { name: 'Pro Motion file', wayOut: 'export a PNG sprite sheet from Pro Motion', extensions: ['pmp'] },
  { name: 'Flash or Animate file', wayOut: 'generate a sprite sheet in Animate', extensions: ['fla', 'swf'] },
  {
    name: 'layered painting',
    wayOut: 'export a PNG or PSD from the painting tool',
    extensions: ['ora', 'sai', 'sai2', 'mdp', 'afphoto'],
  },
  {
    name: 'vector drawing',
    wayOut: 'export a PNG at the size that the game shows',
    extensions: ['svg', 'svgz', 'ai', 'eps', 'afdesign'],
    start: xmlWithRoot('svg'),
  },
  {
    name: 'Spine skeleton',
    wayOut: 'export the animations from Spine as PNG frames',
    extensions: ['spine', 'skel'],
    start: /^\s*\{\s*"skeleton"\s*:\s*\{[^{}]*"spine"\s*:/,
  },
  {
    name: 'Spriter skeleton',
    wayOut: 'export the animations from Spriter as PNG frames',
    extensions: ['scml', 'scon'],
    start: xmlWithRoot('spriter_data'),
  },
  {
    name: 'Tiled file',
    wayOut: 'import the image of the tileset',
    extensions: ['tmx'],
    start: xmlWithRoot('map|tileset'),
  },
  { name: 'TGA image', wayOut: AS_PNG, extensions: ['tga'] },
  { name: 'TIFF image', wayOut: AS_PNG, extensions: ['tif', 'tiff'] },
  { name: 'PCX image', wayOut: AS_PNG, extensions: ['pcx'] },
  { name: 'HEIF or AVIF image', wayOut: AS_PNG, extensions: ['heic', 'heif', 'avif'] },
  { name: 'GPU texture', wayOut: AS_PNG, extensions: ['dds', 'ktx', 'ktx2', 'pvr', 'ccz'] },
  { name: 'video', wayOut: 'export the frames as numbered PNG files', extensions: ['mp4', 'mov', 'webm', 'avi'] },
  {
    name: 'Unity package',
    wayOut: 'open it in Unity, and import the PNG files from there',
    extensions: ['unitypackage'],
  },
  {
    name: 'compressed archive',
    wayOut: 'extract the files, and import their folder',
    extensions: ['zip', 'rar', '7z'],
  },
];

const HEAD_BYTES = 4096;

export function unreadByContent(bytes: Uint8Array): KnownFormat | undefined {
  const head = peekText(bytes, HEAD_BYTES);
  return FORMATS.find(({ start }) => start?.test(head));
}

/** For a file that is not art. The extension counts too, since many of these formats are zip files or have no signature. */
export function unreadFormatOf(path: string, bytes?: Uint8Array): UnreadFormat | undefined {
  const extension = extname(path).slice(1).toLowerCase();
  const format = (bytes && unreadByContent(bytes)) ?? FORMATS.find(({ extensions }) => extensions.includes(extension));
  return format && { name: format.name, wayOut: format.wayOut };
}

/** What follows "it is" or "they are". */
export function describeUnread({ name, wayOut }: UnreadFormat, count = 1): string {
  return `${count === 1 ? `a ${name}` : `${name}s`}, which Flipbake does not read; ${wayOut}`;
}

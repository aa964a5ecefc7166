import { basename } from 'pathe';
import { applyColorKey } from '../image/color-key.ts';
import type { Image } from '../image/image.ts';
import { decodePng } from '../image/png-decode.ts';
import { filesOf } from '../project/queries.ts';
import type { ColorKey, Source } from '../project/schema.ts';

/** Gives a file's bytes, or throws a `UserError` that names it. */
export type ReadFile = (path: string) => Promise<Uint8Array>;

/** The part of a source that decides its pixels. */
export type ArtLink = Pick<Source, 'path' | 'sequence' | 'key'>;

export async function loadImage(read: ReadFile, path: string, key?: ColorKey): Promise<Image> {
  return applyColorKey(decodePng(await read(path), basename(path)), key);
}

/** A source's images, with its colour key applied. */
export function loadSource(read: ReadFile, source: ArtLink): Promise<Image[]> {
  return Promise.all(filesOf(source).map((path) => loadImage(read, path, source.key)));
}

/** The worker's decoded art. Whatever is missing is read again, so the worker can be replaced at any time. */

import { artKey, fileKey } from '../../shared/import/art-key.ts';
import type { ArtFiles, Progress } from '../../shared/import/formats/art.ts';
import type { ArtLink, LoadedArt } from '../../shared/import/load-source.ts';
import { readSource, withColorKey } from '../../shared/import/load-source.ts';
import { crc32 } from '../../shared/runtime/blob/crc32.ts';

export interface CachedArt extends LoadedArt {
  /** Of all its files' bytes. */
  checksum: string;
}

export class ArtCache {
  readonly #disk: ArtFiles;
  readonly #onProgress: Progress;
  /** Each file's images, and those with the colour key that was last asked for. */
  readonly #entries = new Map<string, { plain: CachedArt; keyed?: { key: string; art: CachedArt } }>();

  constructor(disk: ArtFiles, onProgress: Progress) {
    this.#disk = disk;
    this.#onProgress = onProgress;
  }

  async get(link: ArtLink): Promise<CachedArt> {
    const entry = this.#entries.get(fileKey(link));
    if (!entry) return this.refresh(link);
    if (!link.key) return entry.plain;
    if (entry.keyed?.key !== artKey(link))
      entry.keyed = { key: artKey(link), art: withColorKey(entry.plain, link.key) };
    return entry.keyed.art;
  }

  /** Reads the files anew, and decodes them only if they have changed. If that fails, the last good images stay. */
  async refresh(link: ArtLink): Promise<CachedArt> {
    const contents = new Map<string, Uint8Array>();
    const read = async (path: string) => {
      const bytes = contents.get(path) ?? (await this.#disk.read(path));
      contents.set(path, bytes);
      return bytes;
    };
    const checksumOf = async (files: string[]) =>
      (await Promise.all(files.map(read))).map((bytes) => `${bytes.length}:${crc32(bytes)}`).join();

    const known = this.#entries.get(fileKey(link))?.plain;
    // An atlas may have stopped naming a page that is gone, so a failure here decides nothing.
    if (!known || known.checksum !== (await checksumOf(known.files).catch(() => undefined))) {
      const art = await readSource({ read, find: this.#disk.find }, link, this.#onProgress);
      this.#entries.set(fileKey(link), { plain: { ...art, checksum: await checksumOf(art.files) } });
    }
    return this.get(link);
  }

  keepOnly(links: ArtLink[]): void {
    const kept = new Set(links.map(fileKey));
    for (const key of this.#entries.keys()) if (!kept.has(key)) this.#entries.delete(key);
  }
}

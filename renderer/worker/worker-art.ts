/** The worker's decoded art. Whatever is missing is read again, so the worker can be replaced at any time. */

import { ArtCache } from '../../shared/import/art-cache.ts';
import { artKey } from '../../shared/import/art-key.ts';
import type { ArtFiles, Progress } from '../../shared/import/formats/art.ts';
import { withColorKey } from '../../shared/import/keyed-art.ts';
import { type ArtLink, type LoadedArt, lostPage, readSource } from '../../shared/import/load-source.ts';
import { currentFiles } from '../../shared/project/sequences.ts';
import { crc32 } from '../../shared/runtime/blob/crc32.ts';

export interface CachedArt extends LoadedArt {
  /** A checksum of all its files' bytes, and of a sequence's names. */
  checksum: string;
}

const unkeyed = (link: ArtLink): ArtLink => ({ ...link, key: undefined });

export class WorkerArt {
  readonly #disk: ArtFiles;
  readonly #onProgress: Progress;
  /** Art is cached without its colour key, so that trying another key decodes nothing. */
  readonly #cache = new ArtCache<CachedArt>();
  /** The copy of each with the colour key that was last asked for. */
  readonly #keyed = new WeakMap<CachedArt, { key: string; art: CachedArt }>();

  constructor(disk: ArtFiles, onProgress: Progress) {
    this.#disk = disk;
    this.#onProgress = onProgress;
  }

  /** The art as it was last read. It is read now if it is missing. */
  async get(link: ArtLink): Promise<CachedArt> {
    const plain = this.#cache.last(unkeyed(link));
    return plain ? this.#withKey(plain, link) : this.refresh(link);
  }

  /** Reads the files anew, and decodes them only if they have changed. If that fails, the last good images stay. */
  async refresh(link: ArtLink): Promise<CachedArt> {
    const contents = new Map<string, Uint8Array>();
    const read = async (path: string) => {
      const bytes = contents.get(path) ?? (await this.#disk.read(path));
      contents.set(path, bytes);
      return bytes;
    };
    const siblings = link.sequence.length > 0 ? await this.#disk.siblings(link.path) : undefined;
    const frameFiles = siblings ? currentFiles(link, siblings) : [];
    const checksumOf = async (files: string[]) =>
      [...frameFiles, ...(await Promise.all(files.map(read))).map((bytes) => `${bytes.length}:${crc32(bytes)}`)].join();

    const plain = await this.#cache.refresh(unkeyed(link), {
      // An atlas may have dropped a page that has been deleted, so a file that cannot be read only counts as a change.
      isCurrent: async (known) => known.checksum === (await checksumOf(known.files).catch(() => undefined)),
      read: async () => {
        const art = await readSource(
          { ...this.#disk, read, siblings: async () => siblings ?? [] },
          link,
          this.#onProgress,
        );
        return { ...art, checksum: await checksumOf(art.files) };
      },
    });
    return this.#withKey(plain, link);
  }

  lostPage(link: ArtLink): Promise<string | undefined> {
    return lostPage(this.#disk, link);
  }

  keepOnly(links: ArtLink[]): void {
    this.#cache.keepOnly(links.map(unkeyed));
  }

  #withKey(plain: CachedArt, link: ArtLink): CachedArt {
    if (!link.key) return plain;
    const [key, known] = [artKey(link), this.#keyed.get(plain)];
    const art = known?.key === key ? known.art : withColorKey(plain, link);
    this.#keyed.set(plain, { key, art });
    return art;
  }
}

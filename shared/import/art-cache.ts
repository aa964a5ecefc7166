import { artKey } from './art-key.ts';
import type { ArtLink } from './load-source.ts';

export interface ArtReader<Art> {
  /** Whether the files are as they were when `known` was read from them. */
  isCurrent(known: Art): Promise<boolean>;
  read(): Promise<Art>;
}

/** Decoded art by link, so that a file is decoded again only when it changes. The caller says how to tell that. */
export class ArtCache<Art> {
  readonly #byKey = new Map<string, Art>();

  /** The art as it was last read, whether or not its files have changed since. */
  last(link: ArtLink): Art | undefined {
    return this.#byKey.get(artKey(link));
  }

  /** Returns the same object while the files are unchanged. If reading fails, `last` still has the earlier art. */
  async refresh(link: ArtLink, reader: ArtReader<Art>): Promise<Art> {
    const known = this.last(link);
    if (known && (await reader.isCurrent(known))) return known;
    const art = await reader.read();
    this.#byKey.set(artKey(link), art);
    return art;
  }

  keepOnly(links: ArtLink[]): void {
    const kept = new Set(links.map(artKey));
    for (const key of this.#byKey.keys()) if (!kept.has(key)) this.#byKey.delete(key);
  }
}

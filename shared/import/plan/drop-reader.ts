import { Cancelled } from '../../base/errors.ts';
import { areaOf } from '../../base/geometry.ts';
import type { ArtFiles } from '../formats/art.ts';
import { type ArtLink, type LoadedArt, readSource } from '../load-source.ts';

/** Decoded art is kept up to this many pixels, which is enough for a character's strips. */
export const MOST_PIXELS = 8_000_000;

const pixelsIn = ({ images }: LoadedArt) => images.reduce((sum, image) => sum + areaOf(image), 0);

/**
 * Reads the files of one drop, and remembers what was worked out from them, so that planning again with other choices
 * is quick. It does not notice a file that changes: make a new one for each drop.
 */
export class DropReader {
  readonly disk: ArtFiles;
  readonly #onRead?: (path: string) => void;
  /** The least recently used comes first. */
  readonly #art = new Map<string, LoadedArt>();
  #pixels = 0;
  readonly #results = new Map<string, Promise<unknown>>();

  constructor(disk: ArtFiles, onRead?: (path: string) => void) {
    this.disk = disk;
    this.#onRead = onRead;
  }

  /** A source's art, without its colour key. */
  async read(link: ArtLink): Promise<LoadedArt> {
    const key = JSON.stringify([link.path, link.sequence, link.layers, link.layersAs]);
    if (!this.#art.has(key)) this.#onRead?.(link.path);
    const art = this.#art.get(key) ?? (await readSource(this.disk, link));
    if (!this.#art.delete(key)) this.#pixels += pixelsIn(art);
    for (const [oldKey, old] of this.#art) {
      if (this.#pixels <= MOST_PIXELS) break;
      this.#art.delete(oldKey);
      this.#pixels -= pixelsIn(old);
    }
    this.#art.set(key, art);
    return art;
  }

  /** Does `work` once for each `question`, which is plain data. Its result must hold no pixels. */
  once<Result>(question: unknown[], work: () => Promise<Result>): Promise<Result> {
    const key = JSON.stringify(question);
    if (!this.#results.has(key)) this.#results.set(key, work());
    return this.#results.get(key) as Promise<Result>;
  }
}

/** For a second look at a file, which may fail. Whatever is wrong with the file is reported elsewhere. */
export function skipUnlessCancelled(error: unknown): undefined {
  if (error instanceof Cancelled) throw error;
}

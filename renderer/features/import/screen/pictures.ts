import { artKey } from '../../../../shared/import/art-key.ts';
import type { ArtLink } from '../../../../shared/import/load-source.ts';
import { pixels } from '../../../core/worker/client.ts';
import { adoptPicture } from '../../../ui/canvas/pictures.ts';

/** The pictures of art that the document does not link yet. Each is loaded when it is first drawn. */
export class Pictures {
  /** By path, under the colour key that was last asked for. */
  readonly #latest = new Map<string, { key: string; images: Promise<ImageBitmap[]> }>();

  /** Gives none if the file can no longer be read, which the document reports once it links the file. */
  load(link: ArtLink): Promise<ImageBitmap[]> {
    const [key, known] = [artKey(link), this.#latest.get(link.path)];
    if (known?.key === key) return known.images;
    const images = pixels.load(link).then(
      (art) => art?.images.map(adoptPicture) ?? [],
      () => [],
    );
    this.#latest.set(link.path, { key, images });
    return images;
  }
}

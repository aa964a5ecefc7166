export interface Upload<Texture> {
  readonly image: object;
  readonly variant: unknown;
  readonly texture: Texture;
  users: number;
}

/** Makes one texture of an image, however many sets draw from it, and frees the texture with its last user. */
export class Uploads<Texture> {
  readonly #byImage = new WeakMap<object, Map<unknown, Upload<Texture>>>();
  readonly #free: (texture: Texture) => void;

  constructor(free: (texture: Texture) => void) {
    this.#free = free;
  }

  /** Users that ask for different variants, such as two kinds of filtering, get different textures. */
  take(image: object, variant: unknown, create: () => Texture): Upload<Texture> {
    const variants = this.#byImage.get(image) ?? new Map<unknown, Upload<Texture>>();
    const upload = variants.get(variant) ?? { image, variant, texture: create(), users: 0 };
    this.#byImage.set(image, variants.set(variant, upload));
    upload.users++;
    return upload;
  }

  release(upload: Upload<Texture>): void {
    if (--upload.users > 0) return;
    this.#byImage.get(upload.image)?.delete(upload.variant);
    this.#free(upload.texture);
  }
}

/** Lets loaded sets share equal images, and closes each image with the last set that holds it. */
import type { PageImage, SpriteSet } from '../index.ts';

interface Share {
  readonly key: string;
  readonly address: string;
  readonly loading: Promise<ImageBitmap>;
  image?: ImageBitmap;
  holders: number;
}

/** Only sets keep a share alive, so the images of a set that is dropped without `freeSet` are still collected. */
const shares = new Map<string, WeakRef<Share>>();
const held = new WeakMap<SpriteSet, Share[]>();

export interface ImageRequest {
  /** What the blob says of the image. That decides which images are equal: a file's name does not. */
  page: PageImage;
  /** Images that are decoded in different ways are not shared. */
  decoding: string;
  address: string;
  load(): Promise<ImageBitmap>;
}

function forget(share: Share): void {
  if (shares.get(share.key)?.deref() === share) shares.delete(share.key);
}

function start(key: string, { page, address, load }: ImageRequest): Share {
  const share: Share = { key, address, loading: load(), holders: 0 };
  share.loading.then(
    (image) => Object.assign(share, { image }),
    () => forget(share),
  );
  // A checksum alone is too weak a proof to share a page with any set at all.
  if (page.fingerprint) shares.set(key, new WeakRef(share));
  return share;
}

/** Gives `set` an image that `earlier` or another set has or is loading, or else loads it. */
export async function holdImage(set: SpriteSet, request: ImageRequest, earlier?: SpriteSet): Promise<ImageBitmap> {
  const { checksum, width, height, fingerprint } = request.page;
  const key = [request.decoding, checksum, width, height, fingerprint].join();
  for (let isRetry = false; ; isRetry = true) {
    const candidates = [...((earlier && held.get(earlier)) ?? []), shares.get(key)?.deref()];
    // An image that the game has closed has no width.
    const known = candidates.find((each) => each?.key === key && each.image?.width !== 0);
    const share = known ?? start(key, request);
    share.holders++;
    held.set(set, [...(held.get(set) ?? []), share]);
    try {
      return await share.loading;
    } catch (error) {
      // Another set's load may have asked at another address, or been given up with its scene.
      if (!known || (isRetry && share.address === request.address)) throw error;
    }
  }
}

/** Closes the pages and maps of a loaded set, except those that another set still uses. Do not draw it afterwards. */
export function freeSet({ set }: { set: SpriteSet }): void {
  const own = held.get(set);
  if (!own) return;
  held.set(set, []);
  for (const share of own) {
    if (--share.holders > 0) continue;
    share.image?.close();
    forget(share);
  }
}

export const isFreed = (set: SpriteSet) => held.get(set)?.length === 0;

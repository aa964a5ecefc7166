import { crc32 } from '../blob/crc32.ts';
import { FlipbakeError, loadSet, type Names, type Page, type SpriteSet } from '../index.ts';

export interface LoadedSet<N extends Names = Names> {
  set: SpriteSet<N>;
  /** One image for each of `set.pages`. */
  pages: ImageBitmap[];
}

export async function bytesOf(response: Response): Promise<ArrayBuffer> {
  if (!response.ok) throw new Error(`status ${response.status}`);
  return response.arrayBuffer();
}

/** A file's name as a relative address. It escapes little, because some servers do not unescape `&` or `,`. */
export const addressOf = (file: string) => encodeURI(file).replace(/[#?/:]/g, encodeURIComponent);

const failLoading = (file: URL | string) => (error: Error) => {
  throw new FlipbakeError('load-failed', `Could not load ${file} (${error.message}).`);
};

/**
 * A stale cache or a half-done upload can pair a blob with a page of another bake. A wrong size is an error. A wrong
 * checksum is only a warning, because a PNG optimiser also changes it.
 */
function checkPage({ width, height, checksum }: Page, png: ArrayBuffer, image: ImageBitmap, url: URL): ImageBitmap {
  if (image.width !== width || image.height !== height) {
    throw new Error(`it is ${image.width} × ${image.height} and not ${width} × ${height}, so it is from another bake`);
  }
  if (crc32(new Uint8Array(png)) >>> 0 !== checksum) {
    console.warn(
      `Flipbake: ${url} is not the file that was baked with its blob. Unless it was only optimised, bake again.`,
    );
  }
  return image;
}

/**
 * As `fetchSet`, but gets each file from `read`. The blob's query string is added to each page's address, because games
 * put version numbers and access keys there.
 */
export async function readSet<N extends Names = Names>(
  blobUrl: URL,
  read: (url: URL) => Promise<ArrayBuffer>,
  reuse?: LoadedSet,
): Promise<LoadedSet<N>> {
  const set = loadSet<N>(await read(blobUrl).catch(failLoading(blobUrl)));
  // WebGL does not premultiply a bitmap as it uploads it, so a page with straight alpha is premultiplied here.
  const premultiplyAlpha = set.premultiplied ? 'none' : 'premultiply';
  const decode = (png: BlobPart) =>
    createImageBitmap(new Blob([png]), { colorSpaceConversion: 'none', premultiplyAlpha });

  const readPage = (page: Page) => {
    const { file, bytes, checksum } = page;
    const isAlike = (other: Page) => other.checksum === checksum && reuse?.set.premultiplied === set.premultiplied;
    const shared = reuse?.pages[reuse.set.pages.findIndex(isAlike)];
    if (shared) return shared;
    if (bytes) return decode(bytes.slice()).catch(failLoading(`${file} from ${blobUrl}`));
    const url = new URL(addressOf(file) + blobUrl.search, blobUrl);
    return read(url)
      .then(async (png) => checkPage(page, png, await decode(png), url))
      .catch(failLoading(url));
  };
  return { set, pages: await Promise.all(set.pages.map(readPage)) };
}

export interface FetchOptions {
  /** An earlier result. Pages that both sets have are taken from it instead of being fetched. */
  reuse?: LoadedSet;
}

/** Fetches a `.flipbin`, and decodes the pages in it or beside it. */
export async function fetchSet<N extends Names = Names>(
  url: string | URL,
  { reuse }: FetchOptions = {},
): Promise<LoadedSet<N>> {
  const blobUrl = new URL(url, globalThis.document?.baseURI ?? globalThis.location?.href);
  return readSet(blobUrl, (file) => fetch(file).then(bytesOf), reuse);
}

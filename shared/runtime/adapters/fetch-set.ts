import { FlipbakeError, loadSet, type Names, type Page, type SpriteSet } from '../index.ts';
import { checkPage } from './page-check.ts';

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

/** Gets a file. With `init.cache` set to `reload`, it should go past the browser's cache if it can. */
type Read = (url: URL, init?: RequestInit) => Promise<ArrayBuffer>;

/** A page that belongs to another bake. */
class WrongPage extends FlipbakeError {}

/** The new query string gets past shared caches, which ignore a request to reload. */
function readAfresh(read: Read, url: URL): Promise<ArrayBuffer> {
  const fresh = new URL(url);
  fresh.search += `${fresh.search && '&'}flipbake=${Date.now().toString(36)}`;
  return read(fresh, { cache: 'reload' });
}

async function readPage(page: Page, set: SpriteSet, blobUrl: URL, read: Read): Promise<ImageBitmap> {
  // WebGL does not premultiply a bitmap as it uploads it, so a page with straight alpha is premultiplied here.
  const premultiplyAlpha = set.premultiplied ? 'none' : 'premultiply';
  const decode = (png: BlobPart) =>
    createImageBitmap(new Blob([png]), { colorSpaceConversion: 'none', premultiplyAlpha });
  if (page.bytes) return decode(page.bytes.slice()).catch(failLoading(`${page.file} from ${blobUrl}`));

  const url = new URL(addressOf(page.file) + blobUrl.search, blobUrl);
  async function check(file: ArrayBuffer) {
    const image = await decode(file);
    return { image, verdict: checkPage(page, file, image) };
  }
  const first = await read(url).then(check).catch(failLoading(url));
  if (first.verdict === 'right') return first.image;
  const { image, verdict } = await readAfresh(read, url)
    .then(check)
    .catch(() => first);
  if (image !== first.image) first.image.close();
  if (verdict === 'unknown') console.warn(`Flipbake: ${url} has changed since it was baked. Bake it again.`);
  if (verdict !== 'wrong') return image;
  image.close();
  throw new WrongPage('load-failed', `${url} is from another bake than its blob. Upload both files of one bake.`);
}

/**
 * As `fetchSet`, but gets each file from `read`. The blob's query string is added to each page's address, because games
 * put version numbers and access keys there.
 */
export async function readSet<N extends Names = Names>(
  blobUrl: URL,
  read: Read,
  reuse?: LoadedSet,
): Promise<LoadedSet<N>> {
  async function withPages(set: SpriteSet<N>): Promise<LoadedSet<N>> {
    const reused = ({ checksum }: Page) =>
      reuse?.set.premultiplied === set.premultiplied
        ? reuse.pages[reuse.set.pages.findIndex((other) => other.checksum === checksum)]
        : undefined;
    const pages = set.pages.map((page) => reused(page) ?? readPage(page, set, blobUrl, read));
    // The error is that of the first page, not the quickest: a stale blob may name later pages that have been deleted.
    // It also lets every request end before a second try, since Phaser drops a request that is already under way.
    await Promise.allSettled(pages);
    return { set, pages: await Promise.all(pages) };
  }

  const set = loadSet<N>(await read(blobUrl).catch(failLoading(blobUrl)));
  return withPages(set).catch(async (error) => {
    if (!(error instanceof WrongPage)) throw error;
    // The page is the newest that there is, so it may be the blob that is stale.
    const fresh = await readAfresh(read, blobUrl)
      .then(loadSet<N>)
      .catch(() => set);
    const checksumsOf = ({ pages }: SpriteSet) => pages.map(({ checksum }) => checksum).join();
    if (checksumsOf(fresh) === checksumsOf(set)) throw error;
    return withPages(fresh);
  });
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
  return readSet(blobUrl, (file, init) => fetch(file, init).then(bytesOf), reuse);
}

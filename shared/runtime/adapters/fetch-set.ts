import { FlipbakeError, loadSet, type Names, type PageImage, type SpriteSet } from '../index.ts';
import { checkPage } from './page-check.ts';
import { freeSet, holdImage } from './shared-images.ts';

export interface LoadedSet<N extends Names = Names> {
  set: SpriteSet<N>;
  /** One image for each of `set.pages`. Sets that have an equal page share its image. */
  pages: ImageBitmap[];
  /** For each page, those of the maps asked for that it has, by name. They are never premultiplied. */
  maps?: Record<string, ImageBitmap>[];
  /** The address of each sound that a marker names. Every loader gives it, and none fetches the sounds. */
  sounds?: Record<string, string>;
}

export async function bytesOf(response: Response): Promise<ArrayBuffer> {
  if (!response.ok) throw new Error(`status ${response.status}`);
  return response.arrayBuffer();
}

/** A file's name as a relative address. It escapes little, because some servers do not unescape `&` or `,`. */
export const addressOf = (file: string) => encodeURI(file).replace(/[#?/:]/g, encodeURIComponent);

const urlOf = ({ file }: { file: string }, blobUrl: URL) => new URL(addressOf(file) + blobUrl.search, blobUrl);

function soundUrls({ tables, text }: SpriteSet, blobUrl: URL): Record<string, string> {
  const files = Array.from(new Set(tables.marker.sound), (row) => text[row]).filter(Boolean);
  return Object.fromEntries(files.map((file) => [file, urlOf({ file }, blobUrl).href]));
}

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

async function readImage(page: PageImage, premultiplyAlpha: PremultiplyAlpha, blobUrl: URL, read: Read) {
  const decode = (file: BlobPart) =>
    createImageBitmap(new Blob([file]), { colorSpaceConversion: 'none', premultiplyAlpha });
  if (page.bytes) return decode(page.bytes.slice()).catch(failLoading(`${page.file} from ${blobUrl}`));

  const url = urlOf(page, blobUrl);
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
  { reuse, maps: mapNames = [] }: FetchOptions = {},
): Promise<LoadedSet<N>> {
  async function withPages(set: SpriteSet<N>): Promise<LoadedSet<N>> {
    const loading: Promise<ImageBitmap>[] = [];
    const hold = (page: PageImage, decoding: PremultiplyAlpha) => {
      const load = () => readImage(page, decoding, blobUrl, read);
      const image = holdImage(set, { page, decoding, address: urlOf(page, blobUrl).href, load }, reuse?.set);
      loading.push(image);
      return image;
    };
    // WebGL does not premultiply a bitmap as it uploads it, so a page with straight alpha is premultiplied here.
    const pages = set.pages.map((page) => hold(page, set.premultiplied ? 'none' : 'premultiply'));
    const maps = set.pages.map((page) =>
      Object.entries(page.maps)
        .filter(([name]) => mapNames.includes(name))
        .map(([name, map]) => ({ name, image: hold(map, 'none') })),
    );
    // The error is that of the first page, not the quickest: a stale blob may name later pages that have been deleted.
    // It also lets every request end before a second try, since Phaser drops a request that is already under way.
    const failure = (await Promise.allSettled(loading)).find((outcome) => outcome.status === 'rejected');
    if (failure) {
      freeSet({ set });
      throw failure.reason;
    }
    const byName = async (named: (typeof maps)[number]) =>
      Object.fromEntries(await Promise.all(named.map(async ({ name, image }) => [name, await image])));
    const sounds = soundUrls(set, blobUrl);
    return { set, pages: await Promise.all(pages), maps: await Promise.all(maps.map(byName)), sounds };
  }

  const set = loadSet<N>(await read(blobUrl).catch(failLoading(blobUrl)));
  return withPages(set).catch(async (error) => {
    if (!(error instanceof WrongPage)) throw error;
    // The page is the newest that there is, so it may be the blob that is stale.
    const fresh = await readAfresh(read, blobUrl)
      .then(loadSet<N>)
      .catch(() => set);
    const checksumsOf = ({ pages }: SpriteSet) =>
      pages.flatMap((page) => [page, ...Object.values(page.maps)].map(({ checksum }) => checksum)).join();
    if (checksumsOf(fresh) === checksumsOf(set)) throw error;
    return withPages(fresh);
  });
}

export interface FetchOptions {
  /** An earlier result. Pages that both sets have are taken from it instead of being fetched. */
  reuse?: LoadedSet;
  /** The maps to fetch too, such as `['normal']`. */
  maps?: readonly string[];
}

/** Fetches a `.flipbin`, and decodes the pages in it or beside it. */
export async function fetchSet<N extends Names = Names>(
  url: string | URL,
  options?: FetchOptions,
): Promise<LoadedSet<N>> {
  const blobUrl = new URL(url, globalThis.document?.baseURI ?? globalThis.location?.href);
  return readSet(blobUrl, (file, init) => fetch(file, init).then(bytesOf), options);
}

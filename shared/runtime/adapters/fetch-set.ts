import { FlipbakeError, loadSet, type Names, type Page, type SpriteSet } from '../index.ts';

export interface LoadedSet<N extends Names = Names> {
  set: SpriteSet<N>;
  /** One image for each of `set.pages`. */
  pages: ImageBitmap[];
}

/** Whatever fails in `work`, the error names the file. */
async function loading<Result>(file: URL | string, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw new FlipbakeError('load-failed', `Could not load ${file} (${(error as Error).message}).`);
  }
}

async function fetchFile(url: URL): Promise<Response> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`status ${response.status}`);
  return response;
}

/** A file's name as a relative address. It escapes no more than it must, since some servers do not unescape `&` or `,`. */
export const addressOf = (file: string) => encodeURI(file).replace(/[#?/:]/g, encodeURIComponent);

/** Fetches a `.flipbin`, and decodes the pages in it or beside it. Pages that `known` has already are shared with it. */
export async function fetchSet<N extends Names = Names>(url: string | URL, known?: LoadedSet): Promise<LoadedSet<N>> {
  const blobUrl = new URL(url, globalThis.document?.baseURI ?? globalThis.location?.href);
  const set = loadSet<N>(await loading(blobUrl, async () => (await fetchFile(blobUrl)).arrayBuffer()));

  const loadPage = ({ file, bytes, checksum }: Page) => {
    const isAlike = (page: Page) => page.checksum === checksum && known?.set.premultiplied === set.premultiplied;
    const shared = known?.pages[known.set.pages.findIndex(isAlike)];
    if (shared) return shared;
    const pageUrl = new URL(addressOf(file), blobUrl);
    return loading(bytes ? `${file} from ${blobUrl}` : pageUrl, async () => {
      const png = bytes ? new Blob([bytes.slice()]) : await (await fetchFile(pageUrl)).blob();
      // WebGL takes a bitmap as it is, so each one ends up multiplied by its alpha exactly once.
      const premultiplyAlpha = set.premultiplied ? 'none' : 'premultiply';
      return createImageBitmap(png, { colorSpaceConversion: 'none', premultiplyAlpha });
    });
  };
  return { set, pages: await Promise.all(set.pages.map(loadPage)) };
}

import { FlipbakeError, loadSet, type Page } from '../index.ts';
import { addressOf, type LoadedSet } from './fetch-set.ts';

/**
 * As `fetchSet`, with an engine's own way to `read` a file. Pages are asked for with the blob's query string, which
 * engines use for versions and keys.
 */
export async function readSet(blobUrl: URL, read: (url: URL) => Promise<ArrayBuffer>): Promise<LoadedSet> {
  const refuse = (file: URL | string) => (error: Error) => {
    throw new FlipbakeError('load-failed', `Could not load ${file} (${error.message}).`);
  };
  const set = loadSet(await read(blobUrl).catch(refuse(blobUrl)));
  const premultiplyAlpha = set.premultiplied ? 'none' : 'premultiply';
  const decode = (png: BlobPart) =>
    createImageBitmap(new Blob([png]), { colorSpaceConversion: 'none', premultiplyAlpha });

  const readPage = ({ file, bytes }: Page) => {
    if (bytes) return decode(bytes.slice()).catch(refuse(`${file} from ${blobUrl}`));
    const url = new URL(addressOf(file) + blobUrl.search, blobUrl);
    return read(url).then(decode).catch(refuse(url));
  };
  return { set, pages: await Promise.all(set.pages.map(readPage)) };
}

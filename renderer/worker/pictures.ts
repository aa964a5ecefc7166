/** Turns exact pixels into pictures that the editor's thread can take over and draw. */
import { transfer } from 'comlink';
import type { Image } from '../../shared/image/image.ts';
import type { Picture } from '../ui/canvas/pictures.ts';

/** A picture of no more pixels than this is shrunk quickly enough as it is drawn. */
const MOST_UNREDUCED = 1024 * 1024;

export async function toPicture({ data, width, height }: Image): Promise<Picture> {
  const bytes = new Uint8ClampedArray(data.buffer as ArrayBuffer, data.byteOffset, data.length);
  const full = await createImageBitmap(new ImageData(bytes, width, height), { colorSpaceConversion: 'none' });
  const reductions: ImageBitmap[] = [];
  for (let last = full; last.width * last.height > MOST_UNREDUCED; reductions.push(last)) {
    const [resizeWidth, resizeHeight] = [Math.ceil(last.width / 2), Math.ceil(last.height / 2)];
    last = await createImageBitmap(last, { resizeWidth, resizeHeight, resizeQuality: 'low' });
  }
  return { full, reductions };
}

/** Marks the `pictures` in a result as handed over, so that they are not copied. */
export function handOver<Result>(result: Result, pictures: Picture[]): Result {
  return transfer(
    result,
    pictures.flatMap(({ full, reductions }) => [full, ...reductions]),
  );
}

/** Reads `.aseprite` and `.ase` files. `docs/reference/art-formats.md` says what each part of one becomes. */

import { Notices } from '../../../base/notices.ts';
import type { Art, LayerOptions, Progress } from '../art.ts';
import type { AsepriteDocument } from './document.ts';
import { drawOrder } from './draw-order.ts';
import { Flattener } from './flatten.ts';
import { chooseLayers } from './layers.ts';
import { type AsepriteMetadata, describeFrames } from './metadata.ts';
import { parseAseprite } from './parse.ts';
import { checkWorkload } from './workload.ts';

export { isAseprite } from './parse.ts';

export interface AsepriteOptions extends LayerOptions {
  /** Called after each frame. Whatever it throws ends the reading. */
  onProgress?: Progress;
}

/** Gives one flattened image for each frame. Bad input throws a `UserError` that names `file`. */
export function readAseprite(bytes: Uint8Array, file: string, options: AsepriteOptions = {}): Art {
  const notices = new Notices();
  const document = parseAseprite(bytes, file, notices);
  const { offered, shown } = chooseLayers(document, options, notices);
  const stepsOfFrames = document.frames.map(drawOrder(document, shown));
  checkWorkload(document, stepsOfFrames);

  const flattener = new Flattener(document, shown, notices);
  const images = document.frames.map(({ palette }, index) => {
    const image = flattener.flatten(stepsOfFrames[index], palette);
    options.onProgress?.((index + 1) / document.frames.length);
    return image;
  });
  const { notices: metadataNotices, ...animated } = describeFrames(metadataOf(document));
  return { images, animated, layers: offered, notices: [...notices.sentences(), ...metadataNotices] };
}

/** Hidden layers give their cel data too, so that events can sit on a layer of their own that is never drawn. */
function metadataOf({ frames, tags, slices }: AsepriteDocument): AsepriteMetadata {
  const celData = frames.flatMap(({ cels }, frame) =>
    [...cels.values()].flatMap(({ userData: { text } }) => (text ? [{ frame, text }] : [])),
  );
  return { durations: frames.map(({ duration }) => duration), tags, slices, celData };
}

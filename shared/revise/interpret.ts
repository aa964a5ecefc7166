/** Turns revised art into drawings that can be compared with a source's, whatever its slicing, scale and outline. */
import type { Rect } from '../base/geometry.ts';
import type { Art, Progress } from '../import/formats/art.ts';
import type { Slicing, Source } from '../project/schema.ts';
import { describeCutout } from '../slice/sprites/apply-slicing.ts';
import { type Drawing, drawingOf, signaturesOf } from './match/drawing.ts';
import { withoutOutline } from './match/outline.ts';
import { cutWith, type Recut, recutSheet, shareExplained, tryCut } from './recut.ts';
import { possibleScales, scaledSource } from './scale.ts';

export interface CutOptions {
  /** The artist's own choice for the new sheet. If it does not fit, a `UserError` says so. */
  slicing?: Slicing;
  /** With a `slicing` by hand: the cells that the artist has cut. */
  cells?: Rect[];
  onProgress?: Progress;
}

const liveDrawings = ({ sprites }: Source) => sprites.filter(({ retired }) => !retired).map((it) => drawingOf(it));

/** Art counts as scaled only if that finds more than this share of the old drawings. */
const LEAST_EXPLAINED = 0.5;

/** Cuts the art, and gives the source and its drawings at whichever scale finds most of them in it. */
export function interpret(source: Source, art: Art, options: CutOptions) {
  const old = liveDrawings(source);
  const cut = cutArt(source, art, old, options);
  const unscaled = { ...cut, source, scale: 1, old, bare: cut.bare ?? withoutOutline(old, cut.drawings) };
  const scales = possibleScales(source, art.images[0], cut.drawings);
  if (scales.length === 0) return unscaled;

  let [best, most] = [unscaled, Math.max(LEAST_EXPLAINED, shareExplained(old, unscaled.bare))];
  for (const scale of most < 1 ? scales : []) {
    const scaled = scaledSource(source, scale);
    const scaledOld = liveDrawings(scaled);
    const recut =
      !art.animated && !options.slicing && scaled.slicing && tryCut(art.images[0], scaled.slicing, scaledOld);
    for (const { slicing, drawings } of recut ? [recut, cut] : [cut]) {
      const share = shareExplained(scaledOld, drawings);
      if (share <= most) continue;
      [best, most] = [{ source: scaled, scale, old: scaledOld, slicing, drawings, bare: drawings }, share];
    }
  }
  return best;
}

function cutArt(source: Source, art: Art, old: Drawing[], { slicing, cells, onProgress }: CutOptions): Recut {
  const { images } = art;
  if (!art.animated) return slicing ? cutWith(images[0], slicing, old, cells) : recutSheet(source, images[0], old);
  const signatures = signaturesOf(old);
  const drawings = images.map((image, index) => {
    onProgress?.((0.6 * index) / images.length);
    const whole = { x: 0, y: 0, width: image.width, height: image.height };
    return drawingOf({ ...describeCutout(image, whole, signatures), image: index }, image);
  });
  return { drawings };
}

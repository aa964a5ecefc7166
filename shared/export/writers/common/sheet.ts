/** Packs a reel's pictures for the atlas formats, and describes them in the record that those share. */
import { paintPages } from '../../../bake/atlas/atlas.ts';
import { longestSide, pack } from '../../../bake/atlas/pack.ts';
import { BLANK_PAGE, type Placed } from '../../../bake/blob/layout.ts';
import { UserError } from '../../../base/errors.ts';
import type { Size } from '../../../base/geometry.ts';
import { MAX_IMAGE_SIDE } from '../../../base/limits.ts';
import { quoted } from '../../../base/wording.ts';
import { createImage, type Image } from '../../../image/image.ts';
import type { BakeSettings } from '../../../project/schema.ts';
import { oncePerPicture, paintCanvas } from '../../flatten/canvas.ts';
import type { Picture, ReelFrame } from '../../flatten/flat-set.ts';
import type { ExportedFile, Job } from './job.ts';

export interface Sheet {
  pages: (ExportedFile & Size)[];
  /** Its offset is from the canvas's top left. An empty frame has a transparent region. */
  placeOf(picture?: Picture): Placed;
}

export interface SheetRules {
  onePage?: boolean;
  /** Gives every picture a region as large as the canvas. */
  untrimmed?: boolean;
}

export const picturesIn = (frames: readonly ReelFrame[]) => [...new Set(frames.map(({ picture }) => picture))];

/** The set's settings, with the page limit doubled as often as the rules need. */
function settingsFor({ reel, notices }: Job, drawings: Size[], { onePage }: SheetRules): BakeSettings {
  const settings = { ...reel.settings, premultiply: false };
  const rim = 2 * settings.extrusion;
  const sizes = drawings.map(({ width, height }) => ({ width: width + rim, height: height + rim }));
  const fits = () =>
    sizes.every(({ width, height }) => Math.max(width, height) <= longestSide(settings)) &&
    (!onePage || pack(sizes, settings).pages.length <= 1);
  while (!fits()) {
    if (settings.pageLimit === MAX_IMAGE_SIDE) {
      const cause = `${quoted(reel.stem)} does not fit on one page of ${MAX_IMAGE_SIDE} px`;
      throw new UserError(`${cause}; lower the set's scale, or split the set.`);
    }
    settings.pageLimit = Math.min(2 * settings.pageLimit, MAX_IMAGE_SIDE);
    const need = onePage ? 'This format needs one page' : 'A drawing needs a larger page';
    notices.addItem(`${need}, so the set's page limit was passed`, quoted(reel.stem));
  }
  return settings;
}

export function packSheet(job: Job, frames: readonly ReelFrame[], rules: SheetRules = {}): Sheet {
  const { reel, claimStem } = job;
  const blank = createImage(BLANK_PAGE.width, BLANK_PAGE.height);
  const drawingOf = oncePerPicture<Image>((picture) =>
    rules.untrimmed ? paintCanvas(reel, picture, 0) : (picture?.drawing ?? blank),
  );
  const drawings = [...new Set(picturesIn(frames).map(drawingOf))];
  const { pages, places } = paintPages(drawings, settingsFor(job, drawings, rules), []);
  const placesByDrawing = new Map(drawings.map((drawing, index) => [drawing, places[index]]));
  return {
    pages: pages.map(({ width, height, bytes }, index) => {
      const stem = index === 0 ? reel.stem : claimStem(reel.stem, { suffix: `-${index + 1}` });
      return { name: `${stem}.png`, bytes, group: reel.stem, width, height };
    }),
    placeOf(picture) {
      const { x, y } = picture && !rules.untrimmed ? picture : { x: 0, y: 0 };
      return { ...(placesByDrawing.get(drawingOf(picture)) ?? places[0]), offsetX: x, offsetY: y };
    },
  };
}

/** TexturePacker's record of a frame, which Aseprite, PixiJS and Phaser all use. */
export function frameRecord({ x, y, width: w, height: h, offsetX, offsetY }: Placed, canvas: Size) {
  return {
    frame: { x, y, w, h },
    rotated: false,
    trimmed: w < canvas.width || h < canvas.height,
    spriteSourceSize: { x: offsetX, y: offsetY, w, h },
    sourceSize: { w: canvas.width, h: canvas.height },
  };
}

export function pageRecord({ name, width, height }: Sheet['pages'][number]) {
  return { image: name, format: 'RGBA8888', size: { w: width, h: height }, scale: '1' };
}

/** The pivot as shares of the canvas. */
export const anchorOf = ({ reel: { pivot, width, height } }: Job) => ({ x: pivot.x / width, y: pivot.y / height });

/** Packs a flattened set's pictures for the atlas formats, and builds the JSON records that those formats share. */

import { extrudedSizes, paintPages } from '../../../bake/atlas/atlas.ts';
import type { Drawing } from '../../../bake/atlas/drawing-maps.ts';
import { longestSide, pack } from '../../../bake/atlas/pack.ts';
import { unmarkedPng } from '../../../bake/atlas/page-file.ts';
import { BLANK_PAGE, type Placed } from '../../../bake/blob/layout.ts';
import { claimMapName, claimPageName } from '../../../bake/file-names.ts';
import { UserError } from '../../../base/errors.ts';
import type { Size } from '../../../base/geometry.ts';
import { MAX_IMAGE_SIDE } from '../../../base/limits.ts';
import { quoted } from '../../../base/wording.ts';
import { createImage } from '../../../image/image.ts';
import type { BakeSettings } from '../../../project/schema.ts';
import { oncePerPicture, paintCanvas, paintMapCanvas } from '../../flatten/canvas.ts';
import type { FlatFrame, Picture } from '../../flatten/flat-set.ts';
import type { ExportedFile, Job } from './job.ts';

export interface Sheet {
  /** `maps` gives the file of each of a page's maps, by name. */
  pages: (Size & { name: string; maps: ReadonlyMap<string, string> })[];
  /** The pages, and then their maps. */
  files: ExportedFile[];
  /** Returns a picture's region. Its offset is from the canvas's top left. An empty frame gets a transparent region. */
  placeOf(picture?: Picture): Placed;
}

export interface SheetRules {
  onePage?: boolean;
  /** Gives every picture a region as large as the canvas. */
  untrimmed?: boolean;
}

export const picturesIn = (frames: readonly FlatFrame[]) => [...new Set(frames.map(({ picture }) => picture))];

/** Returns the set's settings, with the page limit doubled until the drawings fit under the rules. */
function settingsFor({ flatSet, notices }: Job, drawings: Size[], { onePage }: SheetRules): BakeSettings {
  const settings = { ...flatSet.settings, premultiply: false, webp: false };
  const sizes = extrudedSizes(drawings, settings.extrusion);
  const fits = () =>
    sizes.every(({ width, height }) => Math.max(width, height) <= longestSide(settings)) &&
    (!onePage || pack(sizes, settings).pages.length <= 1);
  while (!fits()) {
    if (settings.pageLimit === MAX_IMAGE_SIDE) {
      const cause = `${quoted(flatSet.stem)} does not fit on one page of ${MAX_IMAGE_SIDE} px`;
      throw new UserError(`${cause}; lower the set's scale, or split the set.`);
    }
    settings.pageLimit = Math.min(2 * settings.pageLimit, MAX_IMAGE_SIDE);
    const need = onePage ? 'This format needs one page' : 'A drawing needs a larger page';
    notices.addItem(`${need}, so the set's page limit was passed`, quoted(flatSet.stem));
  }
  return settings;
}

export function packSheet(job: Job, frames: readonly FlatFrame[], rules: SheetRules = {}): Sheet {
  const { flatSet, claimStem } = job;
  const blank = createImage(BLANK_PAGE.width, BLANK_PAGE.height);
  const untrimmed = (picture?: Picture): Drawing => ({
    ...paintCanvas(flatSet, picture, 0),
    maps: new Map(flatSet.maps.map((name) => [name, paintMapCanvas(flatSet, picture, name)])),
  });
  const drawingOf = oncePerPicture<Drawing>(rules.untrimmed ? untrimmed : (picture) => picture?.drawing ?? blank);
  const drawings = [...new Set(picturesIn(frames).map(drawingOf))];
  const { pages, places } = paintPages(drawings, settingsFor(job, drawings, rules), unmarkedPng);
  const placesByDrawing = new Map(drawings.map((drawing, index) => [drawing, places[index]]));
  const files = pages.map(({ bytes }, index) => ({ name: claimPageName(flatSet.stem, index, claimStem), bytes }));
  const named = pages.map(({ width, height, maps }, index) => {
    const { name } = files[index];
    const mapFiles = new Map<string, string>();
    for (const [map, { bytes }] of maps) {
      const file = { name: claimMapName(name, map, claimStem), bytes };
      files.push(file);
      mapFiles.set(map, file.name);
    }
    return { name, width, height, maps: mapFiles };
  });
  return {
    pages: named,
    files: files.map((file) => ({ ...file, group: flatSet.stem })),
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

/** Returns the pivot as fractions of the canvas's width and height. */
export const anchorOf = ({ flatSet: { pivot, width, height } }: Job) => ({ x: pivot.x / width, y: pivot.y / height });

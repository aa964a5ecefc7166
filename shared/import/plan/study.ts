/** Works out from its pixels what one source is: its colour key, its slicing and its cutouts. */

import { isEqual } from '../../base/equality.ts';
import { naming } from '../../base/errors.ts';
import type { Size } from '../../base/geometry.ts';
import { basename } from '../../base/path.ts';
import { clearEverywhere } from '../../image/color-key.ts';
import { stemOf } from '../../project/paths.ts';
import { type AutoSlicing, type ColorKey, isGrid } from '../../project/schema.ts';
import { detectBackground } from '../../slice/detect/background.ts';
import { proposeSlicings } from '../../slice/detect/detect.ts';
import { detectFramesBackground } from '../../slice/detect/frames-background.ts';
import { applyColorKey, chosenFor } from '../../slice/key/apply-key.ts';
import type { KnownLayout } from '../../slice/layouts/layout.ts';
import { fitsLayout, layoutFirst, recogniseLayout } from '../../slice/layouts/recognise.ts';
import { withColorKey } from '../keyed-art.ts';
import type { ArtLink } from '../load-source.ts';
import { ART_LEFT_OUT, describeImages, proposeIslands, sliceSheet } from '../sheet.ts';
import type { DropReader } from './drop-reader.ts';
import { cellInName, namesStrip } from './names.ts';
import type { ImportChoices, PlannedSource, SourceChoice } from './plan.ts';
import { type Cells, isOneDrawing } from './sheet-shape.ts';

export interface Study extends Pick<PlannedSource, 'link' | 'files' | 'size' | 'cutouts' | 'animated'> {
  /** For a picture with no frames of its own. */
  sheet?: { slicing: AutoSlicing; proposals: AutoSlicing[]; layout?: KnownLayout };
  notices: string[];
}

export const choiceFor = ({ everySource, sources }: ImportChoices, path: string): SourceChoice => ({
  ...everySource,
  ...sources?.[path],
});

/** `siblingCells` are the cells first proposed for the other sheets of its folder. */
export async function studySource(
  reader: DropReader,
  file: ArtLink,
  choices: ImportChoices,
  siblingCells?: Size[],
): Promise<Study> {
  const { key: wanted, slicing, layersAs: asked } = choiceFor(choices, file.path);
  const link = { ...file, ...(asked && { layersAs: asked }) };
  const { key, layersAs, ...facts } = await reader.once(['facts', link, wanted], async () => {
    const { images, files, notices, animated, layersAs } = await reader.read(link);
    const size: [number, number] = [images[0].width, images[0].height];
    return { files, notices, animated, size, layersAs, key: wanted && chosenFor(images, wanted) };
  });
  return naming(basename(link.path), async () => {
    if (facts.animated) {
      const background = async () => detectFramesBackground((await reader.read(link)).images);
      const found = key === undefined ? await reader.once(['background', link], background) : key;
      const keyed = { ...link, layersAs, key: found ?? undefined };
      const describe = async () => describeImages(withColorKey(await reader.read(link), keyed).images);
      const notices = [...facts.notices, ...(slicing ? ['It has frames of its own, so it was not sliced.'] : [])];
      return { ...facts, link: keyed, cutouts: await reader.once(['frames', keyed], describe), notices };
    }
    // A grid for every sheet says that the artist knows the art, so nothing is detected.
    const stated = choices.everySource?.slicing;
    const isStated = typeof stated === 'object' && isGrid(stated);
    const { background, proposals, layout }: Detected = isStated
      ? { proposals: [] }
      : await detect(reader, link, key, siblingCells);
    const chosen = slicing === 'islands' ? proposeIslands(proposals) : (slicing ?? proposals[0]);
    let cells = await cut(reader, link, key ?? background, chosen);
    // The background of a single picture may be part of the art, so it is removed only from a sheet of several.
    if (background && cells.cutouts.length === 1) cells = await cut(reader, link, undefined, chosen);
    const [width, height] = facts.size;
    const keepsLayout = layout && fitsLayout(layout, { width, height }, chosen);
    return {
      ...facts,
      link: { ...link, layersAs, key: cells.key, slicing: chosen },
      cutouts: cells.cutouts,
      sheet: { slicing: chosen, proposals, layout: keepsLayout ? layout : undefined },
      notices: [...facts.notices, ...(cells.leavesArtOut ? [ART_LEFT_OUT] : [])],
    };
  });
}

function cut(reader: DropReader, link: ArtLink, key: ColorKey | undefined, slicing: AutoSlicing) {
  return reader.once(['cut', link, key, slicing], async () => {
    const [image] = (await reader.read(link)).images;
    return { key, ...sliceSheet(applyColorKey(image, key, slicing), slicing), slicing };
  });
}

interface Detected {
  background?: ColorKey;
  proposals: AutoSlicing[];
  layout?: KnownLayout;
}

/** A background is looked for only while `key` is undefined. */
function detect(reader: DropReader, link: ArtLink, key: ColorKey | null | undefined, siblingCells?: Size[]) {
  return reader.once(['detect', link, key, key === null, siblingCells], async (): Promise<Detected> => {
    const [image] = (await reader.read(link)).images;
    const background = key === undefined ? detectBackground(image) : undefined;
    const cleared = clearEverywhere(image, key ?? background);
    const proposals = proposeSlicings(cleared, { fileName: basename(link.path), siblingCells });
    const layout = recogniseLayout(cleared, { fileName: link.path });
    if (layout) return { background, proposals: layoutFirst(layout, image, proposals), layout };
    const cells = await cut(reader, link, key ?? background, proposals[0]);
    const whole: AutoSlicing = {
      by: 'size',
      width: image.width,
      height: image.height,
      margin: [0, 0],
      spacing: [0, 0],
    };
    if (!isSingle(cells, stemOf(link.path), siblingCells)) return { background, proposals };
    return { background, proposals: [whole, ...proposals.filter((other) => !isEqual(other, whole))] };
  });
}

/** Whether a picture is a single frame. Its name and its siblings' cells count for more than its pixels. */
function isSingle(cells: Cells, stem: string, siblingCells: Size[] = []): boolean {
  const isItsSize = ({ width, height }: Size) => width === cells.size[0] && height === cells.size[1];
  const named = cellInName(stem);
  if (named && isItsSize(named)) return true;
  if (namesCells(stem, cells.size)) return false;
  return isOneDrawing(cells) || 2 * siblingCells.filter(isItsSize).length > siblingCells.length;
}

/** Whether a picture's name says that it holds several cells. */
export function namesCells(stem: string, [width, height]: [number, number]): boolean {
  const cell = cellInName(stem);
  const divides = cell && width % cell.width === 0 && height % cell.height === 0;
  return namesStrip(stem) || Boolean(divides && (width > cell.width || height > cell.height));
}

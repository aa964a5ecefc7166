/** Reads Photoshop files. This brings in a large library, so import it only when a PSD is to be read. */
import { UserError } from '../../../base/errors.ts';
import { areaOf } from '../../../base/geometry.ts';
import { Notices } from '../../../base/notices.ts';
import { quoted } from '../../../base/wording.ts';
import { BLENDS, NORMAL } from '../../../image/blend.ts';
import { pixelToHex } from '../../../image/color.ts';
import { isScreenColor } from '../../../image/color-key.ts';
import { checkDecodedSize, checkDrawnPixels } from '../../../image/size-limits.ts';
import type { LayersAs } from '../../../project/schema.ts';
import type { Art, LayerOptions, Progress } from '../art.ts';
import { offerLayers } from '../layers.ts';
import { checkFrameCount } from '../raster/animation.ts';
import type { PsdDocument, PsdLayer } from './document.ts';
import { allSteps, costOf, flatten, type Step, stepsFor } from './flatten.ts';
import { type InkOf, inkMeasurer } from './ink.ts';
import { backgroundOf, FrameFinder } from './layer-frames.ts';
import { parsePsd } from './parse.ts';
import { AS_SHEET, asLayerFrames, asTimeline, type Reading, type View } from './readings.ts';

/** Every layer is considered for every frame. */
const MAX_LAYERS_TIMES_FRAMES = 2_000_000;

export interface PsdOptions extends LayerOptions {
  /** Left out, it is decided from the layers. */
  layersAs?: LayersAs;
  /** Called after each frame. Whatever it throws ends the reading. */
  onProgress?: Progress;
}

/** Bad input throws a `UserError` that names `file`. */
export function readPsd(bytes: Uint8Array, file: string, options: PsdOptions = {}): Art {
  const notices = new Notices();
  const document = parsePsd(bytes, file, notices);
  checkDrawnPixels(
    file,
    document.layers.reduce((sum, layer) => sum + areaOf(layer), 0),
  );
  const { reading, layersAs, paper } = chooseReading(document, options.layersAs, notices);
  const usesByDefault = (layer: PsdLayer) => layer !== paper && reading.usesByDefault(layer);
  const describe = (layer: PsdLayer) => ({
    isGroup: layer.children !== undefined,
    visible: usesByDefault(layer),
    ...((layer.isClipped || (layer.blend && layer.blend !== BLENDS[NORMAL])) && { blends: true }),
  });
  const { offered, chosen, isExcluded } = offerLayers(file, document.layers, describe, options, notices);
  const facts = { layers: offered, layersAs };

  const isAsSaved = chosen.size === 0 && !options.onlyLayers;
  if (reading === AS_SHEET && isAsSaved && document.decodeMerged && needsMergedImage(document)) {
    return { images: [document.decodeMerged()], ...facts, notices: notices.sentences() };
  }
  if (paper && !isExcluded(paper) && !chosen.has(paper) && reading.usesByDefault(paper)) {
    notices.add(`The plain background layer ${quoted(paper.name)} was left out; the editor's Layers can switch it on.`);
  }
  const { views, clips } = reading.arrange((layer) => chosen.get(layer) ?? usesByDefault(layer));
  if (views.length === 0) throw new UserError(`${file} would have no frames; leave one of its layers switched on.`);
  // A layer that is a frame still makes one when it is excluded, so that the file keeps its number of frames.
  const drawn = views.map(
    ({ stateOf }): View => ({ stateOf: (layer) => (isExcluded(layer) ? undefined : stateOf(layer)) }),
  );
  const images = planDrawing(document, drawn, notices).map((steps, index) => {
    const image = flatten(steps, document);
    options.onProgress?.((index + 1) / views.length);
    return image;
  });
  const frames = views.map(({ name, duration }) => ({
    ...(name && { name }),
    ...(duration && { duration }),
    boxes: [],
    markers: [],
  }));
  return { images, ...(clips && { animated: { frames, clips } }), ...facts, notices: notices.sentences() };
}

/** `paper` is a background that is there only to draw on, and is left out unless the artist switches it on. */
function chooseReading(
  document: PsdDocument,
  wanted: LayersAs | undefined,
  notices: Notices,
): { reading: Reading; layersAs: LayersAs; paper?: PsdLayer } {
  const { stack, timeline } = document;
  const inkOf = inkMeasurer(document);
  const finder = new FrameFinder(inkOf);
  const background = backgroundOf(stack, inkOf);
  const above = stack.filter((layer) => layer !== background);
  const layersAs = wanted ?? (timeline || finder.holdFrames(above) ? 'frames' : 'sheet');
  const paper = background && isPaper(background, layersAs, inkOf) ? background : undefined;
  if (layersAs === 'sheet' || stack.length === 0) {
    const isInMergedImage = document.decodeMerged && needsMergedImage(document);
    return { reading: AS_SHEET, layersAs, paper: isInMergedImage ? undefined : paper };
  }
  const reading = timeline ? asTimeline(timeline, notices) : asLayerFrames(finder.animationsIn(above));
  return { reading, layersAs, paper };
}

/** Under a sheet, most flat colours could be the sky of a backdrop or the ground of a tile. */
function isPaper(background: PsdLayer, layersAs: LayersAs, inkOf: InkOf): boolean {
  const color = inkOf(background)?.onlyColor;
  if (color === undefined) return false;
  return layersAs === 'frames' || pixelToHex(color) === '#ffffff' || isScreenColor(pixelToHex(color));
}

/** The merged image has effects and adjustments in it, but its soft edges were mixed with white and are less exact. */
function needsMergedImage({ stack }: PsdDocument): boolean {
  const steps = allSteps(stepsFor(stack, ({ saved }) => (saved.visible ? saved : undefined)));
  return stack.length === 0 || steps.some(({ layer }) => layer.undrawn.length > 0);
}

/** Lists what each image draws. A small file can ask for a lot of work, so the work is measured before it starts. */
function planDrawing(document: PsdDocument, views: View[], notices: Notices): Step[][] {
  const { file, width, height, stack, layers } = document;
  checkFrameCount(file, views.length);
  if (layers.length * views.length > MAX_LAYERS_TIMES_FRAMES) {
    throw new UserError(`${file} has too many layers for its ${views.length} frames; split it.`);
  }
  const plans = views.map(({ stateOf }) => stepsFor(stack, stateOf));
  let [drawn, groupImages] = [0, 0];
  for (const step of plans.flatMap(allSteps)) {
    const { name, depth, undrawn } = step.layer;
    drawn += costOf(step, document);
    if (step.children) groupImages = Math.max(groupImages, depth + 1);
    for (const problem of undrawn) notices.addItem(problem, quoted(name));
  }
  checkDecodedSize(file, width, height, width * height * (views.length + groupImages));
  checkDrawnPixels(file, drawn);
  return plans;
}

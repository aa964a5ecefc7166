/** The light that follows the pointer over the stage, to show normal maps. */

import { create } from 'zustand';
import type { Point, Size } from '../../../shared/base/geometry.ts';
import { NORMAL_MAP } from '../../../shared/image/map-pixels.ts';
import { hasMaps } from '../../../shared/project/maps.ts';
import { findById } from '../../../shared/project/queries.ts';
import { drawPlacement } from '../../../shared/runtime/adapters/canvas/draw-placement.ts';
import { drawPlayer } from '../../../shared/runtime/adapters/canvas/index.ts';
import type { Layer, Player } from '../../../shared/runtime/index.ts';
import { artOf } from '../../core/art/art.ts';
import { imagesOf } from '../../core/art/fitted.ts';
import { partArtOf } from '../../core/art/part-art.ts';
import { originalOf } from '../../core/art/recolored.ts';
import { editor } from '../../core/document/editor.ts';
import { dressOf, setOnStage } from '../../core/playback/dress.ts';
import type { Preview } from '../../core/playback/preview.ts';
import { useView, view } from '../../core/view/view.ts';
import { mapCheckOf, useMapChecks } from '../maps/index.ts';
import { type Lamp, lampOnDrawing, shade } from './shade.ts';
import { stageCamera } from './stage-camera.ts';

/** Where the pointer last was on the stage's canvas. */
const useLight = create<{ place?: Point }>(() => ({}));

export const canLight = ({ project } = editor()) => hasMaps(project, NORMAL_MAP);
export const isLit = () => Boolean(view().isLit) && canLight();

export function moveLight({ x, y }: Point): void {
  if (isLit()) useLight.setState({ place: { x, y } });
}

/** Calls `redraw` when the light or a map has changed. Returns the functions that stop this. */
export const followLight = (redraw: () => void) => [
  useLight.subscribe(redraw),
  useMapChecks.subscribe(redraw),
  useView.subscribe((now, before) => now.isLit !== before.isLit && redraw()),
];

/** The picture of normals that goes with one of a preview's pages, as a bake would choose it. */
function normalsOf(shown: ImageBitmap, slot: string | null): ImageBitmap | undefined {
  const page = originalOf(shown);
  const { project, selection } = editor();
  const { setId, skinId } = selection;
  const part = dressOf(setOnStage())?.slots.find(({ name }) => name === slot)?.parts[0];
  const sheets = part?.sheets ?? [];
  for (const { source: sourceId } of sheets) {
    const index = part && partArtOf(part, findById(project.sources, sourceId))?.images.indexOf(page);
    if (index !== undefined && index >= 0)
      return mapCheckOf({ sourceId, setId, partId: part?.id }, NORMAL_MAP)?.images?.[index];
  }
  const source = project.sources.find((each) => artOf(each) && imagesOf(each)?.includes(page));
  if (!source) return undefined;
  const check =
    mapCheckOf({ sourceId: source.id, setId, skinId }, NORMAL_MAP) ?? mapCheckOf({ sourceId: source.id }, NORMAL_MAP);
  return check?.images?.[imagesOf(source)?.indexOf(page) ?? 0];
}

let scratch: OffscreenCanvasRenderingContext2D | undefined;

function scratchOf({ width, height }: Size): OffscreenCanvasRenderingContext2D {
  scratch ??= new OffscreenCanvas(1, 1).getContext('2d', {
    willReadFrequently: true,
  }) as OffscreenCanvasRenderingContext2D;
  if (scratch.canvas.width !== width || scratch.canvas.height !== height)
    Object.assign(scratch.canvas, { width, height });
  return scratch;
}

/** A layer's drawing under the lamp, `detail` times its size. The picture is reused by the next call. */
function litPicture(
  layer: Layer,
  { pages, pagesAsDrawn = pages }: Preview,
  lamp: Lamp,
  detail: number,
): OffscreenCanvas {
  const [width, height] = [Math.ceil(layer.width * detail), Math.ceil(layer.height * detail)];
  const context = scratchOf({ width, height });
  const read = (image: ImageBitmap) => {
    context.clearRect(0, 0, width, height);
    context.drawImage(
      image,
      layer.pageX,
      layer.pageY,
      layer.width,
      layer.height,
      0,
      0,
      layer.width * detail,
      layer.height * detail,
    );
    return context.getImageData(0, 0, width, height);
  };
  const [colors, normals] = [read(pages[layer.page]), normalsOf(pagesAsDrawn[layer.page], layer.slot)];
  const { x, y, z } = lampOnDrawing(lamp, layer);
  shade(colors.data, normals && read(normals).data, width, { x: x * detail, y: y * detail, z: z * detail });
  context.putImageData(colors, 0, 0);
  return context.canvas;
}

/** The light's height, as a share of the size of what the animation draws. */
const HEIGHT = 0.3;

/** Until the pointer has been on the stage, the light is at the top left. */
function lampFrom(pivot: Point, { bounds }: Preview): Lamp {
  const { place } = useLight.getState();
  const { zoom } = stageCamera.view;
  const { x, y } = place ? { x: (place.x - pivot.x) / zoom, y: (place.y - pivot.y) / zoom } : bounds;
  return { x, y, z: HEIGHT * Math.sqrt(bounds.width * bounds.height) };
}

/** Draws a player with its pivot at a place on the stage's canvas, under the light if that is on. */
export function drawOnStage(context: CanvasRenderingContext2D, player: Player, preview: Preview, pivot: Point): void {
  const { zoom } = stageCamera.view;
  if (!isLit() || !player.visible) {
    drawPlayer(context, player, preview.pages, pivot.x, pivot.y, zoom);
    return;
  }
  const lamp = lampFrom(pivot, preview);
  // Art that is shrunk is lit at the size that it is shown.
  const detail = Math.min(1, zoom * devicePixelRatio);
  for (let index = 0; index < player.layerCount; index++) {
    const layer = player.layer(index);
    if (layer.width === 0) continue;
    const picture = litPicture(layer, preview, lamp, detail);
    const lengths = (['x', 'y', 'width', 'height', 'originX', 'originY'] as const).map((key) => [
      key,
      layer[key] * detail,
    ]);
    drawPlacement(
      context,
      { ...layer, ...Object.fromEntries(lengths), pageX: 0, pageY: 0 },
      picture,
      pivot.x,
      pivot.y,
      zoom / detail,
    );
  }
}

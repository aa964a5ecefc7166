import { type MouseEvent, useEffect, useMemo, useRef } from 'react';
import { containsPoint, type Point, type Rect, type Size } from '../../../../shared/base/geometry.ts';
import { basename } from '../../../../shared/base/path.ts';
import { plural } from '../../../../shared/base/wording.ts';
import type { PlannedSource } from '../../../../shared/import/plan/plan.ts';
import { clipped, fillChecker, outlineAll } from '../../../ui/canvas/draw.ts';
import { drawPicture } from '../../../ui/canvas/pictures.ts';
import { attempt } from '../../../ui/notices.ts';
import { useColors } from '../../../ui/theme.ts';
import { type Folding, foldSheet } from './fold-sheet.ts';
import type { Pictures } from './pictures.ts';

const ROOM: Size = { width: 328, height: 168 };
const CHECKER_SIDE = 8;
/** Cells narrower than this get faint outlines, or those would hide the art. */
const SMALL_CELL = 24;

function paintSheet(canvas: HTMLCanvasElement, image: ImageBitmap, cells: Rect[], folding: Folding, color: string) {
  const { scale, pieces } = folding;
  canvas.width = Math.round(ROOM.width * devicePixelRatio);
  canvas.height = Math.round(ROOM.height * devicePixelRatio);
  const context = canvas.getContext('2d');
  if (!context) return;
  context.scale(devicePixelRatio, devicePixelRatio);
  for (const { area, place } of pieces) {
    const placed = ({ x, y, width, height }: Rect) => ({
      x: place.x + (x - area.x) * scale,
      y: place.y + (y - area.y) * scale,
      width: width * scale,
      height: height * scale,
    });
    clipped(context, place, () => {
      fillChecker(context, place, { ...place, zoom: scale }, CHECKER_SIDE);
      drawPicture(context, image, placed({ x: 0, y: 0, width: image.width, height: image.height }));
      context.globalAlpha = cells[0] && cells[0].width * scale < SMALL_CELL ? 0.3 : 1;
      outlineAll(context, cells.map(placed), color);
    });
  }
}

interface SheetPictureProps {
  source: PlannedSource;
  pictures: Pictures;
  /** Called with the pixel that is clicked. */
  onPick?(point: Point): unknown;
}

/** A sheet with its cells outlined, or the first frame of other art. */
export function SheetPicture({ source, pictures, onPick }: SheetPictureProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const color = useColors((colors) => colors.accentInk);
  const { cells, folding } = useMemo(() => {
    const cells = source.sheet ? source.cutouts : [];
    return { cells, folding: foldSheet({ width: source.size[0], height: source.size[1] }, cells, ROOM) };
  }, [source]);

  useEffect(() => {
    let isWanted = true;
    void pictures.load(source.link).then(([image]) => {
      if (isWanted && image && canvas.current) paintSheet(canvas.current, image, cells, folding, color);
    });
    return () => {
      isWanted = false;
    };
  }, [source, pictures, cells, folding, color]);

  function pick({ nativeEvent: { offsetX: x, offsetY: y } }: MouseEvent) {
    const { area, place } = folding.pieces.find(({ place }) => containsPoint(place, { x, y })) ?? {};
    if (!area || !place) return;
    const inPixels = (length: number) => Math.floor(length / folding.scale);
    void attempt(() => onPick?.({ x: area.x + inPixels(x - place.x), y: area.y + inPixels(y - place.y) }));
  }

  return (
    <canvas
      ref={canvas}
      className="import-sheet"
      style={ROOM}
      role="img"
      aria-label={`${basename(source.link.path)}, with ${plural(source.cutouts.length, 'sprite')}`}
      title={onPick && 'Click the colour to make transparent'}
      data-picks={onPick !== undefined}
      onClick={pick}
    />
  );
}

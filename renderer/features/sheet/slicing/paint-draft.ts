import type { Rect } from '../../../../shared/base/geometry.ts';
import type { EnclosedArea } from '../../../../shared/slice/key/areas.ts';
import { faded, fill, fillAll, outline, outlineAll, sharpRect, tiled } from '../../../ui/canvas/draw.ts';
import { paintGrips } from '../../../ui/canvas/grips.ts';
import { colors } from '../../../ui/theme.ts';
import { sheetCamera } from '../layout/sheet-camera.ts';
import { chosenCells } from './by-hand.ts';
import { chosenArea, isCleared, placed } from './enclosed-areas.ts';
import { slicingDraft } from './slicing.ts';

/** They are drawn on the art, so they are the same in both themes. */
export const AREA_COLORS = { kept: '#ff2fa8', cleared: '#00b7ff' };

/** More rings than this would hide the art, so the areas are hatched instead. */
const MOST_RINGS = 40;

/** Diagonal stripes, since a flat tint would pass for a colour of the art. */
function hatching(context: CanvasRenderingContext2D, color: string): CanvasPattern {
  return tiled(context, `hatching ${color}`, 6, sheetCamera.view, (tile, pixels) => {
    tile.fillStyle = color;
    for (let y = 0; y < pixels; y++) for (const x of [-y, pixels - y]) tile.fillRect(x, y, pixels / 3, 1);
  });
}

/** Marks each enclosed area, in one colour if it is kept and in another if it is transparent. */
export function paintEnclosedAreas(context: CanvasRenderingContext2D): void {
  const draft = slicingDraft();
  if (!draft?.enclosed) return;
  const { areas } = draft.enclosed;
  const ringOf = (area: EnclosedArea, gap: number) => {
    const { x, y, width, height } = sheetCamera.toCanvas(placed(area));
    return { x: x - gap, y: y - gap, width: width + 2 * gap, height: height + 2 * gap };
  };
  for (const [state, color] of Object.entries(AREA_COLORS)) {
    const marked = areas.filter((area) => isCleared(draft, area) === (state === 'cleared'));
    if (areas.length <= MOST_RINGS)
      outlineAll(
        context,
        marked.map((area) => ringOf(area, 3)),
        color,
      );
    else {
      const runs = marked.flatMap((area) => area.runs.map((run) => sheetCamera.toCanvas(placed(area, run))));
      fillAll(context, runs, hatching(context, color));
    }
  }
  const chosen = chosenArea();
  if (!chosen) return;
  outline(context, ringOf(chosen, 8), '#000', 5);
  outline(context, ringOf(chosen, 7), AREA_COLORS[isCleared(draft, chosen) ? 'cleared' : 'kept'], 3);
}

/** Dims what the draft would leave out, and outlines what it would keep. `frames` are its cells on the canvas. */
export function paintDraft(context: CanvasRenderingContext2D, sheet: Rect, frames: Rect[]): void {
  const { canvas, accentInk, blue } = colors();
  faded(context, 0.55, () => fill(context, sheetCamera.toCanvas(sheet), canvas));
  for (const frame of frames) context.clearRect(...sharpRect(frame));
  outlineAll(
    context,
    frames.filter(({ width }) => width > 4),
    accentInk,
  );
  paintEnclosedAreas(context);
  const chosen = chosenCells().map((cell) => sheetCamera.toCanvas(cell));
  for (const area of chosen) {
    faded(context, 0.2, () => fill(context, area, blue));
    outline(context, area, blue, 2);
  }
  if (chosen.length === 1) paintGrips(context, chosen[0]);
}

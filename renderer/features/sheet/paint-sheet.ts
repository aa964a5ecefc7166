import { overlapArea, type Rect, rectBetween, type Size, unionOf } from '../../../shared/base/geometry.ts';
import { editor } from '../../core/document/editor.ts';
import { currentPoses } from '../../core/document/poses.ts';
import { playhead, poseOnStage } from '../../core/playback/playhead.ts';
import { faded, fill, fillAll, fillChecker, label, outline, outlineAll, textWidth } from '../../ui/canvas/draw.ts';
import { drawPicture } from '../../ui/canvas/pictures.ts';
import type { Painter } from '../../ui/canvas/scene.ts';
import { colors } from '../../ui/theme.ts';
import { imagePlaces, sheetCamera, sheetImages, sheetSprite, sheetSprites } from './layout/sheet-camera.ts';
import { useSheetPointing } from './picking.ts';
import { paintDraft, paintEnclosedAreas } from './slicing/paint-draft.ts';
import { slicingDraft } from './slicing/slicing.ts';

type Context = CanvasRenderingContext2D;

/** Cells smaller than this on screen get no number, and those under `SMALLEST_OUTLINED` no border. */
const SMALLEST_NUMBERED = 22;
const SMALLEST_OUTLINED = 4;

export const paintArt: Painter = (context, size) => {
  const images = slicingDraft()?.pictures ?? sheetImages() ?? [];
  const whole = unionOf(imagePlaces());
  if (whole) fillChecker(context, sheetCamera.toCanvas(whole), sheetCamera.view, 8);
  imagePlaces().forEach((place, index) => {
    const area = sheetCamera.toCanvas(place);
    if (images[index] && overlapArea(area, { x: 0, y: 0, ...size }) > 0) drawPicture(context, images[index], area);
  });
};

/** A cell on the canvas, one pixel larger so that neighbours share a border. */
function frameOf(cell: Rect): Rect {
  const { x, y, width, height } = sheetCamera.toCanvas(cell);
  return { x, y, width: width + 1, height: height + 1 };
}

function visibleFrames(cells: readonly Rect[], size: Size): Rect[] {
  return cells.map(frameOf).filter((frame) => overlapArea(frame, { x: 0, y: 0, ...size }) > 0);
}

function paintNumber(context: Context, frame: Rect, text: string, background: string, color: string): void {
  if (Math.min(frame.width, frame.height) < SMALLEST_NUMBERED) return;
  const width = Math.min(frame.width, Math.max(14, textWidth(context, text, true) + 6));
  fill(context, { ...frame, width, height: 14 }, background);
  label(context, text, frame.x + width / 2, frame.y + 7, { color, align: 'center', bold: true });
}

/** Each sprite's places in a list, counted from 1: "3", or "1, 5" for one that is shown twice. */
function numbering(ids: readonly (string | undefined)[]): Map<string | undefined, string> {
  const numbers = new Map<string | undefined, string>();
  ids.forEach((id, index) => {
    const earlier = numbers.get(id);
    numbers.set(
      id,
      !earlier ? `${index + 1}` : /^\d+$/.test(earlier) ? `${earlier}, ${index + 1}` : earlier.replace(/…?$/, '…'),
    );
  });
  return numbers;
}

export const paintCells: Painter = (context, size) => {
  const draft = slicingDraft();
  const [sheet] = imagePlaces();
  if (draft?.slicing && sheet) return paintDraft(context, sheet, visibleFrames(draft.cut?.cells ?? [], size));

  const frames = visibleFrames(sheetSprites(), size).filter(({ width }) => width > SMALLEST_OUTLINED);
  outlineAll(context, frames, colors().lineStrong);
  paintEnclosedAreas(context);
};

/** The sprites to number: the picked ones in the order of picking, or else the current animation's. */
export function numberedSprites(state = editor()): (string | undefined)[] {
  const picked = state.selection.spriteIds;
  return picked.length > 0 ? picked : currentPoses(state).map(({ sprite }) => sprite);
}

export const paintNumbers: Painter = (context) => {
  if (slicingDraft()) return;
  const { accent, onAccent, blue, onBlue } = colors();
  const [color, ink] = editor().selection.spriteIds.length > 0 ? [accent, onAccent] : [blue, onBlue];
  const numbered = [...numbering(numberedSprites())].flatMap(([id, number]) => {
    const sprite = sheetSprite(id);
    return sprite ? { frame: frameOf(sprite), number } : [];
  });
  const frames = numbered.map(({ frame }) => frame);
  faded(context, 0.16, () => fillAll(context, frames, color));
  outlineAll(context, frames, color);
  for (const { frame, number } of numbered) paintNumber(context, frame, number, color, ink);
};

export const paintPointing: Painter = (context) => {
  if (slicingDraft()) return;
  const { accent, onAccent, text, blue } = colors();
  const { hoveredId, cursorId, marquee } = useSheetPointing.getState();
  const withSprite = (id: string | undefined, paint: (frame: Rect) => void) => {
    const sprite = sheetSprite(id);
    if (sprite) paint(frameOf(sprite));
  };

  const { shown } = playhead;
  if (shown && editor().selection.spriteIds.length === 0) {
    withSprite(poseOnStage()?.sprite, (frame) => {
      outline(context, frame, accent, 2);
      paintNumber(context, frame, String(shown.player.frame + 1), accent, onAccent);
    });
  }
  withSprite(hoveredId, (frame) => outline(context, frame, text));
  withSprite(cursorId, (frame) => outline(context, frame, text, 2));
  if (marquee) {
    const area = sheetCamera.toCanvas(rectBetween(...marquee));
    faded(context, 0.15, () => fill(context, area, blue));
    outline(context, area, blue);
  }
};

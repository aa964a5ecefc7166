/** Cutting cells by hand, within a slicing draft. */

import { create } from 'zustand';
import { containsPoint, type Point, type Rect, rectBetween, unionOf } from '../../../../shared/base/geometry.ts';
import { clamp } from '../../../../shared/base/math.ts';
import { proposeIslands } from '../../../../shared/import/sheet.ts';
import { pixels } from '../../../core/worker/client.ts';
import { gripAt, gripCursor, moveSide } from '../../../ui/canvas/grips.ts';
import type { Hover } from '../../../ui/canvas/scene.ts';
import type { Drag, Pointer } from '../../../ui/drag.ts';
import { attempt } from '../../../ui/notices.ts';
import { sheetCamera } from '../layout/sheet-camera.ts';
import { changeDraft, type HandCell, linkOf, remember, type SlicingDraft, slicingDraft } from './slicing.ts';

export const useHandCutting = create<{ chosen: HandCell[] }>(() => ({ chosen: [] }));

export const isCuttingByHand = () => slicingDraft()?.slicing?.by === 'hand';
export const handCells = () => (isCuttingByHand() ? (slicingDraft()?.cut?.cells ?? []) : []);
export const chosenCells = () => useHandCutting.getState().chosen.filter((cell) => handCells().includes(cell));

function show(cells: HandCell[], chosen: HandCell[]): void {
  changeDraft({ cut: { cells, leavesArtOut: false } });
  useHandCutting.setState({ chosen });
}

/** Makes an undo step of the change from `before` to the cells that are showing. */
function commit(before: SlicingDraft | undefined): void {
  if (before) remember(before);
  changeDraft({ handWork: handCells() });
}

/** Clamps a cell to the sheet, keeping it at least one pixel wide and high. */
function fitted(cell: HandCell): HandCell {
  const { width: right = 1, height: bottom = 1 } = slicingDraft()?.pictures?.[0] ?? {};
  const [x, y] = [clamp(cell.x, 0, right - 1), clamp(cell.y, 0, bottom - 1)];
  return {
    ...cell,
    x,
    y,
    width: clamp(cell.x + cell.width - x, 1, right - x),
    height: clamp(cell.y + cell.height - y, 1, bottom - y),
  };
}

/** Replaces `removed` with `added` as one undo step, and chooses the added cells. */
export function replaceCells(removed: HandCell[], added: HandCell[]): void {
  const cells = added.map(fitted);
  const before = slicingDraft();
  show([...handCells().filter((cell) => !removed.includes(cell)), ...cells], cells);
  commit(before);
}

export function mergeChosen(): void {
  const chosen = chosenCells();
  replaceCells(chosen, [{ ...chosen[0], ...unionOf(chosen) }]);
}

/** Splits each chosen cell in half: side by side for `x`, one above the other for `y`. */
export function splitChosen(along: 'x' | 'y'): void {
  const extent = along === 'x' ? 'width' : 'height';
  const halves = ({ succeeds: _, ...cell }: HandCell) => {
    const half = cell[extent] >> 1;
    return half === 0
      ? [cell]
      : [
          { ...cell, [extent]: half },
          { ...cell, [along]: cell[along] + half, [extent]: cell[extent] - half },
        ];
  };
  replaceCells(chosenCells(), chosenCells().flatMap(halves));
}

/** Shrinks each chosen cell to its visible pixels, and removes empty ones. */
export async function shrinkChosen(): Promise<void> {
  const chosen = chosenCells();
  const inks = await pixels.inkBounds(linkOf(slicingDraft() as SlicingDraft), chosen);
  replaceCells(
    chosen,
    chosen.flatMap((cell, index) => (inks[index] ? { ...cell, ...inks[index] } : [])),
  );
}

export function chooseNeighbour(by: 1 | -1, adds: boolean): void {
  const cells = handCells();
  const chosen = chosenCells();
  const next = cells.at((cells.indexOf(chosen[chosen.length - 1]) + by) % cells.length);
  if (!next) return;
  useHandCutting.setState({ chosen: [...new Set([...(adds ? chosen : []), next])] });
  sheetCamera.reveal(next);
}

async function boxDrawingAt(draft: SlicingDraft, { x, y }: Point): Promise<void> {
  const sheet = draft.pictures?.[0];
  const isOnSheet = sheet && containsPoint({ x: 0, y: 0, width: sheet.width, height: sheet.height }, { x, y });
  const island =
    isOnSheet &&
    (await pixels.islandAt(
      linkOf(draft),
      { x: Math.floor(x), y: Math.floor(y) },
      proposeIslands(draft.proposals).merge,
    ));
  if (island) replaceCells([], [island]);
  else useHandCutting.setState({ chosen: [] });
}

function corner(pointer: Pointer): Point {
  const { x, y } = sheetCamera.toArt(pointer);
  return { x: Math.round(x), y: Math.round(y) };
}

/** A drag that replaces `taken` with whatever `cellsAt` gives for how far the pointer has gone. */
function cellDrag(press: Pointer, taken: HandCell[], cellsAt: (by: Point) => HandCell[], rest: Drag): Drag {
  const [draft, before, chosen, from] = [slicingDraft(), handCells(), chosenCells(), corner(press)];
  const others = before.filter((cell) => !taken.includes(cell));
  return {
    ...rest,
    move(pointer) {
      const to = corner(pointer);
      const cells = cellsAt({ x: to.x - from.x, y: to.y - from.y }).map(fitted);
      show([...others, ...cells], cells);
    },
    drop: () => commit(draft),
    cancel: () => show(before, chosen),
  };
}

/** What a press would do: resize the chosen cell, choose or move a cell, draw a new one, or box a drawing. */
export function handOfferAt(draft: SlicingDraft, pointer: Pointer): Hover & { drag: Drag } {
  const chosen = chosenCells();
  const grip = chosen.length === 1 && gripAt(sheetCamera.toCanvas(chosen[0]), pointer);
  if (grip) {
    const [cell] = chosen;
    const resized = (by: Point) => {
      const [[x, width], [y, height]] = [
        moveSide(cell.x, cell.width, grip.x, by.x),
        moveSide(cell.y, cell.height, grip.y, by.y),
      ];
      return [{ ...cell, x, y, width, height }];
    };
    const cursor = gripCursor(grip);
    return { cursor, hint: 'Drag to resize the cell.', drag: cellDrag(pointer, chosen, resized, { cursor }) };
  }

  const place = sheetCamera.toArt(pointer);
  const [under] = handCells()
    .filter((cell) => containsPoint(cell, place))
    .sort((a, b) => a.width * a.height - b.width * b.height);
  if (under) {
    const taken = chosen.includes(under) ? chosen : [under];
    const click = ({ shift, mod }: Pointer) => {
      const others = shift || mod ? chosen.filter((cell) => cell !== under) : [];
      useHandCutting.setState({ chosen: (shift || mod) && chosen.includes(under) ? others : [...others, under] });
    };
    const moved = (by: Point) => taken.map((cell) => ({ ...cell, x: cell.x + by.x, y: cell.y + by.y }));
    return {
      cursor: 'move',
      hint: 'Click to choose the cell, with Shift to choose more. Drag to move it.',
      drag: cellDrag(pointer, taken, moved, { cursor: 'move', click }),
    };
  }

  const from = corner(pointer);
  const drawn = (by: Point): Rect[] => [rectBetween(from, { x: from.x + by.x, y: from.y + by.y })];
  const click = () => attempt(() => boxDrawingAt(draft, place));
  return {
    cursor: 'crosshair',
    hint: 'Click a drawing to box it, or drag to draw a cell.',
    drag: cellDrag(pointer, [], drawn, { cursor: 'crosshair', click }),
  };
}

/** Puts drawings that were inserted into a sheet into the animations that show their neighbours. */

import { isEqual } from '../../base/equality.ts';
import { insertSprites } from '../../project/edits/frames.ts';
import { replaceSprite } from '../../project/edits/poses.ts';
import { getById, spriteIdsIn } from '../../project/queries.ts';
import type { Animation, Project, Source } from '../../project/schema.ts';
import { groupIntoLines, withBlanks } from '../../slice/cut/lines.ts';
import type { Revision } from '../revision.ts';

/** New sprites that lie in a row or column, between two old ones or at an end. */
interface Run {
  before?: string;
  added: string[];
  after?: string;
  /** `added`, with undefined for each blank cell from `before` to `after`. */
  cells: (string | undefined)[];
  /** The line's old sprites. */
  line: string[];
}

function runsIn(cells: (string | undefined)[], oldIds: ReadonlySet<string>): Run[] {
  const line = cells.flatMap((id) => (id && oldIds.has(id) ? id : []));
  const runs: Run[] = [{ added: [], cells: [], line }];
  for (const id of cells) {
    const run = runs[runs.length - 1];
    if (id && oldIds.has(id)) {
      run.after = id;
      runs.push({ before: id, added: [], cells: [], line });
    } else {
      run.cells.push(id);
      if (id) run.added.push(id);
    }
  }
  return runs.filter(({ added }) => added.length > 0);
}

/**
 * An animation may run on from one row to the next, so the whole sheet counts as one more line. It does not if the old
 * sprites are a single row or column: another one beside that is a new animation.
 */
function runsOf({ sprites, size, slicing }: Source, oldIds: ReadonlySet<string>): Run[] {
  const live = sprites.filter(({ retired }) => !retired);
  const [rows, columns] = (['row', 'column'] as const).map((way) => groupIntoLines(live, way));
  const isWrapped = [rows, columns].every(
    (lines) => lines.filter((line) => line.some(({ id }) => oldIds.has(id))).length > 1,
  );
  return [...rows, ...columns, ...(isWrapped ? [rows.flat()] : [])].flatMap((line) =>
    runsIn(
      withBlanks(line, size, slicing).map((sprite) => sprite?.id),
      oldIds,
    ),
  );
}

const spritesFacing = ({ frames }: Animation, facing: number) => frames.map(({ poses }) => poses[facing].sprite);

/** Whether each facing shows exactly the old sprites of a line that has gained some, in order. Empty frames aside. */
function showsWholeLines(animation: Animation, runs: Run[]): boolean {
  return animation.frames[0].poses.every((_, facing) => {
    const shown = spritesFacing(animation, facing).filter(Boolean);
    return runs.some(({ line }) => isEqual(line, shown));
  });
}

/** Gives empty frames the drawings that were made in their blank cells. Returns those frames' ids. */
function fillBlanks(project: Project, animation: Animation, runs: Run[]): string[] {
  return animation.frames[0].poses.flatMap((_, facing) => {
    const shown = spritesFacing(animation, facing);
    return runs.flatMap(({ before, cells, after }) => {
      const start = shown.indexOf(before) + 1;
      const wanted = [before, ...cells.map(() => undefined), after];
      if (!before || !after || !wanted.every((id, at) => shown[start - 1 + at] === id)) return [];
      return cells.flatMap((id, at) => {
        const frame = animation.frames[start + at];
        if (id) replaceSprite(project, frame.poses[facing], id);
        return id ? frame.id : [];
      });
    });
  });
}

/**
 * What belongs before the frame `index`, in one facing. A run at an end needs the animation to show its whole line. Among
 * empty frames, a run comes after as many as it has blank cells before it.
 */
function addedAt(animation: Animation, index: number, facing: number, runs: Run[]): string[] {
  const shown = spritesFacing(animation, facing);
  const previous = shown.slice(0, index).findLastIndex(Boolean);
  const next = shown.findIndex((id, at) => id && at >= index);
  const empties = (next < 0 ? shown.length : next) - previous - 1;
  const belongs = ({ before, after, cells, line }: Run) => {
    if (before !== shown[previous] || after !== shown[next]) return false;
    if (index - previous - 1 !== (before ? Math.min(empties, cells.findIndex(Boolean)) : empties)) return false;
    return Boolean(before && after) || (line.length > 1 && line.every((id) => shown.includes(id)));
  };
  return runs.find(belongs)?.added ?? [];
}

/** Returns the new frames' ids. A facing with no new drawing there repeats its neighbouring one. */
function insertRuns(animation: Animation, runs: Run[]): string[] {
  const ids: string[] = [];
  for (let index = animation.frames.length; index >= 0; index--) {
    const { poses } = animation.frames[Math.max(0, index - 1)];
    const added = poses.map((_, facing) => addedAt(animation, index, facing, runs));
    const count = Math.max(...added.map(({ length }) => length));
    if (count === 0) continue;
    ids.push(...insertSprites(animation, Array(count).fill(undefined), index));
    animation.frames.slice(index, index + count).forEach((frame, nth) => {
      frame.poses.forEach((pose, facing) => {
        const { sprite, offset, flipX, flipY, layerOrder } = poses[facing];
        Object.assign(pose, { sprite: added[facing][nth] ?? sprite, offset: [...offset], flipX, flipY });
        if (layerOrder) pose.layerOrder = [...layerOrder];
      });
    });
  }
  return ids;
}

export interface Insertion {
  animationId: string;
  name: string;
  /** The new frames' indices. */
  indices: number[];
  /** Whether the animation was a whole row, column or sheet, and so gains them by default. */
  isWhole: boolean;
}

/**
 * Inserts a sheet's new sprites into each animation that `isWanted`, where it has a place for them. Call it after
 * applying the revision that added them. A file with its own frames says itself where they go.
 */
export function insertNewDrawings(
  project: Project,
  sourceId: string,
  { animated, matches }: Revision,
  isWanted = (_animationId: string, isWhole: boolean) => isWhole,
): Insertion[] {
  if (animated) return [];
  const runs = runsOf(getById(project.sources, sourceId), new Set(matches.map(({ spriteId }) => spriteId)));
  return project.animations.flatMap((animation) => {
    const shown = spriteIdsIn([animation]);
    const near = runs.filter(({ before, after }) => shown.has(before ?? after ?? ''));
    if (near.length === 0) return [];
    const isWhole = showsWholeLines(animation, near);
    const ids = isWanted(animation.id, isWhole)
      ? [...fillBlanks(project, animation, near), ...insertRuns(animation, near)]
      : [];
    const indices = animation.frames.flatMap(({ id }, index) => (ids.includes(id) ? index : []));
    return indices.length > 0 ? { animationId: animation.id, name: animation.name, indices, isWhole } : [];
  });
}

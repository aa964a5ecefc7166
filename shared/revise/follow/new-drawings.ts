/** Puts drawings that were inserted into a sheet into the animations that show their neighbours. */

import { isEqual } from '../../base/equality.ts';
import { insertSprites } from '../../project/edits/frames.ts';
import { getById, spriteIdsIn } from '../../project/queries.ts';
import type { Animation, Project, Source } from '../../project/schema.ts';
import { groupIntoLines } from '../../slice/cut/lines.ts';
import type { Revision } from '../revision.ts';

/** New sprites that lie in a row or column, between two old ones or at an end. */
interface Run {
  before?: string;
  added: string[];
  after?: string;
  /** The line's old sprites. */
  line: string[];
}

function runsIn(ids: string[], oldIds: ReadonlySet<string>): Run[] {
  const line = ids.filter((id) => oldIds.has(id));
  const runs: Run[] = [{ added: [], line }];
  for (const id of ids) {
    const run = runs[runs.length - 1];
    if (oldIds.has(id)) {
      run.after = id;
      runs.push({ before: id, added: [], line });
    } else run.added.push(id);
  }
  return runs.filter(({ added }) => added.length > 0);
}

/**
 * An animation may run on from one row to the next, so the whole sheet counts as one more line. It does not if the old
 * sprites are a single row or column: another one beside that is a new animation.
 */
function runsOf({ sprites }: Source, oldIds: ReadonlySet<string>): Run[] {
  const live = sprites.filter(({ retired }) => !retired);
  const [rows, columns] = (['row', 'column'] as const).map((way) =>
    groupIntoLines(live, way).map((line) => line.map(({ id }) => id)),
  );
  const isWrapped = [rows, columns].every(
    (lines) => lines.filter((ids) => ids.some((id) => oldIds.has(id))).length > 1,
  );
  return [...rows, ...columns, ...(isWrapped ? [rows.flat()] : [])].flatMap((ids) => runsIn(ids, oldIds));
}

/** Whether each facing shows exactly the old sprites of a line that has gained some, in order. */
function showsWholeLines({ frames }: Animation, runs: Run[]): boolean {
  return frames[0].poses.every((_, facing) => {
    const shown = frames.map(({ poses }) => poses[facing].sprite);
    return runs.some(({ line }) => isEqual(line, shown));
  });
}

/** What belongs before the frame `index`, in one facing. A run at an end needs the animation to show its whole line. */
function addedAt({ frames }: Animation, index: number, facing: number, runs: Run[]): string[] {
  const shown = frames.map(({ poses }) => poses[facing].sprite);
  const belongs = ({ before, after, line }: Run) => {
    if (before !== shown[index - 1] || after !== shown[index]) return false;
    const isAtEnd = index === 0 || index === frames.length;
    return isAtEnd ? line.length > 1 && line.every((id) => shown.includes(id)) : Boolean(before && after);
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
        const { sprite, offset, flipX, flipY } = poses[facing];
        Object.assign(pose, { sprite: added[facing][nth] ?? sprite, offset: [...offset], flipX, flipY });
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
    const ids = isWanted(animation.id, isWhole) ? insertRuns(animation, near) : [];
    const indices = animation.frames.flatMap(({ id }, index) => (ids.includes(id) ? index : []));
    return indices.length > 0 ? { animationId: animation.id, name: animation.name, indices, isWhole } : [];
  });
}

/** Puts drawings that were inserted into a sheet into the animations that show their neighbours. */

import { insertSprites } from '../../../shared/project/edits/frames.ts';
import { getById, spriteIdsIn } from '../../../shared/project/queries.ts';
import type { Animation, Project, Source } from '../../../shared/project/schema.ts';
import { groupIntoLines } from '../../../shared/slice/cut/lines.ts';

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

/** An animation may also run on from one row to the next, so the whole sheet counts as one more line. */
function runsOf({ sprites }: Source, oldIds: ReadonlySet<string>): Run[] {
  const live = sprites.filter(({ retired }) => !retired);
  const rows = groupIntoLines(live, 'row');
  return [...rows, ...groupIntoLines(live, 'column'), rows.flat()].flatMap((line) =>
    runsIn(
      line.map(({ id }) => id),
      oldIds,
    ),
  );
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
}

/**
 * Inserts the sheet's sprites that are not among `oldIds` into each animation that `isWanted`, where it has a place for
 * them. Call it after accepting the revision that added them.
 */
export function insertNewDrawings(
  project: Project,
  sourceId: string,
  oldIds: ReadonlySet<string>,
  isWanted: (animationId: string) => boolean,
): Insertion[] {
  const runs = runsOf(getById(project.sources, sourceId), oldIds);
  return project.animations.flatMap((animation) => {
    const shown = spriteIdsIn([animation]);
    const near = runs.filter(({ before, after }) => shown.has(before ?? after ?? ''));
    const ids = near.length > 0 && isWanted(animation.id) ? insertRuns(animation, near) : [];
    const indices = animation.frames.flatMap(({ id }, index) => (ids.includes(id) ? index : []));
    return indices.length > 0 ? { animationId: animation.id, name: animation.name, indices } : [];
  });
}

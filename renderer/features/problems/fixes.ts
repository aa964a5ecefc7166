/** One-click fixes. Each takes several problems of one check, and is one undo step. */

import { type AlignBy, applyAlignment } from '../../../shared/check/alignment/align.ts';
import { setDismissed } from '../../../shared/check/dismissals.ts';
import type { Place, Problem } from '../../../shared/check/problem.ts';
import { fillGap } from '../../../shared/check/warnings/gaps.ts';
import { lengthenFrames } from '../../../shared/check/warnings/short-frames.ts';
import { playOnce, setAnimationOption } from '../../../shared/project/edits/animations.ts';
import { listEffects } from '../../../shared/project/edits/between-sets.ts';
import { addEntries, addSet, setNextEntry } from '../../../shared/project/edits/sets.ts';
import { unlistedEffectIds } from '../../../shared/project/effects.ts';
import { findById, getById, setsUsing } from '../../../shared/project/queries.ts';
import type { Animation, Project } from '../../../shared/project/schema.ts';
import { isEndless } from '../../../shared/project/timing.ts';
import { readArtOf } from '../../core/art/catch-up.ts';
import { edit, editor, isSameWork, select } from '../../core/document/editor.ts';
import { pixels, updateFor } from '../../core/worker/client.ts';
import { asJob } from '../../core/worker/jobs.ts';
import { notify } from '../../ui/notices.ts';
import { startSlicing } from '../sheet/index.ts';
import { locateSound } from '../sounds/index.ts';
import { artFaults, checkNow } from './checking.ts';

export interface Fix {
  label: string;
  run(problems: Problem[]): unknown;
}

function editAndCheck(...step: Parameters<typeof edit>): void {
  edit(...step);
  checkNow();
}

/** Does nothing if the project changes meanwhile. */
export async function align(places: Place[], by: AlignBy): Promise<void> {
  const before = editor().project;
  await readArtOf(places.flatMap((place) => animationOf(place) ?? []));
  const { project } = editor();
  if (!isSameWork(project, before)) return;
  const plans = await asJob('Aligning', () => pixels.planAlignment(updateFor(project), places, by, artFaults()));
  if (editor().project !== project) return;
  if (plans.every(({ size }) => size === 0)) notify(`Aligning by ${by} moves nothing here.`);
  editAndCheck(`align by ${by}`, (draft) => {
    for (const [index, plan] of plans.entries()) applyAlignment(draft, places[index], plan);
  });
}

const animationOf = ({ animationId }: Place) => findById(editor().project.animations, animationId);

/** The list lags slightly behind the project, so a problem whose animation has been deleted is skipped. */
const editing = (
  label: string,
  change: (project: Project, animation: Animation, problem: Problem) => unknown,
): Fix => ({
  label,
  run: (problems) =>
    editAndCheck(label.toLowerCase(), (project) => {
      for (const problem of problems) {
        const animation = findById(project.animations, problem.animationId);
        if (animation) change(project, animation, problem);
      }
    }),
});

const aligning = (by: AlignBy): Fix => ({ label: `Align by ${by}`, run: (problems) => align(problems, by) });

const ALIGN_LOOP: Fix = {
  label: 'Align its frames',
  run: (problems) =>
    align(
      problems.map((problem) => ({ ...problem, frameIds: animationOf(problem)?.frames.map(({ id }) => id) })),
      'overlap',
    ),
};
const PLAY_ONCE = editing('Play once', (_, animation) => setAnimationOption(animation, 'repeat', 1));
const UNCHAIN = editing('Remove the chain', (project, _, { setId = '', entryId = '' }) =>
  setNextEntry(getById(project.sets, setId), entryId, undefined),
);
const ADD_TO_SET = editing('Add to the set', (project, { id, name }) => {
  if (setsUsing(project, id).length > 0) return;
  addEntries(project, editor().selection.setId ?? project.sets[0]?.id ?? addSet(project, name), [id]);
});

const ADD_EFFECT = editing('Add to the set', (project, _, { setId = '' }) => listEffects(project, setId));

function isMissingEffect({ check, setId, animationId = '' }: Problem): boolean {
  const { project } = editor();
  const set = findById(project.sets, setId);
  return check === 'error' && set !== undefined && unlistedEffectIds(project, set).includes(animationId);
}

const SLICE_AGAIN: Fix = {
  label: 'Slice again…',
  run([{ sourceId }]) {
    select({ sourceId });
    return startSlicing();
  },
};

const LOCATE_SOUND: Fix = { label: 'Locate…', run: ([{ soundId }]) => locateSound(soundId) };

const FIXES: Record<Problem['check'], Fix[]> = {
  error: [],
  jump: [aligning('overlap'), aligning('feet')],
  seam: [ALIGN_LOOP, PLAY_ONCE],
  cut: [SLICE_AGAIN],
  empty: [],
  short: [editing('Lengthen', (project, animation) => lengthenFrames(animation, project.rate))],
  gap: [editing('Fill the gap', (project, _, problem) => fillGap(project, problem))],
  next: [editing('Play once', (_, animation) => playOnce(animation)), UNCHAIN],
  part: [],
  point: [],
  endless: [editing('Play once', (_, animation) => playOnce(animation))],
  unlisted: [ADD_TO_SET],
};

/** The fixes that apply to all of `problems`, which must be from one check. */
export function fixesFor(problems: Problem[]): Fix[] {
  const repeatsForever = (problem: Problem) => {
    const animation = animationOf(problem);
    return animation && isEndless(animation);
  };
  const [{ check, sourceId }] = problems;
  if (problems.length === 1 && problems[0].soundId) return [LOCATE_SOUND];
  const isOneSheet =
    findById(editor().project.sources, sourceId)?.slicing && problems.every((it) => it.sourceId === sourceId);
  if (problems.every(isMissingEffect)) return [ADD_EFFECT];
  if (check === 'cut' && !isOneSheet) return [];
  return check === 'next' && !problems.every(repeatsForever) ? [UNCHAIN] : FIXES[check];
}

export function dismissProblems(problems: Problem[], isDismissed: boolean): void {
  const label = `${isDismissed ? 'dismiss' : 'restore'} ${problems.length > 1 ? 'problems' : 'problem'}`;
  editAndCheck(label, (project) => setDismissed(project, problems, isDismissed));
}

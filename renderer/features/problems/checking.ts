/** Keeps the list of problems in step with the project. The checks run in the worker, once the artist pauses. */

import { create } from 'zustand';
import { isEqual } from '../../../shared/base/equality.ts';
import { Cancelled } from '../../../shared/base/errors.ts';
import { createDebouncer } from '../../../shared/base/scheduling.ts';
import type { Problem } from '../../../shared/check/problem.ts';
import type { Warnings } from '../../../shared/check/warnings/find-warnings.ts';
import { otherArtOf } from '../../../shared/project/other-art.ts';
import type { Project } from '../../../shared/project/schema.ts';
import { describeChange } from '../../../shared/revise/summary.ts';
import { keyOf as artKeyOf, artOf, isTried, useArt } from '../../core/art/art.ts';
import { readUntried } from '../../core/art/catch-up.ts';
import { reviewOf, useReviews } from '../../core/art/reviews.ts';
import { editor, useEditor } from '../../core/document/editor.ts';
import { soundFaults, useSounds } from '../../core/sound/sounds.ts';
import { pixels, updateFor } from '../../core/worker/client.ts';
import { asJob, useJobs } from '../../core/worker/jobs.ts';
import { isDragging } from '../../ui/drag.ts';
import { attempt } from '../../ui/notices.ts';

interface ProblemsState extends Warnings {
  /** The snapshot that the problems were found in. Undefined until a document has been checked. */
  checked?: Project;
  /** How many sheets there were, and how many of them had not been read, so that their pixels were not checked. */
  sheets: number;
  unchecked: number;
  /** The key of the problem last gone to. */
  visited?: string;
}

const UNCHECKED: ProblemsState = { open: [], dismissed: [], sheets: 0, unchecked: 0 };

export const useProblems = create<ProblemsState>(() => UNCHECKED);

/** Identifies a problem from one check to the next. */
export function keyOf({ check, setId, entryId, partId, animationId, facing, frameIds, lane, fault }: Problem): string {
  return JSON.stringify([
    check,
    setId,
    entryId,
    partId,
    animationId,
    facing,
    frameIds?.[0],
    lane?.name,
    check === 'error' && fault,
  ]);
}

const sheetsOf = (project: Project) => [...project.sources, ...otherArtOf(project)];

/** For each path whose art cannot be used, the reason. */
export function artFaults(): Record<string, string> {
  const faults: Record<string, string> = {};
  const { project } = editor();
  for (const source of sheetsOf(project)) {
    const review = project.sources.includes(source) && reviewOf(source.id);
    const unreviewed = review && `${describeChange(source.path, review.revision)}; review it.`;
    const fault = artOf(source)?.problem ?? unreviewed;
    if (fault) faults[source.path] = fault;
  }
  return faults;
}

const PAUSE_MS = 250;
const { schedule: checkSoon, scheduleIn } = createDebouncer(() => attempt(checkIfFree), PAUSE_MS);
let isChecking = false;

/** Checks wait for the worker's other jobs, some of which are loading the art that they need. */
const mustWait = () => isChecking || isDragging() || useJobs.getState().jobs.length > 0;

async function check({ isJob = false } = {}): Promise<void> {
  const { project } = editor();
  const sheets = sheetsOf(project);
  const untried = sheets.filter((link) => !isTried(link)).map(artKeyOf);
  const faults = { ...artFaults(), ...soundFaults() };
  const found = await pixels.check(updateFor(project), faults, new Set(untried), isJob);
  if (editor().project !== project) return;
  const { open, dismissed } = useProblems.getState();
  const extent = { checked: project, sheets: sheets.length, unchecked: untried.length };
  useProblems.setState({ ...extent, ...(!isEqual(found, { open, dismissed }) && found) });
}

async function checkIfFree(): Promise<void> {
  if (mustWait()) return checkSoon();
  isChecking = true;
  try {
    await check();
  } catch (error) {
    if (!(error instanceof Cancelled)) throw error;
    checkSoon();
  } finally {
    isChecking = false;
  }
}

/** Reads the art that has not been needed yet, and checks it too. */
export function checkAllArt(): Promise<void> {
  return asJob('Checking', () => readUntried(sheetsOf(editor().project)).then(() => check({ isJob: true })));
}

/** Checks without waiting for a pause, as after a fix. */
export const checkNow = () => scheduleIn(0);

export function keepProjectChecked(): void {
  useEditor.subscribe(({ project, generation }, before) => {
    if (generation !== before.generation) useProblems.setState(UNCHECKED, true);
    if (project !== before.project) checkSoon();
  });
  for (const store of [useArt, useReviews, useSounds]) store.subscribe(checkSoon);
}

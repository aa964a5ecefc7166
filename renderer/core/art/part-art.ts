/** Checks and measures the sheets of parts as their art changes: all of the current set's, and those that others show. */

import { create } from 'zustand';
import { shallow } from 'zustand/shallow';
import { isEqual } from '../../../shared/base/equality.ts';
import { createDebouncer, createQueue } from '../../../shared/base/scheduling.ts';
import { recordSkinOrder } from '../../../shared/project/edits/skins.ts';
import { type PartSheet, shownPart } from '../../../shared/project/parts.ts';
import { animationsOf, findById, getById, partsOf, spriteIdsIn } from '../../../shared/project/queries.ts';
import type { AnimationSet, Part, Source } from '../../../shared/project/schema.ts';
import { withSheet } from '../../../shared/project/skins.ts';
import { isDragging } from '../../ui/drag.ts';
import { explain } from '../../ui/notices.ts';
import { amend, currentSet, editor, useEditor } from '../document/editor.ts';
import { pixels, updateFor } from '../worker/client.ts';
import { artOf, type PartArt, useArt } from './art.ts';
import { artVersionOf, CUTS_KEPT, fitsItsArt, placesOf } from './fitted.ts';

/** What is wrong with one of a part's files. */
export interface PartProblem {
  sourceId: string;
  text: string;
  /** The file's drawings, if only their order is in doubt. The artist may have meant it. */
  order?: PartSheet['drawings'];
}

/** The problems of each checked part that has any, by its id. */
export const usePartProblems = create<Record<string, PartProblem[] | undefined>>(() => ({}));

const keyOf = (part: Part, sourceId: string) => [editor().generation, part.id, sourceId].join();

/** A part's drawings for a source as it is cut now. There are none if its art is missing, or does not fit. */
export function partArtOf(
  part: Part,
  source: Source | undefined,
  { partArt } = useArt.getState(),
): PartArt | undefined {
  return source && partArt.get(keyOf(part, source.id))?.find(({ places }) => places === placesOf(source));
}

interface Check {
  /** Everything that the result depends on. */
  inputs?: string;
  problem?: Omit<PartProblem, 'sourceId'>;
  /** What to remember of a sheet that fits, so that a later change of its order is noticed. */
  drawings?: PartSheet['drawings'];
  /** For each of the source's latest cuts, oldest first. Undo may bring an old cut back. */
  fitted: PartArt[];
}

const UNCHECKED: Check = { fitted: [] };
const checks = new Map<string, Check>();

async function checkSheet(set: AnimationSet, source: Source, sheet: PartSheet, last: Check): Promise<Check> {
  const link = withSheet(source, sheet);
  const { images, problem } = artOf(link) ?? {};
  if (problem) return { ...UNCHECKED, problem: { text: problem } };
  // While the source awaits review it shows its old pictures, which the part's old ones go with.
  if (!images || !fitsItsArt(source)) return { fitted: last.fitted };

  const places = placesOf(source);
  const shownIds = [...spriteIdsIn(animationsOf(editor().project, set))].sort();
  const inputsNow = () => JSON.stringify([artVersionOf(source), artVersionOf(link), places, sheet, shownIds]);
  const inputs = inputsNow();
  if (last.inputs === inputs) return last;
  const { misfit, isReordered, drawings, placed } = await pixels.fitPart(updateFor(editor().project), set.id, sheet);
  if (inputsNow() !== inputs || !editor().project.sources.includes(source)) return { fitted: last.fitted };
  const others = last.fitted.filter((each) => each.places !== places).slice(1 - CUTS_KEPT);
  if (misfit) return { inputs, problem: { text: misfit, order: isReordered ? drawings : undefined }, fitted: others };
  const same = last.fitted.find(
    (each) => each.places === places && each.images === images && isEqual([...each.drawings], [...placed]),
  );
  return { inputs, drawings, fitted: [...others, same ?? { places, images, drawings: placed }] };
}

function publish(): void {
  const { project } = editor();
  const partArt = new Map<string, PartArt[]>();
  const problems: Record<string, PartProblem[]> = {};
  for (const part of project.sets.flatMap(partsOf)) {
    for (const { source: sourceId } of part.sheets) {
      const check = checks.get(keyOf(part, sourceId));
      if (check) partArt.set(keyOf(part, sourceId), check.fitted);
      if (check?.problem) problems[part.id] = [...(problems[part.id] ?? []), { sourceId, ...check.problem }];
    }
  }
  for (const key of checks.keys()) if (!partArt.has(key)) checks.delete(key);
  if (!shallow(partArt, useArt.getState().partArt)) useArt.setState({ partArt });
  if (!isEqual(problems, usePartProblems.getState())) usePartProblems.setState(problems, true);
}

/** Returns a record to make for each sheet that fits, and is not as it was last seen. */
async function checkParts(set: AnimationSet, parts: Part[]) {
  const records = [];
  for (const part of parts) {
    for (const [index, sheet] of part.sheets.entries()) {
      const [key, source] = [keyOf(part, sheet.source), findById(editor().project.sources, sheet.source)];
      const check = source ? await checkSheet(set, source, sheet, checks.get(key) ?? UNCHECKED) : UNCHECKED;
      checks.set(key, check);
      const { drawings } = check;
      if (drawings && (sheet.unconfirmed || !isEqual(drawings, sheet.drawings)))
        records.push({ part, index, drawings });
    }
  }
  return records;
}

/** The parts on show come first. The current set's others follow, so that choosing one shows it at once. */
async function checkAllParts(): Promise<void> {
  const [{ project }, current] = [editor(), currentSet()];
  for (const set of project.sets) {
    const shown = set.slots.flatMap((slot) => shownPart(slot) ?? []);
    await checkParts(set, shown);
  }
  publish();
  const records = current ? await checkParts(current, partsOf(current)) : [];
  publish();
  // The records hold only for the sprites and files that were checked.
  if (records.length === 0 || project !== editor().project) return;
  amend(({ sets }) => {
    const parts = sets.flatMap(partsOf);
    for (const { part, index, drawings } of records) recordSkinOrder(getById(parts, part.id).sheets[index], drawings);
  });
}

const SETTLE_MS = 30;

export function keepPartsFitted(): void {
  const enqueue = createQueue();
  // Unreadable art is reported elsewhere, and the next change checks again.
  const { schedule } = createDebouncer(() => enqueue(checkAllParts).catch(explain), SETTLE_MS);
  const checkSoon = () => (checks.size > 0 || editor().project.sets.some(({ slots }) => slots.length)) && schedule();
  useArt.subscribe((now, before) => (now.byKey !== before.byKey || now.fitted !== before.fitted) && checkSoon());
  useEditor.subscribe(({ project, past, selection }, before) => {
    const isEdited = past !== before.past || (project !== before.project && !isDragging());
    if (isEdited || selection.setId !== before.selection.setId) checkSoon();
  });
}

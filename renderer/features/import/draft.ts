/** An import that is on the screen. It touches the document only when it is confirmed. */

import { create } from 'zustand';
import { ownerOfMeta } from '../../../shared/import/art-kind.ts';
import type { FoundFile, ImportNote } from '../../../shared/import/batch.ts';
import type { ImportChoices, ImportPlan, PlannedAnimation } from '../../../shared/import/plan/plan.ts';
import { editor, useEditor } from '../../core/document/editor.ts';
import { cancelJobs } from '../../core/worker/client.ts';
import { refreshing } from '../../core/worker/refreshing.ts';
import { explain, hideNotice } from '../../ui/notices.ts';
import { openOverview } from '../overview/index.ts';
import { notifyOf } from './notices.ts';
import { endStudy, makePlanned, planFor, type Relink } from './planning.ts';

export interface ImportDraft {
  /** The name of what was dropped. */
  subject: string;
  /** The files that the project does not have yet. */
  found: FoundFile[];
  relinks: Relink[];
  /** Those that the plan does not have. */
  notes: ImportNote[];
  choices: ImportChoices;
  plan: ImportPlan;
  /** The choices that `plan` was made from. */
  plannedChoices: ImportChoices;
  /** The choices before each correction, oldest first. */
  past: ImportChoices[];
  /** The keys of the selected animations. The last is the one that has the focus. */
  selected: string[];
  /** Why the last correction was taken back. */
  refusal?: string;
}

interface ImportState {
  /** Set until a drop's first plan is ready. */
  studying?: { subject: string };
  draft?: ImportDraft;
  isReplanning?: boolean;
}

/** The choices that a draft starts from. */
export const REVIEWED: ImportChoices = { isReviewed: true };

export const useImport = create<ImportState>(() => ({}));
export const importDraft = () => useImport.getState().draft;

export function changeDraft(changes: Partial<ImportDraft>): void {
  const draft = importDraft();
  if (draft) useImport.setState({ draft: { ...draft, ...changes } });
}

export const animationsIn = (plan: ImportPlan) => plan.sets.flatMap(({ animations }) => animations);

export const sourcePathsOf = (animations: PlannedAnimation[]) => [
  ...new Set(animations.flatMap(({ tracks }) => tracks.map(({ source }) => source))),
];

export function selectedAnimations({ plan, selected }: ImportDraft): PlannedAnimation[] {
  const keys = new Set(selected);
  return animationsIn(plan).filter(({ key }) => keys.has(key));
}

/** A correction may replace the selected animations with others from the same files, and the selection follows. */
function selectionIn(plan: ImportPlan, draft?: ImportDraft): string[] {
  const all = animationsIn(plan);
  const kept = draft?.selected.filter((key) => all.some((each) => each.key === key)) ?? [];
  if (kept.length > 0) return kept;
  const paths = draft ? sourcePathsOf(selectedAnimations(draft)).map(ownerOfMeta) : [];
  const successor = all.find(({ tracks }) => paths.includes(ownerOfMeta(tracks[0].source))) ?? all[0];
  return successor ? [successor.key] : [];
}

export function openDraft(opened: Pick<ImportDraft, 'subject' | 'found' | 'relinks' | 'plan'>): void {
  const draft = {
    ...opened,
    notes: [],
    past: [],
    choices: REVIEWED,
    plannedChoices: REVIEWED,
    selected: selectionIn(opened.plan),
  };
  hideNotice(); // the screen would cover half of it
  useImport.setState({ draft, studying: undefined });
}

/** A correction that would lose a file is taken back, since the file's card and its controls would go with it. */
function showOutcome(outcome: ImportPlan | string): void {
  const draft = importDraft();
  if (!draft) return;
  const isCorrected = draft.choices !== draft.plannedChoices;
  const isNew = (text: string) => !draft.plan.notes.some((note) => note.text === text);
  const refusal =
    typeof outcome === 'string'
      ? outcome
      : outcome.notes.find(({ isProblem, text }) => isCorrected && isProblem && isNew(text))?.text;
  if (typeof outcome === 'string' || refusal) {
    changeDraft({ choices: draft.plannedChoices, refusal });
    return;
  }
  const past = isCorrected ? [...draft.past, draft.plannedChoices] : draft.past;
  changeDraft({ plan: outcome, plannedChoices: draft.choices, past, selected: selectionIn(outcome, draft) });
}

const replanning = refreshing<ImportPlan | string>({
  inputs() {
    const draft = importDraft();
    return draft && [draft.found, draft.choices, editor().project];
  },
  make() {
    const { found = [], choices = {} } = importDraft() ?? {};
    return planFor(found, choices, editor().selection.setId).catch(explain);
  },
  show: showOutcome,
  setBusy: (isReplanning) => useImport.setState({ isReplanning }),
});

export function changeChoices(choices: ImportChoices): void {
  changeDraft({ choices, refusal: undefined });
  replanning.ifStale();
}

export function undoCorrection(): void {
  const { past = [] } = importDraft() ?? {};
  const choices = past.at(-1);
  if (!choices) return;
  changeDraft({ past: past.slice(0, -1), plannedChoices: choices });
  changeChoices(choices);
}

function closeScreen(): void {
  useImport.setState({ studying: undefined, draft: undefined });
  endStudy();
}

export function cancelImport(): void {
  if (useImport.getState().studying) cancelJobs();
  closeScreen();
}

/** Waits for any correction that is still being planned, and does nothing if that is refused. */
export async function confirmImport(): Promise<void> {
  const asked = importDraft();
  await replanning.over();
  const draft = importDraft();
  if (!draft || draft.choices !== asked?.choices) return;
  // The screen closes first, or the edit would have it plan again.
  useImport.setState({ draft: undefined });
  try {
    makePlanned(draft.subject, draft.plan, draft.relinks);
  } catch (error) {
    return useImport.setState({ draft: { ...draft, refusal: explain(error) } });
  }
  endStudy();
  notifyOf([...draft.plan.notes, ...draft.notes].filter(({ isProblem }) => isProblem));
  if (animationsIn(draft.plan).filter(({ isLeftOut }) => !isLeftOut).length > 1) openOverview();
}

/**
 * Plans again when the document changes under the screen, and gives up when another is opened. The worker is then left
 * running, since it is already reading that project's art.
 */
export function tieImportToItsProject(): void {
  useEditor.subscribe(({ generation, project }, before) => {
    const { studying, draft } = useImport.getState();
    if (generation !== before.generation && (studying || draft)) closeScreen();
    else if (project !== before.project) replanning.ifStale();
  });
}

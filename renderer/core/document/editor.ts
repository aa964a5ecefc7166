/** The open document, its undo history and the selection. Every change to the document goes through here. */

import { freeze, produce } from 'immer';
import { create } from 'zustand';
import { isEqual } from '../../../shared/base/equality.ts';
import { basename, dirname } from '../../../shared/base/path.ts';
import { createProject } from '../../../shared/project/edits/sets.ts';
import { findById } from '../../../shared/project/queries.ts';
import type { Project } from '../../../shared/project/schema.ts';
import { runIsolated } from '../../ui/notices.ts';
import { NO_SELECTION, type Selection, updateSelection } from './selection.ts';

interface Snapshot {
  project: Project;
  selection: Selection;
}

interface Step {
  label: string;
  before: Snapshot;
  after: Snapshot;
}

/** How the project's file has changed on disk since the document was last opened or saved. */
export type FileTrouble =
  | { kind: 'changed'; version: string; project: Project }
  | { kind: 'broken'; version: string; reason: string }
  | { kind: 'missing'; version: null };

export interface EditorState extends Snapshot {
  /** Null until the project is first saved. */
  path: string | null;
  saved: Project;
  /** The version of the file that `saved` was read from or written to. */
  version: string | null;
  trouble: FileTrouble | undefined;
  past: Step[];
  future: Step[];
  /** Counts the documents opened in this window, so that views can tell a new one from an edit. */
  generation: number;
}

/** Snapshots share their unchanged objects, so a step takes little memory. */
const HISTORY_LIMIT = 1000;

function opened(document: Project, path: string | null, version: string | null, generation: number): EditorState {
  const project = freeze(document, true);
  const selection = updateSelection(project, NO_SELECTION);
  return { project, selection, path, saved: project, version, trouble: undefined, past: [], future: [], generation };
}

export const useEditor = create<EditorState>((_set, _get, store) => {
  // Catch each listener's errors. One that escaped would undo the edit or fail the save, and skip the other listeners.
  const { subscribe } = store;
  store.subscribe = (listener) => subscribe((state, before) => runIsolated(() => listener(state, before)));
  return opened(createProject(), null, null, 0);
});
export const editor = useEditor.getState;

/** Whether the document holds anything that its file does not. */
export const isEdited = (state = editor()) => state.project !== state.saved || state.trouble !== undefined;
export const currentSet = (state = editor()) => findById(state.project.sets, state.selection.setId);
export const currentEntry = (state = editor()) => findById(currentSet(state)?.entries ?? [], state.selection.entryId);
export const currentSkin = (state = editor()) => findById(currentSet(state)?.skins ?? [], state.selection.skinId);
export const currentSlot = (state = editor()) => findById(currentSet(state)?.slots ?? [], state.selection.slotId);
export const currentPart = (state = editor()) => findById(currentSlot(state)?.parts ?? [], state.selection.partId);
export const currentSource = (state = editor()) => findById(state.project.sources, state.selection.sourceId);
export const currentAnimation = (state = editor()) => findById(state.project.animations, state.selection.animationId);

/** Changes a draft of the document. It may return what to select afterwards, and may throw to change nothing. */
// biome-ignore lint/suspicious/noConfusingVoidType: most recipes return nothing
export type Recipe = (draft: Project) => Partial<Selection> | void;

export interface Gesture {
  /** Shows the document as it was when the gesture began, changed by `recipe`. If that throws, the last result stays. */
  update(recipe: Recipe): void;
  /** Ends it as one undo step, or none if nothing differs. */
  commit(): void;
  cancel(): void;
  /** The document as it was when the gesture began. */
  readonly from: Project;
}

let openGesture: Gesture | undefined;
let gestureEnd = Promise.resolve();

/** Resolves once no gesture is under way. */
export async function gesturesEnded(): Promise<void> {
  while (openGesture) await gestureEnd;
}

/** The document without the changes of a gesture that is under way. */
export const settledProject = () => openGesture?.from ?? editor().project;

/** Starts a change that is recomputed as it goes, such as a drag. Any other change of the document cancels it. */
export function beginGesture(label: string): Gesture {
  openGesture?.cancel();
  const before = { project: editor().project, selection: editor().selection };
  let end: () => void;
  gestureEnd = new Promise((resolve) => {
    end = () => {
      openGesture = undefined;
      resolve();
    };
  });
  const gesture: Gesture = {
    from: before.project,
    update(recipe) {
      if (openGesture !== gesture) return;
      let changes: Partial<Selection> = {};
      const result = produce(before.project, (draft) => {
        changes = recipe(draft) ?? {};
      });
      // A drag gives the same result many times over, and then nothing needs to follow it.
      const project = isEqual(result, editor().project) ? editor().project : result;
      const selection = updateSelection(project, editor().selection, changes);
      if (project !== editor().project || selection !== editor().selection) useEditor.setState({ project, selection });
    },
    commit() {
      if (openGesture !== gesture) return;
      end();
      const { project, selection, past } = editor();
      if (isEqual(project, before.project)) useEditor.setState({ project: before.project });
      else {
        const step = { label, before, after: { project, selection } };
        useEditor.setState({ past: [...past.slice(1 - HISTORY_LIMIT), step], future: [] });
      }
    },
    cancel() {
      if (openGesture !== gesture) return;
      end();
      if (editor().project !== before.project) useEditor.setState(before);
    },
  };
  openGesture = gesture;
  return gesture;
}

let dryRunResult: Project | undefined;

/**
 * Returns the document as the edits in `work` would leave it, without applying them. If `work` throws, they are
 * ignored.
 */
export function dryRun(work: () => void): Project {
  dryRunResult = settledProject();
  try {
    work();
    return isEqual(dryRunResult, settledProject()) ? settledProject() : dryRunResult;
  } catch {
    return settledProject();
  } finally {
    dryRunResult = undefined;
  }
}

/** One labelled change, all or nothing. The label follows "Undo" in the menu. */
export function edit(label: string, recipe: Recipe): void {
  if (dryRunResult) {
    dryRunResult = produce(dryRunResult, (draft) => void recipe(draft));
    return;
  }
  const gesture = beginGesture(label);
  try {
    gesture.update(recipe);
    gesture.commit();
  } finally {
    gesture.cancel();
  }
}

/** Snapshots that differ only by amendments share a token. */
const workTokens = new WeakMap<Project, object>();

/** Whether two snapshots are the same, or differ only by what `amend` did. */
export const isSameWork = (a: Project, b: Project) =>
  a === b || (workTokens.has(a) && workTokens.get(a) === workTokens.get(b));

/**
 * Updates the document to match its art. This leaves no undo step, and a saved project stays saved, because opening or
 * baking the project makes the same change again. During a gesture it does nothing and returns false.
 */
export function amend(recipe: (draft: Project) => void): boolean {
  if (openGesture) return false;
  const { project: before, selection, saved } = editor();
  const amended = produce(before, recipe);
  if (isEqual(amended, before)) return true;
  const token = workTokens.get(before) ?? {};
  workTokens.set(before, token).set(amended, token);
  const project = isEqual(amended, saved) ? saved : amended;
  useEditor.setState({
    project,
    selection: updateSelection(project, selection),
    saved: before === saved ? project : saved,
  });
  return true;
}

/** A pause longer than this starts a new undo step. */
const RUN_PAUSE_MS = 700;
/** `future` is what could be redone before the run began. */
const NO_RUN: { step?: Step; at: number; future: Step[] } = { at: 0, future: [] };
let lastRun = NO_RUN;

/** Like `edit`, but quick repeats with the same label, such as nudges, merge into one undo step. */
export function editInRun(label: string, recipe: Recipe): void {
  const previous = editor().past.at(-1);
  const { future } = editor();
  edit(label, recipe);
  const { past, saved } = editor();
  const step = past.at(-1);
  if (!step || step === previous) return;
  const continues =
    previous?.label === label &&
    previous === lastRun.step &&
    performance.now() - lastRun.at < RUN_PAUSE_MS &&
    previous.after.selection === step.before.selection &&
    previous.after.project !== saved;
  if (continues && isEqual(step.after.project, previous.before.project)) {
    useEditor.setState({ project: previous.before.project, past: past.slice(0, -2), future: lastRun.future });
    lastRun = NO_RUN; // the step that is now last belongs to an earlier run
    return;
  }
  if (continues) useEditor.setState({ past: [...past.slice(0, -2), { ...step, before: previous.before }] });
  lastRun = { step: editor().past.at(-1), at: performance.now(), future: continues ? lastRun.future : future };
}

export function undo(): void {
  openGesture?.cancel();
  const { past, future } = editor();
  const step = past.at(-1);
  if (step) useEditor.setState({ ...step.before, past: past.slice(0, -1), future: [...future, step] });
}

/**
 * Runs `work`, and returns a function that takes its edits back as if they had never been made, so that what could be
 * redone still can. That function does nothing, and returns false, if there were no edits or the history has moved on.
 */
export function tentatively(work: () => void): () => boolean {
  const { project, selection, past, future } = editor();
  work();
  const pastAfter = editor().past;
  return () => {
    if (pastAfter === past || pastAfter !== editor().past) return false;
    openGesture?.cancel();
    useEditor.setState({ project, selection, past, future });
    return true;
  };
}

export function redo(): void {
  openGesture?.cancel();
  const { past, future } = editor();
  const step = future.at(-1);
  if (step) useEditor.setState({ ...step.after, past: [...past, step], future: future.slice(0, -1) });
}

export function select(changes: Partial<Selection>): void {
  const { project, selection } = editor();
  const updated = updateSelection(project, selection, changes);
  if (updated !== selection) useEditor.setState({ selection: updated });
}

export function openDocument(project: Project, path: string | null, version: string | null = null): void {
  openGesture?.cancel();
  useEditor.setState(opened(project, path, version, editor().generation + 1));
}

/** Opens work that no file holds, so that it counts as edited until it is saved. It began as `saved`, if that is known. */
export function openUnsavedDocument(
  project: Project,
  path: string | null,
  version: string | null,
  saved = createProject(),
): void {
  openGesture?.cancel();
  useEditor.setState({ ...opened(project, path, version, editor().generation + 1), saved });
}

/** `project`, with `model`'s own object for each source and animation that is equal, so that it counts as unchanged. */
function sharingItems(project: Project, model: Project): Project {
  function share<Item extends { id: string }>(items: Item[], models: Item[]): Item[] {
    const byId = new Map(models.map((item) => [item.id, item]));
    return items.map((item) => (isEqual(item, byId.get(item.id)) ? (byId.get(item.id) as Item) : item));
  }
  const [sources, animations] = [share(project.sources, model.sources), share(project.animations, model.animations)];
  return freeze({ ...project, sources, animations }, true);
}

/**
 * Takes `onDisk` as the saved version, and makes the document `result` in one undo step. The selection is kept where
 * possible.
 */
export function adoptFileVersion(label: string, result: Project, onDisk: Project, version: string): void {
  edit(label, (draft) => {
    for (const field of Object.keys(draft)) if (!(field in result)) Reflect.deleteProperty(draft, field);
    Object.assign(draft, sharingItems(result, settledProject()));
  });
  const { project } = editor();
  const saved = isEqual(project, onDisk) ? project : sharingItems(onDisk, project);
  useEditor.setState({ saved, version, trouble: undefined });
}

/** Waits for `work`, or until `select` gives another value, so that a disk that hangs holds up nothing else. */
export async function untilChanged<Result>(select: (state: EditorState) => unknown, work: Promise<Result>) {
  let stop = () => {};
  const changed = new Promise<undefined>((resolve) => {
    stop = useEditor.subscribe((state, before) => select(state) !== select(before) && resolve(undefined));
  });
  return Promise.race([work, changed]).finally(stop);
}

export function documentName(state = editor()): string {
  return state.path ? basename(state.path) : 'Untitled';
}

/** A message with its paths given from the project's folder, so that a list of many is easier to read. */
export function withShortPaths(message: string): string {
  const { path } = editor();
  return path ? message.replaceAll(` ${dirname(path)}/`, ' ') : message;
}

export const isEmptyProject = ({ project } = editor()) => project.sources.length + project.animations.length === 0;

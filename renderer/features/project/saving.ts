/** Save and Save as. */

import { createStore } from 'zustand';
import { safeStem } from '../../../shared/bake/file-names.ts';
import { Cancelled } from '../../../shared/base/errors.ts';
import { basename, dirname, join } from '../../../shared/base/path.ts';
import { createQueue, settlesWithin } from '../../../shared/base/scheduling.ts';
import { serializeProject } from '../../../shared/project/file/serialize.ts';
import { PROJECT_EXTENSION, type Project } from '../../../shared/project/schema.ts';
import { forgetBaselines } from '../../core/art/reviews.ts';
import { editor, isSameWork, settledProject, untilChanged, useEditor } from '../../core/document/editor.ts';
import { host } from '../../core/host/host.ts';
import { attempt, dismiss, notify } from '../../ui/notices.ts';
import { ask } from '../../ui/questions.ts';
import { keepBoth, readOtherVersion } from './other-version.ts';
import { refreshRecent } from './recent.ts';

export interface Saved {
  project: Project;
  path: string;
  generation: number;
}

/** The last save that reached the disk. */
export const lastSave = createStore<Saved | undefined>(() => undefined);

/** After this long, the editor offers to go on without a disk that has not answered. */
export const PATIENCE_MS = 5000;

/**
 * A document's saves run in order. Save as, or another document, starts a new queue, so that a disk that hangs holds up
 * only its own saves.
 */
const newQueue = () => ({ run: createQueue(), unfinished: 0, generation: editor().generation });
let queue = newQueue();
type SaveQueue = typeof queue;

export const isSaving = () => queue.generation === editor().generation && queue.unfinished > 0;

/** Waits for the document's saves. Returns false if their disk does not answer. */
export async function savesFinished(): Promise<boolean> {
  return (
    !isSaving() ||
    settlesWithin(
      PATIENCE_MS,
      queue.run(() => {}),
    )
  );
}

interface SaveRequest {
  /** The generation of the document that the artist asked to save. */
  generation: number;
  /** By default, the document's path when the save runs. An earlier Save as in the queue may have changed it. */
  path?: string;
  /** A version of the file that the artist has agreed to replace. */
  seen?: string;
}

/** Returns whether it was saved: the artist may cancel. */
export function save(): Promise<boolean> {
  const { path, generation } = editor();
  return path ? runSave({ generation }) : saveAs();
}

/** The document's path, or else a name after its first set, beside its first sheet if it has one. */
export function suggestedPath({ path, project } = editor()): string {
  const name = safeStem(project.sets[0]?.name ?? 'untitled') + PROJECT_EXTENSION;
  return path ?? (project.sources[0] ? join(dirname(project.sources[0].path), name) : name);
}

export async function saveAs(): Promise<boolean> {
  const { generation } = editor();
  const chosen = await host.pickSavePath(suggestedPath());
  return chosen !== null && runSave({ generation, path: chosen });
}

/**
 * Saves. If an unexpected version of the file exists, it writes nothing and returns the request that would replace it.
 */
async function write({ generation, path = editor().path as string, seen }: SaveRequest, own: SaveQueue) {
  function requireWanted(): void {
    if (editor().generation !== generation) throw new Cancelled('Another project has been opened.');
    if (queue !== own) throw new Cancelled('The project has been saved elsewhere.');
  }
  requireWanted();
  const project = settledProject();
  // For any other path, the file dialog has already asked about replacing it.
  const replaces = seen ?? (path === editor().path ? (editor().version ?? undefined) : undefined);
  const { isSaved, version } = await host.saveProject({ path, text: serializeProject(project, path), replaces });
  if (isSaved && editor().generation === generation && (queue === own || editor().path === path)) {
    const saved = isSameWork(settledProject(), project) ? settledProject() : project;
    useEditor.setState({ path, saved, version, trouble: undefined });
    forgetBaselines();
  }
  if (isSaved) lastSave.setState({ project, path, generation }, true);
  requireWanted();
  return isSaved ? undefined : { generation, path, seen: version };
}

async function writeInTurn(request: SaveRequest) {
  const { path, generation } = editor();
  const isElsewhere = request.generation === generation && (request.path ?? path) !== path;
  if (isElsewhere || queue.generation !== generation) queue = newQueue();
  const own = queue;
  own.unfinished++;
  const writing = own.run(() => write(request, own)).finally(() => own.unfinished--);
  if (await settlesWithin(PATIENCE_MS, writing)) return writing;
  const offer = { label: 'Save as…', run: saveAs };
  const told = notify('The project is not saved yet, because its disk is not answering.', 'error', offer);
  await untilChanged(({ saved }) => saved, Promise.allSettled([writing]));
  dismiss(told);
  return writing;
}

async function runSave(request: SaveRequest): Promise<boolean> {
  const replacing = await writeInTurn(request);
  if (!replacing) {
    void attempt(refreshRecent);
    return true;
  }
  const other = await readOtherVersion(replacing.path, replacing.seen);
  const canMerge = other.kind === 'changed';
  const answer = await ask(
    `Replace the other version of ${basename(replacing.path)}?`,
    'The file has changed on disk since you opened or saved it. Replacing it loses those changes.',
    [
      { label: 'Replace', value: 'replace', look: 'danger' },
      { label: 'Save as…', value: 'copy', look: canMerge ? undefined : 'primary' },
      ...(canMerge ? [{ label: 'Keep both', value: 'both', look: 'primary' } as const] : []),
    ],
  );
  if (!answer || editor().generation !== request.generation) return false;
  if (answer === 'both') return (await keepBoth(other)) && save();
  return answer === 'copy' ? saveAs() : runSave(replacing);
}

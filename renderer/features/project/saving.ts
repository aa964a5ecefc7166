/** Save and Save as. */

import { createStore } from 'zustand';
import { safeStem } from '../../../shared/bake/file-names.ts';
import { Cancelled } from '../../../shared/base/errors.ts';
import { basename, dirname, join } from '../../../shared/base/path.ts';
import { createQueue } from '../../../shared/base/scheduling.ts';
import { serializeProject } from '../../../shared/project/file/serialize.ts';
import { PROJECT_EXTENSION, type Project } from '../../../shared/project/schema.ts';
import { forgetBaselines } from '../../core/art/reviews.ts';
import { editor, settledProject, useEditor } from '../../core/document/editor.ts';
import { host } from '../../core/host/host.ts';
import { ask } from '../../ui/questions.ts';
import { refreshRecent } from './recent.ts';

export interface Saved {
  project: Project;
  path: string;
  generation: number;
}

/** The last save that reached the disk. */
export const lastSave = createStore<Saved | undefined>(() => undefined);

/**
 * Saves and checks of the project's file run one at a time, so that a check never mistakes a save for an outside
 * change.
 */
export const inFileQueue = createQueue();
export const savesFinished = () => inFileQueue(() => {});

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

export async function saveAs(): Promise<boolean> {
  const { path, project, generation } = editor();
  const name = safeStem(project.sets[0]?.name ?? 'untitled') + PROJECT_EXTENSION;
  const besideArt = project.sources[0] ? join(dirname(project.sources[0].path), name) : name;
  const chosen = await host.pickSavePath(path ?? besideArt);
  return chosen !== null && runSave({ generation, path: chosen });
}

/**
 * Saves. If an unexpected version of the file exists, it writes nothing and returns the request that would replace it.
 */
async function write({ generation, path = editor().path as string, seen }: SaveRequest) {
  if (editor().generation !== generation) throw new Cancelled('Another project has been opened.');
  const project = settledProject();
  // For any other path, the file dialog has already asked about replacing it.
  const replaces = seen ?? (path === editor().path ? (editor().version ?? undefined) : undefined);
  const { isSaved, version } = await host.saveProject({ path, text: serializeProject(project, path), replaces });
  if (!isSaved) return { generation, path, seen: version };
  if (editor().generation === generation) {
    useEditor.setState({ path, saved: project, version, trouble: undefined });
    forgetBaselines();
  }
  lastSave.setState({ project, path, generation }, true);
  return undefined;
}

async function runSave(request: SaveRequest): Promise<boolean> {
  const replacing = await inFileQueue(() => write(request));
  if (!replacing) {
    await refreshRecent();
    return true;
  }
  const answer = await ask(
    `Replace the other version of ${basename(replacing.path)}?`,
    'The file has changed on disk since you opened or saved it. Replacing it loses those changes; saving under another name keeps both.',
    [
      { label: 'Replace', value: 'replace', look: 'danger' },
      { label: 'Save as…', value: 'copy', look: 'primary' },
    ],
  );
  return answer !== undefined && (answer === 'copy' ? saveAs() : runSave(replacing));
}

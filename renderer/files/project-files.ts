/** New, open and save. */

import { basename, dirname, join } from 'pathe';
import { createStore } from 'zustand';
import { safeStem } from '../../shared/bake/file-names.ts';
import { isBlobPath } from '../../shared/bake/read-blob.ts';
import { versionOf } from '../../shared/host/file-version.ts';
import { createProject } from '../../shared/project/edits/sets.ts';
import { parseProject } from '../../shared/project/parse.ts';
import { isProjectPath } from '../../shared/project/paths.ts';
import { PROJECT_EXTENSION, type Project } from '../../shared/project/schema.ts';
import { serializeProject } from '../../shared/project/serialize.ts';
import { Cancelled } from '../../shared/project/user-error.ts';
import { host } from '../host/host.ts';
import { playhead } from '../playback/playhead.ts';
import { forgetBaselines } from '../revisions/reviews.ts';
import { editor, isEdited, openDocument, settledProject, useEditor } from '../state/editor.ts';
import { notify } from '../state/notices.ts';
import { ask } from '../state/questions.ts';
import { takingTurns } from '../state/turns.ts';
import { openBlob } from '../viewer/open-blob.ts';
import { importArt } from './import.ts';
import { refreshRecent } from './recent.ts';

export function documentName(state = editor()): string {
  return state.path ? basename(state.path) : 'Untitled';
}

/** Saves and looks at the project's file take turns, so that none mistakes a save for somebody else's change. */
export const inTurnAtFile = takingTurns();
export const savesOver = () => inTurnAtFile(() => {});

/** Whether the document may be closed: it is saved, or the artist has let the changes go. */
export async function mayCloseDocument(): Promise<boolean> {
  if (!isEdited()) return true;
  const answer = await ask(`Save the changes to ${documentName()}?`, 'They will be lost if you do not.', [
    { label: 'Don’t save', value: 'discard', look: 'danger' },
    { label: 'Save', value: 'save', look: 'primary' },
  ]);
  return answer === 'discard' || (answer === 'save' && (await save()));
}

export async function newProject(): Promise<void> {
  if (await mayCloseDocument()) openDocument(createProject(), null);
}

/** Says whether it was opened. A broken file is refused before the open project is given up. */
export async function openProject(path: string): Promise<boolean> {
  const read = async () => {
    const bytes = await host.readProject({ path });
    return { project: parseProject(bytes, path), version: versionOf(bytes) };
  };
  let file = await read();
  if (isEdited()) {
    if (!(await mayCloseDocument())) return false;
    file = await read(); // it may be the file that has just been saved
  }
  openDocument(file.project, path, file.version);
  await refreshRecent();
  return true;
}

/** Opens the first project among `paths`, then shows the first blob, or else imports the rest as art. */
export async function openPaths(paths: string[]): Promise<void> {
  const [project, ...moreProjects] = paths.filter(isProjectPath);
  if (project && !(await openProject(project))) return;
  if (moreProjects.length > 0) notify(`A window holds one project, so only ${basename(project)} was opened.`);
  const [blob, ...moreBlobs] = paths.filter(isBlobPath);
  const others = paths.filter((path) => !isProjectPath(path) && !isBlobPath(path));
  if (!blob) return others.length > 0 ? importArt(others) : undefined;
  const { files } = await openBlob(blob);
  if (moreBlobs.length > 0 || others.some((path) => !files.includes(path)))
    notify(`Only ${basename(blob)} was opened.`);
}

export async function openSample(): Promise<void> {
  if (await openProject(await host.copySample({}))) playhead.play('forward');
}

/** Says whether it was saved: the artist may cancel. */
export function save(): Promise<boolean> {
  const { path } = editor();
  return path ? saveTo(path) : saveAs();
}

export async function saveAs(): Promise<boolean> {
  const { path, project } = editor();
  const name = safeStem(project.sets[0]?.name ?? 'untitled') + PROJECT_EXTENSION;
  const besideArt = project.sources[0] ? join(dirname(project.sources[0].path), name) : name;
  const chosen = await host.pickSavePath(path ?? besideArt);
  return chosen !== null && saveTo(chosen);
}

export interface Saved {
  project: Project;
  path: string;
  generation: number;
}

/** The last save that reached the disk. */
export const lastSave = createStore<Saved | undefined>(() => undefined);

/** Gives the version that stood in the way, if one did. `seen` is one that the artist has agreed to replace. */
async function write(path: string, generation: number, seen?: string): Promise<string | undefined> {
  if (editor().generation !== generation) throw new Cancelled('Another project has been opened.');
  const project = settledProject();
  // Of any other file, the dialog that chose it has asked already.
  const replaces = seen ?? (path === editor().path ? (editor().version ?? undefined) : undefined);
  const { isSaved, version } = await host.saveProject({ path, text: serializeProject(project, path), replaces });
  if (!isSaved) return version;
  if (editor().generation === generation) useEditor.setState({ path, saved: project, version, trouble: undefined });
  forgetBaselines();
  lastSave.setState({ project, path, generation }, true);
  return undefined;
}

async function saveTo(path: string, seen?: string): Promise<boolean> {
  const { generation } = editor();
  const inTheWay = await inTurnAtFile(() => write(path, generation, seen));
  if (inTheWay === undefined) {
    await refreshRecent();
    return true;
  }
  const answer = await ask(
    `Replace the other version of ${basename(path)}?`,
    'The file has changed on disk since you opened or saved it. Replacing it loses those changes; saving under another name keeps both.',
    [
      { label: 'Replace', value: 'replace', look: 'danger' },
      { label: 'Save as…', value: 'copy', look: 'primary' },
    ],
  );
  return answer !== undefined && (answer === 'copy' ? saveAs() : saveTo(path, inTheWay));
}

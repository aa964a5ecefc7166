/** New and open. */

import { basename } from 'pathe';
import { isBlobPath } from '../../shared/bake/blob/read-blob.ts';
import { versionOf } from '../../shared/host/file-version.ts';
import { createProject } from '../../shared/project/edits/sets.ts';
import { parseProject } from '../../shared/project/file/parse.ts';
import { isProjectPath } from '../../shared/project/paths.ts';
import type { Project } from '../../shared/project/schema.ts';
import { host } from '../host/host.ts';
import { playhead } from '../playback/playhead.ts';
import { editor, isEdited, openDocument, settledProject } from '../state/editor.ts';
import { notify } from '../state/notices.ts';
import { ask } from '../state/questions.ts';
import { takingTurns } from '../state/turns.ts';
import { openBlob } from '../viewer/open-blob.ts';
import { importArt } from './import.ts';
import { refreshRecent } from './recent.ts';
import { save, savesOver } from './saving.ts';

export function documentName(state = editor()): string {
  return state.path ? basename(state.path) : 'Untitled';
}

/** Whether the document may be closed: it is saved, or the artist has let the changes go. */
export async function mayCloseDocument(): Promise<boolean> {
  await savesOver();
  if (!isEdited()) return true;
  const answer = await ask(`Save the changes to ${documentName()}?`, 'They will be lost if you do not.', [
    { label: 'Don’t save', value: 'discard', look: 'danger' },
    { label: 'Save', value: 'save', look: 'primary' },
  ]);
  if (answer !== 'save') return answer === 'discard';
  return (await save()) && mayCloseDocument(); // it may have been edited while the disk was busy
}

export async function newProject(): Promise<void> {
  if (await mayCloseDocument()) openDocument(createProject(), null);
}

/** Reading a project allows its art, and closing it ends that, so a closing must not fall between reading and opening. */
export const inTurnAtLinks = takingTurns();

/** Reads the project, and opens it unless the document has unsaved work other than `letGo`. Says whether it did. */
async function openIfNothingIsLost(path: string, letGo?: Project): Promise<boolean> {
  const bytes = await host.readProject({ path });
  const project = parseProject(bytes, path);
  if (isEdited() && settledProject() !== letGo) return false;
  openDocument(project, path, versionOf(bytes));
  return true;
}

/** Says whether it was opened. A broken file is refused before the open project is given up. */
export async function openProject(path: string): Promise<boolean> {
  let letGo: Project | undefined;
  // It is read again after the question, since it may be the file that has just been saved.
  while (!(await inTurnAtLinks(() => openIfNothingIsLost(path, letGo)))) {
    if (!(await mayCloseDocument())) return false;
    letGo = settledProject();
  }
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

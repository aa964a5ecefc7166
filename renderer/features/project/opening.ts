/** New and open. */

import { takingTurns } from '../../../shared/base/scheduling.ts';
import { versionOf } from '../../../shared/host/file-version.ts';
import { createProject } from '../../../shared/project/edits/sets.ts';
import { parseProject } from '../../../shared/project/file/parse.ts';
import type { Project } from '../../../shared/project/schema.ts';
import { documentName, isEdited, openDocument, settledProject } from '../../core/document/editor.ts';
import { host } from '../../core/host/host.ts';
import { playhead } from '../../core/playback/playhead.ts';
import type { MenuCommand } from '../../ui/menu-entries.ts';
import { ask } from '../../ui/questions.ts';
import { refreshRecent, useRecent } from './recent.ts';
import { save, savesOver } from './saving.ts';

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

export async function openSample(): Promise<void> {
  if (await openProject(await host.copySample({}))) playhead.play('forward');
}

export function recentMenu(): MenuCommand[] {
  return useRecent
    .getState()
    .paths.map((path) => ({ id: `recent:${path}`, label: path, run: () => openProject(path) }));
}

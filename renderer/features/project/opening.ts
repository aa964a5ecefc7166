/** Creates, opens and closes projects. */

import { createQueue } from '../../../shared/base/scheduling.ts';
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
import { save, savesFinished } from './saving.ts';

/** Whether the document may be closed: it is saved, or the artist has let the changes go. */
export async function mayCloseDocument(): Promise<boolean> {
  await savesFinished();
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

/**
 * Reading a project grants access to its art, and closing revokes it. This queue keeps a close from interrupting an
 * open.
 */
export const inOpeningQueue = createQueue();

/**
 * Opens the project, unless the document has unsaved work other than the snapshot `discarded`. Returns whether it did.
 */
async function openIfNothingIsLost(path: string, discarded?: Project): Promise<boolean> {
  const bytes = await host.readProject({ path });
  const project = parseProject(bytes, path);
  if (isEdited() && settledProject() !== discarded) return false;
  openDocument(project, path, versionOf(bytes));
  return true;
}

/** Returns whether it was opened. A broken file is refused before the open project is given up. */
export async function openProject(path: string): Promise<boolean> {
  let discarded: Project | undefined;
  // The file is read again after the question, because answering "Save" may have changed it.
  while (!(await inOpeningQueue(() => openIfNothingIsLost(path, discarded)))) {
    if (!(await mayCloseDocument())) return false;
    discarded = settledProject();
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

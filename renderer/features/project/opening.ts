/** Creates, opens and closes projects. */

import { Cancelled } from '../../../shared/base/errors.ts';
import { createQueues } from '../../../shared/base/scheduling.ts';
import { versionOf } from '../../../shared/host/file-version.ts';
import { createProject } from '../../../shared/project/edits/sets.ts';
import { parseProject } from '../../../shared/project/file/parse.ts';
import type { Project } from '../../../shared/project/schema.ts';
import {
  documentName,
  editor,
  isEdited,
  isSameWork,
  openDocument,
  settledProject,
} from '../../core/document/editor.ts';
import { useConnection } from '../../core/host/connection.ts';
import { host } from '../../core/host/host.ts';
import { playhead } from '../../core/playback/playhead.ts';
import { commitTyping } from '../../ui/focus.ts';
import type { MenuCommand } from '../../ui/menu-entries.ts';
import { attempt } from '../../ui/notices.ts';
import { ask } from '../../ui/questions.ts';
import { hasHandWork, mayDropHandWork } from '../sheet/index.ts';
import { refreshRecent, useRecent } from './recent.ts';
import { save, saveAs, savesFinished } from './saving.ts';

/** Whether the document may be closed: it is saved, or the artist has let the changes go. */
export async function mayCloseDocument(): Promise<boolean> {
  if (!(await mayDropHandWork())) return false;
  const isAnswering = await savesFinished();
  if (!isEdited()) return true;
  const answer = await ask(
    `Save the changes to ${documentName()}?`,
    `${isAnswering ? '' : 'Its disk is not answering, so they have to go elsewhere. '}They will be lost if you do not.`,
    [
      { label: 'Don’t save', value: 'discard', look: 'danger' },
      { label: isAnswering ? 'Save' : 'Save as…', value: 'save', look: 'primary' },
    ],
  );
  if (answer !== 'save') return answer === 'discard';
  return (await (isAnswering ? save() : saveAs())) && mayCloseDocument(); // it may have been edited while the disk was busy
}

/** Whether replacing the document would lose work other than the snapshot `discarded`, such as a value being typed. */
export function wouldLoseWork(discarded?: Project): boolean {
  commitTyping();
  if (hasHandWork()) return true;
  return isEdited() && !(discarded && isSameWork(settledProject(), discarded));
}

/** The project that was last asked for. An earlier one whose disk answers late is not opened over it. */
let asked: string | undefined;

export async function newProject(): Promise<void> {
  asked = undefined;
  if (await mayCloseDocument()) openDocument(createProject(), null);
}

/**
 * Reading a project grants access to its art, and closing revokes it. A queue for each path keeps a close from
 * interrupting an open.
 */
export const inOpeningQueue = createQueues();

/** Every path that the open document has had. After Save as, its art is still allowed under the earlier path. */
export const documentPaths = new Set<string>();

/** Ends the access to a project's art, unless it is the open document's. */
export async function releaseProject(path: string): Promise<void> {
  if (path !== editor().path && !documentPaths.has(path)) await host.closeProject({ path });
}

/**
 * Opens the project, unless the document has unsaved work other than the snapshot `discarded`. Returns whether it did.
 */
async function openIfNothingIsLost(path: string, discarded?: Project): Promise<boolean> {
  const { generation } = editor();
  const bytes = await host.readProject({ path });
  try {
    if (editor().generation !== generation && asked !== path) throw new Cancelled('Another project has been opened.');
    const project = parseProject(bytes, path);
    if (wouldLoseWork(discarded)) return false;
    openDocument(project, path, versionOf(bytes));
    return true;
  } finally {
    await releaseProject(path);
  }
}

/** Returns whether it was opened. A broken file is refused before the open project is given up. */
export async function openProject(path: string): Promise<boolean> {
  asked = path;
  let discarded: Project | undefined;
  // The file is read again after the question, because answering "Save" may have changed it.
  while (!(await inOpeningQueue(path, () => openIfNothingIsLost(path, discarded)))) {
    if (!(await mayCloseDocument())) return false;
    discarded = settledProject();
  }
  void attempt(refreshRecent);
  return true;
}

/** A restarted server does not know which art the open project links, until it has read the project. */
export function reopenAfterRestarts(): void {
  useConnection.subscribe(({ restarts }, before) => {
    const { path } = editor();
    // A file that cannot be read gets its own banner.
    if (path && restarts !== before.restarts) host.readProject({ path }).catch(() => {});
  });
}

export async function openSample(): Promise<void> {
  if (await openProject(await host.copySample({}))) playhead.play('forward');
}

export function recentMenu(): MenuCommand[] {
  return useRecent
    .getState()
    .paths.map((path) => ({ id: `recent:${path}`, label: path, run: () => openProject(path) }));
}

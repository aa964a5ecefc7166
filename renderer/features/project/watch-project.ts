/** Follows the project's own file as something else changes it: a pull, a text editor, another window. */

import { isEqual } from '../../../shared/base/equality.ts';
import { poll } from '../../../shared/base/polling.ts';
import { versionOf } from '../../../shared/host/file-version.ts';
import { parseProject } from '../../../shared/project/file/parse.ts';
import { forgetBaselines } from '../../core/art/reviews.ts';
import { documentName, editor, type FileTrouble, reloadDocument, useEditor } from '../../core/document/editor.ts';
import { host } from '../../core/host/host.ts';
import { isArtistBusy } from '../../core/view/busy.ts';
import { isDragging } from '../../ui/drag.ts';
import { explain, notify } from '../../ui/notices.ts';
import { ask } from '../../ui/questions.ts';
import { useTyping } from '../../ui/typing.ts';
import { inFileQueue } from './saving.ts';

const INTERVAL_MS = 400;

/**
 * The version that the last poll found. A version counts only when two polls agree, so a half-written file is ignored.
 */
let lastSeen: string | null | undefined;
let askedAbout: FileTrouble | undefined;

async function troubleWith(path: string, version: string | null): Promise<FileTrouble> {
  if (version === null) return { kind: 'missing', version };
  try {
    const bytes = await host.readProject({ path });
    return { kind: 'changed', version: versionOf(bytes), project: parseProject(bytes, path) };
  } catch (error) {
    return { kind: 'broken', version, reason: explain(error) };
  }
}

async function noteTrouble(): Promise<void> {
  const { path, version, trouble: known, generation } = editor();
  if (!path) return;
  const found = await host.projectVersion({ path });
  const isSteady = found === lastSeen;
  lastSeen = found;
  let trouble = found === version ? undefined : known;
  if (found !== version && found !== known?.version && isSteady) trouble = await troubleWith(path, found);
  if (trouble !== known && editor().generation === generation) useEditor.setState({ trouble });
}

/** Loads the version on disk, as one undo step. */
export function loadChangedFile(): void {
  const { trouble, project } = editor();
  if (trouble?.kind !== 'changed') return;
  reloadDocument(trouble.project, trouble.version);
  forgetBaselines();
  if (editor().project !== project) notify(`${documentName()} changed on disk, and has been reloaded.`);
}

/** The document stays as it is, and the next save replaces the file's version without asking. */
export function keepOwnVersion(): void {
  const { trouble } = editor();
  if (trouble?.kind !== 'changed') return;
  useEditor.setState({ saved: trouble.project, version: trouble.version, trouble: undefined });
}

async function askWhichVersion(): Promise<void> {
  const { trouble } = editor();
  askedAbout = trouble;
  const answer = await ask(
    `${documentName()} has changed on disk`,
    'You have unsaved changes here too. If you reload, Undo brings yours back. If you keep yours, saving replaces the file.',
    // The question appears unprompted, so neither answer is the default. A stray key can only cancel it.
    [
      { label: 'Keep mine', value: 'mine' },
      { label: 'Reload', value: 'theirs' },
    ],
  );
  if (answer === 'theirs') loadChangedFile();
  if (answer === 'mine' && editor().trouble === trouble) keepOwnVersion();
}

export function lookAtProjectFile(): Promise<void> {
  return inFileQueue(async () => {
    await noteTrouble();
    const { trouble, project, saved } = editor();
    if (trouble?.kind !== 'changed' || isDragging() || useTyping.getState().commit) return;
    if (project === saved || isEqual(project, trouble.project)) loadChangedFile();
    else if (trouble !== askedAbout && !isArtistBusy()) void askWhichVersion();
  });
}

export function watchProjectFile(): Promise<void> {
  // An unreachable host is reported at the next save.
  return poll(() => lookAtProjectFile().catch(() => {}), { intervalMs: INTERVAL_MS });
}

/** Follows the project's own file as something else changes it: a pull, a text editor, another window. */

import { isEqual } from '../../../shared/base/equality.ts';
import { poll } from '../../../shared/base/polling.ts';
import { documentName, editor, type FileTrouble, untilChanged, useEditor } from '../../core/document/editor.ts';
import { host } from '../../core/host/host.ts';
import { isArtistBusy } from '../../core/view/busy.ts';
import { isDragging } from '../../ui/drag.ts';
import { restWhileIdle } from '../../ui/idle.ts';
import { attempt } from '../../ui/notices.ts';
import { ask } from '../../ui/questions.ts';
import { useTyping } from '../../ui/typing.ts';
import { keepBoth, keepOwnVersion, loadChangedFile, readOtherVersion } from './other-version.ts';
import { isSaving, lastSave } from './saving.ts';

const INTERVAL_MS = 400;
const REST_MS = 4000;

/**
 * The version that the last poll found. A version counts only when two polls agree, so a half-written file is ignored.
 */
let lastSeen: string | null | undefined;
let askedAbout: FileTrouble | undefined;

/** Returns false if a save or another document came in between, since the file may then hold the editor's own change. */
async function noteTrouble(): Promise<boolean> {
  const { path, version, trouble: known, generation } = editor();
  const lastSaved = lastSave.getState();
  if (!path || isSaving()) return false;
  const found = await host.projectVersion({ path });
  const isSteady = found === lastSeen;
  lastSeen = found;
  let trouble = found === version ? undefined : known;
  if (found !== version && found !== known?.version && isSteady) trouble = await readOtherVersion(path, found);
  const now = editor();
  if (isSaving() || lastSave.getState() !== lastSaved || now.generation !== generation || now.version !== version)
    return false;
  if (trouble !== known) useEditor.setState({ trouble });
  return true;
}

async function askWhichVersion(): Promise<void> {
  const { trouble } = editor();
  askedAbout = trouble;
  const answer = await ask(
    `${documentName()} has changed on disk`,
    'You have unsaved changes here too. Keeping both merges them. Reloading drops yours, until you undo it. If you keep only yours, saving replaces the file.',
    // The question appears unprompted, so a stray Enter must lose nothing.
    [
      { label: 'Keep mine', value: 'mine' },
      { label: 'Reload', value: 'theirs' },
      { label: 'Keep both', value: 'both', look: 'primary' },
    ],
  );
  if (answer === 'both') await keepBoth();
  if (answer === 'theirs') loadChangedFile();
  if (answer === 'mine' && editor().trouble === trouble) keepOwnVersion();
}

export async function lookAtProjectFile(): Promise<void> {
  if (!(await noteTrouble())) return;
  const { trouble, project, saved } = editor();
  if (trouble?.kind !== 'changed' || isDragging() || useTyping.getState().commit) return;
  if (project === saved || isEqual(project, trouble.project)) loadChangedFile();
  else if (trouble !== askedAbout && !isArtistBusy()) void attempt(askWhichVersion);
}

export function watchProjectFile(): Promise<void> {
  async function look(): Promise<void> {
    const before = lastSeen;
    // A file that cannot be looked at is reported at the next save.
    await untilChanged(({ path }) => path, lookAtProjectFile()).catch(() => {});
    if (lastSeen === before) await restWhileIdle(REST_MS);
  }
  return poll(look, { intervalMs: INTERVAL_MS });
}

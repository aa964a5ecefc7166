/** Guards the window against closing on work that is not on disk yet. */

import { shallow } from 'zustand/shallow';
import { settlesWithin } from '../../../shared/base/scheduling.ts';
import { documentName, editor, isEdited, isSameWork, useEditor } from '../../core/document/editor.ts';
import { host } from '../../core/host/host.ts';
import { commitTyping } from '../../ui/focus.ts';
import { clearNotices, useNotices } from '../../ui/notices.ts';
import { ask, useQuestion } from '../../ui/questions.ts';
import { useTyping } from '../../ui/typing.ts';
import { bakesFinished, useBake } from '../bake/index.ts';
import { mayCloseDocument, PATIENCE_MS } from '../project/index.ts';
import { dropJournal, hasJournal } from '../recovery/index.ts';
import { hasHandWork, useSlicing } from '../sheet/index.ts';

/** Keeps the window's title up to date, and tells the host whether closing would lose work. */
export function reportDocument(): void {
  let reported: object | undefined;
  const report = () => {
    const state = {
      path: editor().path,
      edited: isEdited() || useTyping.getState().commit !== undefined || hasHandWork(),
      busy: useBake.getState().baking || hasJournal.getState(),
    };
    const isUntouched = !state.path && !isEdited();
    const title = isUntouched ? 'Flipbake' : `${isEdited() ? '• ' : ''}${documentName()} — Flipbake`;
    if (shallow({ ...state, title }, reported)) return;
    reported = { ...state, title };
    document.title = title;
    host.setDocument(state);
  };
  report(); // a page that crashed may have left the window marked as unsaved
  for (const store of [useEditor, useTyping, useSlicing, useBake, hasJournal]) store.subscribe(report);
  useEditor.subscribe((state, before) => state.generation !== before.generation && clearNotices());
}

/** Waits for the bakes. If they take long, as on a disk that hangs, the artist may close without them, or stay. */
async function mayLeaveBakes(): Promise<boolean> {
  const finished = bakesFinished();
  if (await settlesWithin(PATIENCE_MS, finished)) return true;
  const asking = ask('A bake is still running', 'The window closes when it has finished.', [
    { label: 'Close now', value: 'close', look: 'danger' },
  ]);
  const { question } = useQuestion.getState();
  void finished.then(() => useQuestion.getState().question === question && question?.answer('close'));
  return (await asking) === 'close';
}

/** Asks about unsaved work, and lets saves and bakes finish. A bake that fails keeps the window open, to say so. */
export async function mayCloseWindow(): Promise<boolean> {
  commitTyping();
  const told = useNotices.getState().notices;
  if (!(await mayCloseDocument())) return false;
  const { project } = editor();
  if (!(await mayLeaveBakes())) return false;
  if (useNotices.getState().notices.some((notice) => notice.tone === 'error' && !told.includes(notice))) return false;
  if (!isSameWork(editor().project, project) && isEdited()) return mayCloseWindow();
  await dropJournal();
  return true;
}

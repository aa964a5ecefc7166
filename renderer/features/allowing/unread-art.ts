/** Art that the project links outside its folder and repository, which is read only once the user allows it. */

import { create } from 'zustand';
import { isEqual } from '../../../shared/base/equality.ts';
import { createQueue } from '../../../shared/base/scheduling.ts';
import { allowingQuestion } from '../../../shared/host/allowing.ts';
import { artOf, linksOf, loadArt, reportProblem, useArt } from '../../core/art/art.ts';
import { editor, useEditor } from '../../core/document/editor.ts';
import { host } from '../../core/host/host.ts';
import { soundFaults, useSounds } from '../../core/sound/sounds.ts';
import { isArtistBusy } from '../../core/view/busy.ts';
import { attempt } from '../../ui/notices.ts';
import { ask } from '../../ui/questions.ts';

/** `folders` can be allowed from here. Those `outOfReach` lie outside the folder that the browser host serves. */
const NONE = { folders: [] as string[], outOfReach: [] as string[] };
export const useUnreadArt = create(() => NONE);

const troubledLinks = () => linksOf(editor().project).filter((link) => artOf(link)?.problem);

async function refresh(): Promise<void> {
  const { path, generation } = editor();
  const unread =
    path && troubledLinks().length + Object.keys(soundFaults()).length > 0 ? await host.unreadArt({ path }) : NONE;
  if (editor().generation === generation) useUnreadArt.setState(unread);
}

/** The desktop app asks in a dialog of its own instead. */
async function askInPage(path: string, folders: string[]): Promise<boolean> {
  const question = allowingQuestion(path, folders);
  // The question can appear unprompted, so allowing is not the default.
  return (
    (await ask(question.title, question.message, [{ label: 'Allow', value: 'allow' }], question.folders)) === 'allow'
  );
}

export async function allowUnreadArt(): Promise<void> {
  const { path } = editor();
  const { folders } = useUnreadArt.getState();
  if (!path || folders.length === 0) return;
  if (!host.native && !(await askInPage(path, folders))) return;
  if (!(await host.allowArt({ path, folders }))) return;
  await Promise.all(troubledLinks().map((link) => loadArt(link).catch((error) => reportProblem(link, error))));
  await refresh();
}

/** Looks whenever all art has been tried and its problems have changed. It asks unprompted once for each document. */
export function followUnreadArt(): void {
  const inTurn = createQueue();
  let seen: unknown;
  let askedIn: number | undefined;

  async function look(): Promise<void> {
    await refresh();
    const { generation } = editor();
    if (askedIn === generation || useUnreadArt.getState().folders.length === 0 || isArtistBusy()) return;
    askedIn = generation;
    await allowUnreadArt();
  }

  useEditor.subscribe((state, before) => state.generation !== before.generation && useUnreadArt.setState(NONE));
  function lookIfChanged(): void {
    const all = [...useArt.getState().byKey.values()];
    if (all.some(({ images, problem }) => !images && !problem)) return;
    const now = [editor().generation, all.flatMap(({ problem }) => problem ?? []), soundFaults()];
    if (isEqual(now, seen)) return;
    seen = now;
    void attempt(() => inTurn(look));
  }
  for (const store of [useArt, useSounds]) store.subscribe(lookIfChanged);
}

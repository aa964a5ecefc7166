/** Brings dropped or chosen art into the open project. Several files go to the import screen. */

import { Cancelled } from '../../../shared/base/errors.ts';
import { basename } from '../../../shared/base/path.ts';
import { listed } from '../../../shared/base/wording.ts';
import type { FoundFile } from '../../../shared/import/batch.ts';
import { notesOnPassedOver } from '../../../shared/import/passed-over.ts';
import { editor } from '../../core/document/editor.ts';
import { host } from '../../core/host/host.ts';
import { switchMode } from '../../core/modes/switch-mode.ts';
import { asJob } from '../../core/worker/jobs.ts';
import { openDraft, REVIEWED, useImport } from './draft.ts';
import { setAsideKnown } from './known-art.ts';
import { importLoneFile } from './lone-file.ts';
import { showNotes } from './notes.ts';
import { endStudy, makePlanned, NOTHING_NEW, planFor } from './planning.ts';
import { sheetsOfKnownSize } from './same-size.ts';

/** Resolves once the art is in the project, or the import screen is showing it. */
export async function importArt(paths: string[]): Promise<void> {
  const { generation } = editor();
  const found = await asJob('Looking for art', () => host.surveyArt({ paths }));
  if (editor().generation !== generation) throw new Cancelled();
  switchMode('edit');
  endStudy();
  const [file, ...others] = found.filter(({ kind, folder }) => kind !== 'other' || !folder);
  const names = paths.map((path) => basename(path));
  if (!file || others.length > 0) return studyForScreen(listed(names, 2), found);
  await importLoneFile(file);
  showNotes(notesOnPassedOver(found.filter((each) => each !== file && each.unread)));
}

/** Studies a drop behind a dialog that can cancel it, and opens the import screen unless the drop has nothing to show. */
async function studyForScreen(subject: string, dropped: FoundFile[]): Promise<void> {
  const studying = { subject };
  const isWanted = () => useImport.getState().studying === studying;
  async function unlessCancelled<Result>(work: Promise<Result>): Promise<Result> {
    const result = await work;
    if (!isWanted()) throw new Cancelled();
    return result;
  }
  const planOf = (files: FoundFile[]) =>
    unlessCancelled(asJob(`Studying ${subject}`, () => planFor(files, REVIEWED, editor().selection.setId)));

  useImport.setState({ studying });
  try {
    const likely = await unlessCancelled(sheetsOfKnownSize(dropped));
    const others = dropped.filter(({ path }) => !likely.some(({ link }) => link.path === path));
    const first = await planOf(others);
    const { project } = editor();
    const known = await unlessCancelled(setAsideKnown([...likely, ...first.sources], first.linked));
    const found = dropped.filter(({ path }) => !known.taken.has(path));
    const isPlanned = likely.length === 0 && found.length === dropped.length && project === editor().project;
    const plan = isPlanned ? first : await planOf(found);
    const { relinks } = known;
    if (plan.sets.length > 0 || plan.notes.some(({ isProblem }) => isProblem)) {
      openDraft({ subject, found, relinks, plan });
    } else {
      if (relinks.length > 0) makePlanned(subject, NOTHING_NEW, relinks);
      showNotes(plan.notes);
    }
    showNotes(known.notes);
  } finally {
    if (isWanted()) {
      useImport.setState({ studying: undefined });
      endStudy();
    }
  }
}

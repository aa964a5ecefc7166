/** Imports one file. A sheet opens for slicing, and a file with frames of its own comes straight in. */

import { Cancelled } from '../../../shared/base/errors.ts';
import { basename } from '../../../shared/base/path.ts';
import { type FoundFile, nameOfSource } from '../../../shared/import/batch.ts';
import { linkTo } from '../../../shared/import/load-source.ts';
import { labelOf } from '../../../shared/import/plan/names.ts';
import type { ImportPlan } from '../../../shared/import/plan/plan.ts';
import { addSet } from '../../../shared/project/edits/sets.ts';
import { addSource } from '../../../shared/project/edits/sources.ts';
import type { Source } from '../../../shared/project/schema.ts';
import { loadArt } from '../../core/art/art.ts';
import { currentSet, edit, editor, select } from '../../core/document/editor.ts';
import { setView } from '../../core/view/view.ts';
import { asJob } from '../../core/worker/jobs.ts';
import { notify } from '../../ui/notices.ts';
import { offerUnusedClips, startSlicing } from '../sheet/index.ts';
import { openDraft, REVIEWED } from './draft.ts';
import { setAsideKnown } from './known-art.ts';
import { showNotes } from './notes.ts';
import { endStudy, makePlanned, NOTHING_NEW, planFor } from './planning.ts';

export async function importLoneFile(file: FoundFile): Promise<void> {
  const { project, generation } = editor();
  const linked = project.sources.find(({ path }) => path === file.path);
  if (linked) return showLinked(linked);

  async function inSameProject<Result>(work: Promise<Result>): Promise<Result> {
    const result = await work;
    if (editor().generation !== generation) throw new Cancelled();
    return result;
  }
  const [link, name] = [linkTo(file.path), basename(file.path)];
  const { images, animated, files, notices, layers = [], layersAs } = await inSameProject(loadArt(link));
  const size: Source['size'] = [images[0].width, images[0].height];
  const known = await inSameProject(setAsideKnown([{ link, size, files }]));
  if (known.relinks.length > 0) makePlanned(name, NOTHING_NEW, known.relinks);
  if (known.taken.size > 0) return showNotes(known.notes);

  const study = (...how: Parameters<typeof planFor>) => asJob(`Studying ${name}`, () => planFor(...how));
  if (animated && layersAs && layers.length > 1) {
    // That a PSD's layers are frames is a guess, which the artist may correct.
    const plan = await study([file], REVIEWED, editor().selection.setId);
    return openDraft({ subject: name, found: [file], relinks: [], plan });
  }
  if (animated) {
    const plan = await study([file], {}, editor().selection.setId).finally(endStudy);
    makePlanned(name, plan);
    return showNotes(plan.notes);
  }
  // An empty set was made to take what is dropped next. Given no set, a plan joins only that of the file's folder.
  const plan = currentSet()?.entries.length ? await study([file], REVIEWED, undefined) : undefined;
  if (plan && isJoiningStrip(plan)) return openDraft({ subject: name, found: [file], relinks: [], plan });
  if (plan) endStudy();
  showNotes(notices.map((text) => ({ file: name, text, isProblem: false })));
  setView({ showsOverview: false });
  edit(`import ${name}`, (draft) => {
    if (!editor().selection.setId) addSet(draft, labelOf(nameOfSource(link)) || nameOfSource(link));
    return { sourceId: addSource(draft, { ...link, layersAs }, size) };
  });
  await startSlicing();
}

async function showLinked(source: Source): Promise<void> {
  setView({ showsOverview: false });
  select({ sourceId: source.id });
  if (!(await loadArt(source)).animated) return startSlicing();
  if (!(await offerUnusedClips(source))) notify(`${basename(source.path)} is in the project already.`);
}

const isJoiningStrip = ({ sets, sources }: ImportPlan) =>
  sets[0]?.isNew === false && sources[0].sheet?.arrangement === 'strip';

import { createProject } from '../../project/edits/sets.ts';
import { applyPlan } from './apply-plan.ts';
import { draftsOf } from './drafts.ts';
import type { Located, Member } from './members.ts';
import type { Arrangement, ImportChoices, PlannedSource } from './plan.ts';
import type { Study } from './study.ts';

/**
 * Plans one source, with a member for each character on it. Its animations are tried in an empty project, so this throws a
 * `UserError` if they cannot be made, as when one would last too long.
 */
export function planSource(study: Study, file: Located, arrangement: Arrangement | undefined, choices: ImportChoices) {
  const { notices, sheet, ...facts } = study;
  const layout = arrangement === 'layout' ? sheet?.layout : undefined;
  const source: PlannedSource = {
    ...facts,
    pivots: study.cutouts.map((_, index) => study.animated?.frames[index].pivot ?? layout?.pivot),
    sheet: sheet && arrangement && { ...sheet, arrangement, layout: sheet.layout?.name },
  };
  const characters = draftsOf(study, arrangement);
  const animations = characters.flat().map((draft) => ({ ...draft, name: draft.tag ?? file.label, isLeftOut: false }));
  const trial = { key: '', name: '', isNew: true, animations };
  applyPlan(createProject(), { sources: [source], sets: [trial], frameMs: choices.frameMs });

  const sharesSheet = characters.length > 1;
  const members = characters.map(
    (drafts, at): Member => ({
      ...file,
      key: `${file.path}#${at}`,
      label: sharesSheet ? `${file.label} ${at + 1}` : file.label,
      drafts,
      isLines: arrangement === 'row' || arrangement === 'column',
      sharesSheet,
    }),
  );
  return { source, members, notices: layout?.note ? [...notices, layout.note] : notices };
}

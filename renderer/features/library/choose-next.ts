import { playOnce } from '../../../shared/project/edits/animations.ts';
import { setNextEntry } from '../../../shared/project/edits/sets.ts';
import { getById, setsUsing } from '../../../shared/project/queries.ts';
import type { Entry } from '../../../shared/project/schema.ts';
import { isEndless } from '../../../shared/project/timing.ts';
import { currentEntry, currentSet, editor } from '../../core/document/editor.ts';
import { editSet } from '../../core/document/set-edits.ts';
import { notify } from '../../ui/notices.ts';

/** The current set's entries of the selected animations. With one animation selected, that is the current entry alone. */
export function selectedEntries(state = editor()): Entry[] {
  const { animationIds } = state.selection;
  const isSelected = (entry: Entry) =>
    animationIds.length > 1 ? animationIds.includes(entry.animation) : entry === currentEntry(state);
  return currentSet(state)?.entries.filter(isSelected) ?? [];
}

/**
 * Sets what plays after the selected entries. An endless animation is changed to play once so that it gets there, unless
 * other sets use it. If the next entry is one of several selected, it is left as it is.
 */
export function chooseNext(nextId: string | undefined): void {
  const entries = selectedEntries().filter(({ id }, _, all) => all.length === 1 || id !== nextId);
  const { project } = editor();
  const toEnd = project.animations.filter(
    (animation) =>
      nextId !== undefined &&
      entries.some((entry) => entry.animation === animation.id) &&
      isEndless(animation) &&
      setsUsing(project, animation.id).length === 1,
  );
  editSet('choose next animation', (set, draft) => {
    for (const { id } of entries) setNextEntry(set, id, nextId);
    for (const { id } of toEnd) playOnce(getById(draft.animations, id));
  });
  if (toEnd.length === 1)
    notify(`"${toEnd[0].name}" repeated forever, and now ends so that it can hand over. Repeat sets how soon.`);
  if (toEnd.length > 1)
    notify(
      `${toEnd.length} animations repeated forever, and now end so that they can hand over. Repeat sets how soon.`,
    );
}

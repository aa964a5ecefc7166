import { playOnce } from '../../../shared/project/edits/animations.ts';
import { setNextEntry } from '../../../shared/project/edits/sets.ts';
import { getById, setsUsing } from '../../../shared/project/queries.ts';
import { isEndless } from '../../../shared/project/timing.ts';
import { currentAnimation, currentEntry, editor } from '../../core/document/editor.ts';
import { editSet } from '../../core/document/set-edits.ts';
import { notify } from '../../ui/notices.ts';

/**
 * Sets what plays next. An endless animation is changed to play once so that it gets there, unless other sets use it.
 */
export function chooseNext(nextId: string | undefined): void {
  const [animation, entry] = [currentAnimation(), currentEntry()];
  if (!animation || !entry) return;
  const mustEnd =
    nextId !== undefined && isEndless(animation) && setsUsing(editor().project, animation.id).length === 1;
  editSet('choose next animation', (set, project) => {
    setNextEntry(set, entry.id, nextId);
    if (mustEnd) playOnce(getById(project.animations, animation.id));
  });
  if (mustEnd)
    notify(`"${animation.name}" repeated forever, and now ends so that it can hand over. Repeat sets how soon.`);
}

import { entryName } from '../../../shared/project/queries.ts';
import type { MenuLayout } from '../../core/actions/menus.tsx';
import { currentEntry, currentSet, editor } from '../../core/document/editor.ts';
import { chooseNext } from './choose-next.ts';
import { ANIMATION_MENU } from './menus.ts';

/** An animation's context menu, which starts with the choice of what plays after it. */
export function rowMenu(): MenuLayout {
  const [set, entry] = [currentSet(), currentEntry()];
  if (!set || !entry) return ANIMATION_MENU;
  const choice = (label: string, nextId?: string) => ({
    id: `next:${nextId}`,
    label,
    checked: entry.next === nextId,
    run: () => chooseNext(nextId),
  });
  const others = set.entries.map((other) => choice(entryName(editor().project, other), other.id));
  return [{ label: 'Then play', entries: [choice('Nothing'), '-', ...others] }, '-', ...ANIMATION_MENU];
}

import type { AlignBy } from '../../../shared/check/alignment/align.ts';
import type { Problem } from '../../../shared/check/problem.ts';
import { type Action, defineActions } from '../../core/actions/action.ts';
import { currentAnimation, editor, isEmptyProject, select } from '../../core/document/editor.ts';
import { switchMode } from '../../core/modes/switch-mode.ts';
import { playhead } from '../../core/playback/playhead.ts';
import { setView, view } from '../../core/view/view.ts';
import { focusPanel } from '../../ui/focus.ts';
import { slicingDraft } from '../sheet/index.ts';
import { checkAllArt, keyOf, useProblems } from './checking.ts';
import { align } from './fixes.ts';

/** Selects the place of a problem. A sprite is picked on the sheet only if the problem is in the sheet. */
export function goTo(problem: Problem): void {
  const { setId, skinId, entryId, animationId, facing, frameIds, lane, sourceId, spriteId } = problem;
  const { sets } = editor().project;
  const homes = sets.filter(({ entries }) => entries.some(({ animation }) => animation === animationId));
  const home = homes.find(({ id }) => id === editor().selection.setId) ?? homes[0];
  const wanted = { setId: setId ?? home?.id, skinId, entryId, animationId, facing, frameIds, sourceId };
  playhead.pause();
  setView({ showsOverview: false });
  select({
    ...Object.fromEntries(Object.entries(wanted).filter(([, value]) => value !== undefined)),
    animationIds: [],
    lane,
    spriteIds: sourceId && spriteId ? [spriteId] : [],
  });
  useProblems.setState({ visited: keyOf(problem) });
}

function showProblems(showsProblems: boolean): void {
  switchMode('edit');
  setView({ showsProblems, showsOverview: false });
  if (showsProblems || view().activePanel === 'problems')
    setTimeout(() => focusPanel(showsProblems ? 'problems' : 'timeline'));
}

const canShow = () => !isEmptyProject() && !slicingDraft();
const isOnShow = () => view().mode === 'edit' && !view().showsOverview && Boolean(view().showsProblems);

const step = (label: string, key: string, by: 1 | -1): Action => ({
  label,
  keys: [key],
  enabled: () => canShow() && useProblems.getState().open.length > 0,
  run() {
    const { open, visited } = useProblems.getState();
    const at = open.findIndex((problem) => keyOf(problem) === visited);
    if (!isOnShow()) showProblems(true);
    goTo(open[(Math.max(at, Math.min(0, -by)) + by + open.length) % open.length]);
  },
});

export const PROBLEM_ACTIONS = defineActions({
  'problems.show': {
    label: 'Problems',
    keys: ['Mod+Shift+M'],
    whileTyping: true,
    enabled: canShow,
    checked: isOnShow,
    run: () => showProblems(!isOnShow()),
  },
  'problems.checkAll': {
    label: 'Check all the art',
    enabled: () => useProblems.getState().unchecked > 0,
    run: checkAllArt,
  },
  'problems.next': step('Go to the next problem', 'F8', 1),
  'problems.previous': step('Go to the previous problem', 'Shift+F8', -1),
});

const aligning = (by: AlignBy): Action => ({
  label: `Align frames by ${by}`,
  enabled: () => (currentAnimation()?.frames.length ?? 0) > 1,
  run() {
    const { animationId, facing, frameIds } = editor().selection;
    return align([{ animationId, facing, frameIds }], by);
  },
});

export const ALIGN_ACTIONS = defineActions({ 'align.overlap': aligning('overlap'), 'align.feet': aligning('feet') });

import { type Action, defineActions } from '../../core/actions/action.ts';
import { editor, redo, undo } from '../../core/document/editor.ts';
import { isCuttingByHand, stepHandHistory, useHandCutting } from '../sheet/index.ts';

/** While cells are being cut by hand, undo and redo act on those steps and not on the document. */
function historyAction(label: string, keys: string[], way: 'past' | 'future', step: () => void): Action {
  return {
    label,
    keys,
    textAction: way === 'past' ? 'undo' : 'redo',
    repeats: true,
    liveLabel: () => [label, isCuttingByHand() ? [] : (editor()[way].at(-1)?.label ?? [])].flat().join(' '),
    enabled: () => (isCuttingByHand() ? useHandCutting.getState() : editor())[way].length > 0,
    run: () => (isCuttingByHand() ? stepHandHistory(way) : step()),
  };
}

export const HISTORY_ACTIONS = defineActions({
  'edit.undo': historyAction('Undo', ['Mod+Z'], 'past', undo),
  'edit.redo': historyAction('Redo', ['Mod+Shift+Z', 'Mod+Y'], 'future', redo),
});

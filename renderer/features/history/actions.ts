import { type Action, defineActions } from '../../core/actions/action.ts';
import { editor, redo, undo } from '../../core/document/editor.ts';
import { slicingDraft, stepDraftHistory } from '../sheet/index.ts';

/** While a sheet is being sliced, undo and redo act on the form's steps and not on the document. */
function historyAction(label: string, keys: string[], way: 'past' | 'future', step: () => void): Action {
  return {
    label,
    keys,
    textAction: way === 'past' ? 'undo' : 'redo',
    repeats: true,
    liveLabel: () => [label, slicingDraft() ? [] : (editor()[way].at(-1)?.label ?? [])].flat().join(' '),
    enabled: () => (slicingDraft() ?? editor())[way].length > 0,
    run: () => (slicingDraft() ? stepDraftHistory(way) : step()),
  };
}

export const HISTORY_ACTIONS = defineActions({
  'edit.undo': historyAction('Undo', ['Mod+Z'], 'past', undo),
  'edit.redo': historyAction('Redo', ['Mod+Shift+Z', 'Mod+Y'], 'future', redo),
});

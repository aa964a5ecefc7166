import { defineActions } from '../../core/actions/action.ts';
import { save, saveAs } from './saving.ts';

export const SAVE_ACTIONS = defineActions({
  'file.save': { label: 'Save', keys: ['Mod+S'], whileTyping: true, run: save },
  'file.saveAs': { label: 'Save as…', keys: ['Mod+Shift+S'], whileTyping: true, run: saveAs },
});

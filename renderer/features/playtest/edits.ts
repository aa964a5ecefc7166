import type { Playtest } from '../../../shared/project/schema.ts';
import { editSet } from '../../core/document/set-edits.ts';

export function editPlaytest(label: string, recipe: (playtest: Playtest) => unknown): void {
  editSet(label, (set) => void recipe(set.playtest));
}

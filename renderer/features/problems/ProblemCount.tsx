import { CircleAlert, CircleCheck, CircleDashed, TriangleAlert } from 'lucide-react';
import { plural } from '../../../shared/base/wording.ts';
import { ActionButton } from '../../core/actions/ActionButton.tsx';
import { isEmptyProject, useEditor } from '../../core/document/editor.ts';
import { useProblems } from './checking.ts';

/** The count of problems in the status bar. Clicking it opens the panel. */
export function ProblemCount() {
  const isEmpty = useEditor(isEmptyProject);
  const isChecked = useProblems(({ checked }) => checked !== undefined);
  const open = useProblems((state) => state.open);
  const isPartial = useProblems(({ unchecked }) => unchecked > 0);
  if (isEmpty || !isChecked) return null;
  const errors = open.filter(({ check }) => check === 'error').length;
  const warnings = open.length - errors;
  const counts = [errors > 0 ? plural(errors, 'error') : [], warnings > 0 ? plural(warnings, 'warning') : []].flat();
  return (
    <ActionButton
      action="problems.show"
      look="quiet"
      className="problem-count"
      data-tone={errors > 0 ? 'error' : warnings > 0 ? 'warning' : isPartial ? undefined : 'fine'}
      icon={errors > 0 ? CircleAlert : warnings > 0 ? TriangleAlert : isPartial ? CircleDashed : CircleCheck}
    >
      {counts.join(', ') || 'No problems'}
      {isPartial && ' so far'}
    </ActionButton>
  );
}

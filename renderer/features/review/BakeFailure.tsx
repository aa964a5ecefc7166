import { TriangleAlert } from 'lucide-react';
import { sourcesOf } from '../../../shared/project/queries.ts';
import { describeChange } from '../../../shared/revise/summary.ts';
import { ActionButton } from '../../core/actions/ActionButton.tsx';
import { reviewOf, useReviews } from '../../core/art/reviews.ts';
import { currentSet, editor } from '../../core/document/editor.ts';
import { setView } from '../../core/view/view.ts';
import { Button } from '../../ui/Button.tsx';
import { EmptyHint } from '../../ui/panel-layout.tsx';

interface BakeFailureProps {
  message: string;
  /** The last good bake is still on show, so this is only a banner above it. */
  hasLastGood?: boolean;
  onRetry(): void;
}

/** Explains why the current set cannot be baked, and offers to retry or to review rearranged art. */
export function BakeFailure({ message, hasLastGood, onRetry }: BakeFailureProps) {
  const unreviewed = useReviews((reviews) => {
    const set = currentSet();
    return set && sourcesOf(editor().project, set).find(({ id }) => reviewOf(id, reviews));
  });
  const text = unreviewed ? `${describeChange(unreviewed.path, reviewOf(unreviewed.id)?.revision)}.` : message;
  const remedy = unreviewed ? (
    <Button look="primary" onClick={() => setView({ reviewedSourceId: unreviewed.id })}>
      Review…
    </Button>
  ) : (
    <Button onClick={onRetry}>Try again</Button>
  );
  if (hasLastGood) {
    return (
      <div className="source-banner" role="alert">
        <p>This is the last bake that worked. {text}</p>
        {remedy}
      </div>
    );
  }
  return (
    <div role="alert">
      <EmptyHint icon={TriangleAlert} text={text}>
        <div className="row">
          {remedy}
          <ActionButton action="mode.edit">Go to Edit</ActionButton>
        </div>
      </EmptyHint>
    </div>
  );
}

import { dirname } from '../../../shared/base/path.ts';
import type { Source } from '../../../shared/project/schema.ts';
import { describeChange, summarizeRevision } from '../../../shared/revise/summary.ts';
import { ActionButton } from '../../core/actions/ActionButton.tsx';
import { artOf, loadArt, useArt } from '../../core/art/art.ts';
import { reviewOf, useReviews } from '../../core/art/reviews.ts';
import { Button } from '../../ui/Button.tsx';
import { attempt } from '../../ui/notices.ts';

/** Says when the picture on show is not the file's, no longer fits the sprites, or may be keyed wrongly. */
export function SourceBanner({ source }: { source: Source }) {
  const { images, problem, keyDoubt } = useArt((state) => artOf(source, state)) ?? {};
  const review = useReviews((state) => reviewOf(source.id, state));
  if (images && problem) {
    return (
      <div className="source-banner">
        <p>{problem.replaceAll(`${dirname(source.path)}/`, '')} This is its last good image.</p>
        <Button onClick={() => attempt(() => loadArt(source))}>Try again</Button>
        <ActionButton action="sheet.relocate">Locate…</ActionButton>
      </div>
    );
  }
  if (!review && keyDoubt) {
    return (
      <div className="source-banner">
        <p>{keyDoubt}</p>
        <ActionButton action="sheet.key">Check…</ActionButton>
      </div>
    );
  }
  if (!review) return null;
  return (
    <div className="source-banner">
      <p>
        {review.revision.needsReview
          ? `The art has changed: ${summarizeRevision(review.revision)}. This is the old layout.`
          : `${describeChange(source.path, review.revision)}.`}
      </p>
      <ActionButton action="sheet.review" look="primary">
        Review…
      </ActionButton>
    </div>
  );
}

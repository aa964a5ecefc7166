import './review.css';
import { ArrowRight } from 'lucide-react';
import { useState } from 'react';
import { basename } from '../../../shared/base/path.ts';
import { plural } from '../../../shared/base/wording.ts';
import { findById, spriteIdsIn } from '../../../shared/project/queries.ts';
import type { Source } from '../../../shared/project/schema.ts';
import type { Match } from '../../../shared/revise/revision.ts';
import { doubtfulMatches, summarizeRevision } from '../../../shared/revise/summary.ts';
import { artOf } from '../../core/art/art.ts';
import { acceptReview, type Review, reviewOf, useReviews } from '../../core/art/reviews.ts';
import { editor, select, useEditor } from '../../core/document/editor.ts';
import { setView, useView } from '../../core/view/view.ts';
import { Button } from '../../ui/Button.tsx';
import { extentOf } from '../../ui/canvas/picture-scale.ts';
import { SpritePicture } from '../../ui/canvas/SpritePicture.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { attempt } from '../../ui/notices.ts';
import { startSlicing } from '../sheet/index.ts';

/** A list longer than this is cut short; the heading still has its count. */
const MOST_PICTURED = 48;
const MOST_ASKED = 200;

const close = () => setView({ reviewedSourceId: undefined });

export function ReviewDialog() {
  const sourceId = useView((state) => state.reviewedSourceId);
  const review = useReviews((state) => reviewOf(sourceId, state));
  const source = useEditor((state) => findById(state.project.sources, sourceId));
  return review && source ? <ReviewForm key={artOf(source)?.checksum} review={review} source={source} /> : null;
}

/** Where a sprite is first shown, such as "run, frame 3". */
function whereShown(spriteId: string): string {
  for (const { name, frames } of editor().project.animations) {
    const index = frames.findIndex(({ poses }) => poses.some((pose) => pose.sprite === spriteId));
    if (index >= 0) return `${name}, frame ${index + 1}`;
  }
  return 'In no animation';
}

function ReviewForm({ review, source }: { review: Review; source: Source }) {
  const { revision } = review;
  const oldImages = artOf(source)?.heldImages;
  const [choices, setChoices] = useState(new Map<string, number | null>());
  const doubtful = doubtfulMatches(revision, [...spriteIdsIn(editor().project.animations)]);
  const settled = revision.matches.filter((match) => !doubtful.includes(match));
  const extent = Math.max(extentOf(source.sprites), extentOf(revision.cutouts));
  const before = ({ spriteId }: Match) => (
    <SpritePicture images={oldImages} sprite={findById(source.sprites, spriteId)} extent={extent} />
  );
  const newImages = (
    artOf({ ...source, key: review.key, slicing: review.revision.slicing, size: review.revision.size }) ?? artOf(source)
  )?.images;
  const choiceFor = ({ spriteId, cutout }: Match) => (choices.has(spriteId) ? choices.get(spriteId) : (cutout ?? null));
  const goneCount = doubtful.filter((match) => choiceFor(match) === null).length;
  const after = (cutout: number) => (
    <SpritePicture images={newImages} sprite={revision.cutouts[cutout]} extent={extent} />
  );

  const pictured = (matches: Match[]) =>
    matches.map((match) => () => (
      <li key={match.spriteId} title={whereShown(match.spriteId)}>
        {match.status !== 'moved' && (oldImages || match.cutout === undefined) && before(match)}
        {match.status === 'changed' && oldImages && <ArrowRight />}
        {match.cutout !== undefined && after(match.cutout)}
      </li>
    ));
  const withStatus = (status: Match['status']) => pictured(settled.filter((match) => match.status === status));
  const groups = {
    Missing: withStatus('missing'),
    Changed: withStatus('changed'),
    New: revision.added.map((cutout) => () => <li key={cutout}>{after(cutout)}</li>),
    Moved: withStatus('moved'),
  };

  function accept() {
    acceptReview(
      review,
      [...choices].map(([spriteId, cutout]) => ({ spriteId, cutout })),
    );
    close();
  }

  function sliceAgain() {
    close();
    select({ sourceId: source.id });
    return startSlicing();
  }

  return (
    <Dialog title={`${basename(source.path)} has been rearranged`} className="review" onClose={close}>
      <p className="muted">
        <span role="status">{summarizeRevision(revision)}</span>. Accepting keeps timing, pivots, boxes, points and
        markers on their drawings.
      </p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard has to be able to scroll it */}
      <section className="review-lists" tabIndex={0} aria-label="Changes">
        {doubtful.length > 0 && <h3>Which drawing is it now? ({doubtful.length})</h3>}
        {doubtful.slice(0, MOST_ASKED).map((match) => {
          // A drawing that changed too much to be matched is listed as new, so offer the new ones too.
          const unlikely = revision.added.slice(0, match.cutout === undefined ? MOST_PICTURED : 0);
          const candidates = [...new Set([match.cutout ?? [], match.alternatives, [null], unlikely].flat())];
          const chosen = choiceFor(match);
          return (
            <div
              key={match.spriteId}
              className="review-question"
              role="radiogroup"
              aria-label={whereShown(match.spriteId)}
            >
              {before(match)}
              <span className="review-place">{whereShown(match.spriteId)}</span>
              <div>
                {candidates.map((cutout) => (
                  <label key={cutout}>
                    <input
                      type="radio"
                      name={match.spriteId}
                      aria-label={cutout === null ? 'Gone' : `Drawing ${cutout + 1}`}
                      checked={cutout === chosen}
                      onChange={() => setChoices(new Map(choices).set(match.spriteId, cutout))}
                    />
                    {cutout === null ? <span className="sprite-picture">Gone</span> : after(cutout)}
                  </label>
                ))}
              </div>
            </div>
          );
        })}
        {doubtful.length > MOST_ASKED && (
          <p className="hint">The other {doubtful.length - MOST_ASKED} take their likeliest match.</p>
        )}
        {Object.entries(groups)
          .filter(([, items]) => items.length > 0)
          .map(([title, items]) => (
            <div key={title}>
              <h3>
                {title} ({items.length})
              </h3>
              <ul>
                {items.slice(0, MOST_PICTURED).map((render) => render())}
                {items.length > MOST_PICTURED && <li className="muted">and {items.length - MOST_PICTURED} more</li>}
              </ul>
            </div>
          ))}
      </section>
      <p className="problem">
        {goneCount > 0 &&
          `${plural(goneCount, 'drawing')} in use will be gone, and the frames concerned left empty or removed.`}
      </p>
      <div className="dialog-buttons">
        {!revision.animated && (
          <Button look="quiet" onClick={() => attempt(sliceAgain)}>
            Slice it another way…
          </Button>
        )}
        <span className="spacer" />
        <Button onClick={close}>Later</Button>
        <Button look="primary" onClick={() => attempt(accept)}>
          Accept
        </Button>
      </div>
    </Dialog>
  );
}

import './review.css';
import { ArrowRight } from 'lucide-react';
import { useMemo, useState } from 'react';
import { UserError } from '../../../shared/base/errors.ts';
import { frameNumbers, plural, quoted } from '../../../shared/base/wording.ts';
import { copyOf } from '../../../shared/project/edits/lists.ts';
import { findById, usedSpriteIds } from '../../../shared/project/queries.ts';
import type { Source } from '../../../shared/project/schema.ts';
import { type Insertion, insertNewDrawings } from '../../../shared/revise/follow/new-drawings.ts';
import type { Choice, Match } from '../../../shared/revise/revision.ts';
import { describeChange, doubtfulMatches, summarizeRevision } from '../../../shared/revise/summary.ts';
import { type Difference, differencesFromFile, isUnrecorded } from '../../../shared/revise/unrecorded.ts';
import { fittedOf } from '../../core/art/fitted.ts';
import { acceptReview, applyReview, type Review, reviewOf, useReviews } from '../../core/art/reviews.ts';
import { editor, select, useEditor } from '../../core/document/editor.ts';
import { toggled } from '../../core/document/selection.ts';
import { setView, useView } from '../../core/view/view.ts';
import { Button } from '../../ui/Button.tsx';
import { extentOf } from '../../ui/canvas/picture-scale.ts';
import { SpritePicture } from '../../ui/canvas/SpritePicture.tsx';
import { Check } from '../../ui/choices.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { attempt } from '../../ui/notices.ts';
import { startSlicing } from '../sheet/index.ts';
import { Differences } from './Differences.tsx';

/** A list longer than this is cut short; the heading still has its count. */
const MOST_PICTURED = 48;
const MOST_ASKED = 200;

const close = () => setView({ reviewedSourceId: undefined });

export function ReviewDialog() {
  const sourceId = useView((state) => state.reviewedSourceId);
  const review = useReviews((state) => reviewOf(sourceId, state));
  const source = useEditor((state) => findById(state.project.sources, sourceId));
  return review && source ? <ReviewForm key={review.pictures.version} review={review} source={source} /> : null;
}

/** Where a sprite is first shown, such as "run, frame 3". */
function whereShown(spriteId: string): string {
  for (const { name, frames } of editor().project.animations) {
    const index = frames.findIndex(({ poses }) => poses.some((pose) => pose.sprite === spriteId));
    if (index >= 0) return `${name}, frame ${index + 1}`;
  }
  return 'In no animation';
}

const listOf = (choices: Map<string, number | null>): Choice[] =>
  [...choices].map(([spriteId, cutout]) => ({ spriteId, cutout }));

/** What else there is to decide, once the drawings are matched like this. */
function questionsAfter(review: Review, source: Source, choices: Choice[]) {
  const { revision } = review;
  const questions: { insertions: Insertion[]; differences: Difference[] } = { insertions: [], differences: [] };
  const mayDiffer = isUnrecorded(source, revision);
  if (!mayDiffer && revision.added.length + choices.length === 0) return questions;
  const trial = copyOf(editor().project);
  try {
    applyReview(trial, review, choices);
    if (mayDiffer) questions.differences = differencesFromFile(trial, source.id);
    questions.insertions = insertNewDrawings(trial, source.id, revision, () => true);
  } catch (error) {
    if (!(error instanceof UserError)) throw error; // such as an animation that would be too long
  }
  return questions;
}

function ReviewForm({ review, source }: { review: Review; source: Source }) {
  const { revision } = review;
  const old = fittedOf(source);
  /** Whether the editor saw the old art. Otherwise it has only a likeness, which is blurred where there is doubt. */
  const hasOldArt = old?.version !== undefined;
  /** The animations for which the artist has changed the default about new drawings. */
  const [overruled, setOverruled] = useState<string[]>([]);
  const joins = (animationId: string, isWhole: boolean) => isWhole !== overruled.includes(animationId);
  const [choices, setChoices] = useState(new Map<string, number | null>());
  const doubtful = doubtfulMatches(revision, [...usedSpriteIds(editor().project)]);
  const [taken, setTaken] = useState<string[]>([]);
  const { insertions, differences } = useMemo(
    () => questionsAfter(review, source, listOf(choices)),
    [review, source, choices],
  );
  const settled = revision.matches.filter((match) => !doubtful.includes(match));
  const extent = Math.max(extentOf(source.sprites), extentOf(revision.cutouts));
  const before = ({ spriteId }: Match) => (
    <SpritePicture images={old?.images} sprite={findById(source.sprites, spriteId)} extent={extent} />
  );
  const choiceFor = ({ spriteId, cutout }: Match) => (choices.has(spriteId) ? choices.get(spriteId) : (cutout ?? null));
  const goneCount = doubtful.filter((match) => choiceFor(match) === null).length;
  const after = (cutout: number) => (
    <SpritePicture images={review.pictures.images} sprite={revision.cutouts[cutout]} extent={extent} />
  );

  const pictured = (matches: Match[]) =>
    matches.map((match) => () => (
      <li key={match.spriteId} title={whereShown(match.spriteId)}>
        {match.status !== 'moved' && (hasOldArt || match.cutout === undefined) && before(match)}
        {match.status === 'changed' && hasOldArt && <ArrowRight />}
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
    acceptReview(review, listOf(choices), (project) => {
      for (const { subject, take } of differencesFromFile(project, source.id)) if (taken.includes(subject)) take();
      insertNewDrawings(project, source.id, revision, joins);
    });
    close();
  }

  function sliceAgain() {
    close();
    select({ sourceId: source.id });
    return startSlicing();
  }

  return (
    <Dialog title={describeChange(source.path, revision)} className="review" onClose={close}>
      <p className="muted review-summary">
        {(revision.needsReview || !revision.animated) && (
          <>
            <span role="status">{summarizeRevision(revision)}</span>. Accepting keeps timing, pivots, boxes, points and
            markers on their drawings.
          </>
        )}
      </p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard has to be able to scroll it */}
      <section className="review-lists" tabIndex={0} aria-label="Changes">
        {doubtful.length > 0 && <h3>Which drawing is it now? ({doubtful.length})</h3>}
        {doubtful.length > 0 && !hasOldArt && (
          <p className="muted">The file changed while the project was closed, so its lost drawings are blurred.</p>
        )}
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
                    {cutout === null ? <span className="sprite-picture review-gone">Gone</span> : after(cutout)}
                  </label>
                ))}
              </div>
            </div>
          );
        })}
        {doubtful.length > MOST_ASKED && (
          <p className="hint">The other {doubtful.length - MOST_ASKED} take their likeliest match.</p>
        )}
        <Differences differences={differences} taken={taken} onChange={setTaken} />
        {insertions.length > 0 && <h3>Add the new drawings beside their neighbours?</h3>}
        {insertions.map(({ animationId, name, indices, isWhole }) => (
          <Check
            key={animationId}
            checked={joins(animationId, isWhole)}
            onChange={() => setOverruled(toggled(overruled, animationId))}
          >
            To {quoted(name)}, as {frameNumbers(indices)}
          </Check>
        ))}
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

import { playOnce } from '../../../shared/project/edits/animations.ts';
import { entryName } from '../../../shared/project/queries.ts';
import { isEndless } from '../../../shared/project/timing.ts';
import { editAnimation } from '../../core/document/animation-edits.ts';
import { currentAnimation, currentEntry, currentSet, editor, useEditor } from '../../core/document/editor.ts';
import { Button } from '../../ui/Button.tsx';
import { Select } from '../../ui/choices.tsx';
import { Row } from '../../ui/panel-layout.tsx';
import { chooseNext } from '../library/index.ts';

const NOTHING = '';

/** Chooses what the current set plays after the animation. It is hidden while several animations are selected. */
export function ThenRows() {
  const set = useEditor(currentSet);
  const entry = useEditor((state) => (state.selection.animationIds.length > 1 ? undefined : currentEntry(state)));
  const neverEnds = useEditor((state) => {
    const animation = currentAnimation(state);
    return animation !== undefined && isEndless(animation);
  });
  if (!set || !entry) return null;
  const successors = set.entries.map((other) => ({ value: other.id, label: entryName(editor().project, other) }));
  return (
    <>
      <Row label="Then">
        <Select
          label="Then"
          value={entry.next ?? NOTHING}
          options={[{ value: NOTHING, label: neverEnds ? 'Keep playing' : 'Stop' }, ...successors]}
          onChange={(next) => chooseNext(next || undefined)}
        />
      </Row>
      {neverEnds && entry.next && (
        <div className="row">
          <p className="hint spacer">It repeats forever, so it never gets there.</p>
          <Button onClick={() => editAnimation('play once', playOnce)}>Play once</Button>
        </div>
      )}
    </>
  );
}

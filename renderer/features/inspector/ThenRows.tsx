import { useShallow } from 'zustand/shallow';
import { playOnce } from '../../../shared/project/edits/animations.ts';
import { entryName } from '../../../shared/project/queries.ts';
import { isEndless } from '../../../shared/project/timing.ts';
import { editAnimation } from '../../core/document/animation-edits.ts';
import { currentAnimation, currentSet, editor, useEditor } from '../../core/document/editor.ts';
import { Button } from '../../ui/Button.tsx';
import { Select } from '../../ui/choices.tsx';
import { commonValue } from '../../ui/common-value.ts';
import { Row } from '../../ui/panel-layout.tsx';
import { chooseNext, selectedEntries } from '../library/index.ts';

const NOTHING = '';

/** Chooses what the current set plays after the selected animations. */
export function ThenRows() {
  const set = useEditor(currentSet);
  const entries = useEditor(useShallow(selectedEntries));
  const neverEnds = useEditor((state) => {
    const animation = currentAnimation(state);
    return state.selection.animationIds.length === 1 && animation !== undefined && isEndless(animation);
  });
  if (!set || entries.length === 0) return null;
  const successors = set.entries.map((other) => ({ value: other.id, label: entryName(editor().project, other) }));
  return (
    <>
      <Row label="Then">
        <Select
          label="Then"
          value={commonValue(entries, ({ next }) => next ?? NOTHING)}
          options={[{ value: NOTHING, label: neverEnds ? 'Keep playing' : 'Stop' }, ...successors]}
          onChange={(next) => chooseNext(next || undefined)}
        />
      </Row>
      {neverEnds && entries[0].next && (
        <div className="row">
          <p className="hint spacer">It repeats forever, so it never gets there.</p>
          <Button onClick={() => editAnimation('play once', playOnce)}>Play once</Button>
        </div>
      )}
    </>
  );
}

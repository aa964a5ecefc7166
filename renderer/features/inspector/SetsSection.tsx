import { addEntry, removeEntries, renameEntry } from '../../../shared/project/edits/sets.ts';
import { getById, initialEntry } from '../../../shared/project/queries.ts';
import type { AnimationSet, Entry } from '../../../shared/project/schema.ts';
import { runAction } from '../../core/actions/availability.ts';
import { currentAnimation, currentEntry, currentSet, edit, useEditor } from '../../core/document/editor.ts';
import { editSet } from '../../core/document/set-edits.ts';
import { Check } from '../../ui/choices.tsx';
import { Field } from '../../ui/Field.tsx';
import { Row } from '../../ui/panel-layout.tsx';
import { Section } from './Section.tsx';

/** Shows which sets list the animation, and its name and role in the current set. */
export function SetsSection() {
  const sets = useEditor((state) => state.project.sets);
  const set = useEditor(currentSet);
  const entry = useEditor(currentEntry);
  const animationId = useEditor((state) => state.selection.animationId) ?? '';

  function setListed(setId: string, listed: boolean) {
    edit(listed ? 'add to set' : 'remove from set', (project) => {
      if (listed) addEntry(project, setId, animationId);
      else removeEntries(getById(project.sets, setId), (other) => other.animation === animationId);
    });
  }

  return (
    <Section name="sets" title={set && entry ? `In the set ${set.name}` : 'Sets'}>
      {set && entry && <EntryRows set={set} entry={entry} />}
      <Row label="Sets">
        <div className="set-checks">
          {sets.map(({ id, name, entries }) => (
            <Check
              key={id}
              checked={entries.some((other) => other.animation === animationId)}
              onChange={(listed) => setListed(id, listed)}
            >
              {name}
            </Check>
          ))}
          {sets.length === 0 && <span className="muted">There are none yet.</span>}
        </div>
      </Row>
    </Section>
  );
}

function EntryRows({ set, entry }: { set: AnimationSet; entry: Entry }) {
  const ownName = useEditor((state) => currentAnimation(state)?.name) ?? '';
  const isInitial = entry === initialEntry(set);
  return (
    <>
      <Row label="Name">
        <Field
          label="Name in this set"
          value={entry.name ?? ''}
          placeholder={ownName}
          onCommit={(typed) =>
            editSet('rename in set', (_, project) => renameEntry(project, set.id, entry.id, typed.trim() || ownName))
          }
        />
      </Row>
      <Row label="Initial">
        <Check checked={isInitial} disabled={isInitial} onChange={() => runAction('entry.initial')}>
          The set starts on this one
        </Check>
      </Row>
    </>
  );
}

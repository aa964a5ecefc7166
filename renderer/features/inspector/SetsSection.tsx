import { ChevronDown } from 'lucide-react';
import { listEffects } from '../../../shared/project/edits/between-sets.ts';
import { addEntry, removeEntries, renameEntry } from '../../../shared/project/edits/sets.ts';
import { getById, initialEntry } from '../../../shared/project/queries.ts';
import type { AnimationSet, Entry } from '../../../shared/project/schema.ts';
import { runAction } from '../../core/actions/availability.ts';
import { currentAnimation, currentEntry, currentSet, edit, useEditor } from '../../core/document/editor.ts';
import { editSet } from '../../core/document/set-edits.ts';
import { Button } from '../../ui/Button.tsx';
import { Check } from '../../ui/choices.tsx';
import { Field } from '../../ui/Field.tsx';
import { ButtonMenu } from '../../ui/Menu.tsx';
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
      if (listed) listEffects(project, setId);
    });
  }

  const listing = sets.filter(({ entries }) => entries.some((other) => other.animation === animationId));
  const summary = listing.map(({ name }) => name).join(', ') || 'None';
  const choices = () =>
    sets.map((each) => {
      const checked = listing.includes(each);
      return { id: each.id, label: each.name, checked, run: () => setListed(each.id, !checked) };
    });

  return (
    <Section name="sets" title={set && entry ? `In the set ${set.name}` : 'Sets'}>
      {set && entry && <EntryRows set={set} entry={entry} />}
      <Row label="Sets">
        <ButtonMenu entries={choices}>
          <Button className="set-chooser" aria-label={`Sets: ${summary}`} disabled={sets.length === 0}>
            <span className="clipped">{summary}</span>
            <ChevronDown />
          </Button>
        </ButtonMenu>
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

import { chooseForOpponent, moveOpponent, setOpponent } from '../../../shared/project/edits/opponent.ts';
import { MAX_COORDINATE } from '../../../shared/project/limits.ts';
import { boxNamesOf } from '../../../shared/project/opponent.ts';
import { animationsOf, entryName, findById, getById, initialEntry } from '../../../shared/project/queries.ts';
import { currentAnimation, editInRun, useEditor } from '../../core/document/editor.ts';
import { editSet } from '../../core/document/set-edits.ts';
import type { Sparring } from '../../core/playback/sparring.ts';
import { Button } from '../../ui/Button.tsx';
import { type Option, Select } from '../../ui/choices.tsx';
import { NumberField } from '../../ui/NumberField.tsx';
import { Row } from '../../ui/panel-layout.tsx';
import { editOpponent } from './opponent-edits.ts';

const named = (names: string[]) => [...new Set(names)].map((name) => ({ value: name, label: name }));

export function OpponentRows({ opponent, home, stance, bout }: Sparring) {
  const project = useEditor((state) => state.project);
  const setId = useEditor((state) => state.selection.setId) ?? '';
  const move = useEditor(currentAnimation);
  const sets = project.sets.filter(({ entries }) => entries.length > 0);
  const entries = home.entries.map((entry) => ({ value: entry.animation, label: entryName(project, entry) }));
  /** The set's animations, and the chosen one even if that has left the set. */
  const animationsWith = (id: string | undefined) => {
    const stray = !entries.some(({ value }) => value === id) && findById(project.animations, id);
    return stray ? [...entries, { value: stray.id, label: stray.name }] : entries;
  };
  const face = (homeId: string, animationId = initialEntry(getById(sets, homeId))?.animation ?? '') =>
    editSet('choose opponent', (set, draft) => setOpponent(draft, set, homeId, animationId));
  const moveTo = (axis: number, to: number) =>
    editInRun('move opponent', (draft) => {
      const moved = getById(draft.sets, setId).opponent;
      const [x, y] = opponent.position;
      if (moved) moveOpponent(moved, axis === 0 ? [to, y] : [x, to]);
    });

  function choice(label: string, field: Parameters<typeof chooseForOpponent>[1], none: string, all: Option<string>[]) {
    return (
      <Row label={label}>
        <Select
          label={label}
          value={all.some(({ value }) => value === opponent[field]) ? opponent[field] : ''}
          options={[{ value: '', label: none }, ...all]}
          onChange={(value) =>
            editOpponent('change opponent', (it) => chooseForOpponent(it, field, value || undefined))
          }
        />
      </Row>
    );
  }
  const boxChoice = (label: string, field: 'attackBox' | 'targetBox', names: string[]) => {
    const guess = opponent[field] === undefined && bout.fighters[field];
    return choice(label, field, guess ? `${guess} (guessed)` : 'Guess', named([names, opponent[field] ?? []].flat()));
  };

  return (
    <>
      <Row label="Set">
        <Select
          label="Set"
          value={home.id}
          options={sets.map(({ id, name }) => ({ value: id, label: name }))}
          onChange={face}
        />
      </Row>
      {home.skins.length > 0 && choice('Skin', 'skin', 'Its own art', named(home.skins.map(({ name }) => name)))}
      <Row label="Plays">
        <Select
          label="Plays"
          value={stance.id}
          options={animationsWith(stance.id)}
          onChange={(id) => face(home.id, id)}
        />
      </Row>
      {stance.facings.length > 0 &&
        choice('Facing', 'facing', 'Toward the character', named(stance.facings.map(({ name }) => name)))}
      {choice('Reaction', 'reaction', 'None', animationsWith(opponent.reaction))}
      {boxChoice('Hit box', 'attackBox', move ? boxNamesOf(move) : [])}
      {boxChoice('Hurt box', 'targetBox', animationsOf(project, home).flatMap(boxNamesOf))}
      <Row label="Position">
        {['X', 'Y'].map((prefix, axis) => (
          <NumberField
            key={prefix}
            label={`Opponent ${prefix}`}
            prefix={prefix}
            value={opponent.position[axis]}
            min={-MAX_COORDINATE}
            max={MAX_COORDINATE}
            onChange={(to) => moveTo(axis, to)}
          />
        ))}
        <Button look="quiet" onClick={() => editSet('remove opponent', (set) => void delete set.opponent)}>
          Remove
        </Button>
      </Row>
      <p className="hint">
        The reaction starts at the first contact. Advantage is the time that it has left when the move ends, or when a
        window named cancel opens.
      </p>
    </>
  );
}

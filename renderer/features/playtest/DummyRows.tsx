import { resolveEntries } from '../../../shared/project/chains.ts';
import { chooseForOpponent, moveOpponent, setOpponent } from '../../../shared/project/edits/opponent.ts';
import { MAX_COORDINATE } from '../../../shared/project/limits.ts';
import { attackBoxOf, setOfOpponent } from '../../../shared/project/opponent.ts';
import { findById, getById, initialEntry } from '../../../shared/project/queries.ts';
import type { Opponent } from '../../../shared/project/schema.ts';
import { edit, editInRun } from '../../core/document/editor.ts';
import { editSet } from '../../core/document/set-edits.ts';
import { Check, Select } from '../../ui/choices.tsx';
import { NumberField } from '../../ui/NumberField.tsx';
import { PanelHeader, Row } from '../../ui/panel-layout.tsx';
import { struckBoxOf } from './opponent.ts';
import type { Setup } from './playtest-state.ts';
import { controlsOf } from './rules/controls.ts';
import { figureBounds } from './scene-camera.ts';

/** A new dummy stands this many of the character's heights away. */
const FIRST_DISTANCE = 1.5;

/** The set's opponent, who is the same one as on the stage. */
export function DummyRows({ setup }: { setup: Setup }) {
  const { project, set } = setup;
  const { opponent } = set;
  const sets = project.sets.filter(({ entries }) => entries.length > 0);
  function choose(homeId: string) {
    const home = findById(sets, homeId);
    if (!home) return editSet('remove opponent', (draft) => void delete draft.opponent);
    const stance = findById(home.entries, controlsOf(project, home).standing) ?? initialEntry(home) ?? home.entries[0];
    const distance = Math.round(FIRST_DISTANCE * (figureBounds()?.height ?? 32)) * (set.playtest.looksLeft ? -1 : 1);
    editSet('choose opponent', (draft, whole) => {
      setOpponent(whole, draft, homeId, stance.animation);
      if (!opponent) moveOpponent(draft.opponent as Opponent, [distance, 0]);
    });
  }
  return (
    <div>
      <PanelHeader title="Dummy">
        <Select
          label="Dummy"
          value={opponent ? setOfOpponent(project, set, opponent).id : ''}
          options={[{ value: '', label: 'None' }, ...sets.map(({ id, name }) => ({ value: id, label: name }))]}
          onChange={choose}
        />
      </PanelHeader>
      {opponent && <OpponentRows setup={setup} opponent={opponent} />}
    </div>
  );
}

function OpponentRows({ setup: { project, set, entries }, opponent }: { setup: Setup; opponent: Opponent }) {
  const home = setOfOpponent(project, set, opponent);
  const stance = getById(project.animations, opponent.animation);
  // A chosen animation stays on the list even if it has left the set.
  const chosen = [stance, findById(project.animations, opponent.reaction) ?? stance];
  const names = new Map([
    ...resolveEntries(project, home).map(({ animation, name }) => [animation.id, name] as const),
    ...chosen
      .filter(({ id }) => !home.entries.some(({ animation }) => animation === id))
      .map(({ id, name }) => [id, name] as const),
  ]);
  const options = [...names].map(([value, label]) => ({ value, label }));
  return (
    <div className="section-rows">
      <Row label="Plays">
        <Select
          label="The dummy plays"
          value={stance.id}
          options={options}
          onChange={(id) => editSet('choose opponent', (draft, whole) => setOpponent(whole, draft, home.id, id))}
        />
      </Row>
      <Row label="Reaction">
        <Select
          label="The dummy’s reaction"
          value={opponent.reaction ?? ''}
          options={[{ value: '', label: 'Only a flash' }, ...options]}
          onChange={(id) =>
            editSet('change opponent', (draft) =>
              chooseForOpponent(draft.opponent as Opponent, 'reaction', id || undefined),
            )
          }
        />
      </Row>
      <Row label="Distance">
        <NumberField
          label="The dummy’s distance"
          value={opponent.position[0]}
          units={[' px']}
          min={-MAX_COORDINATE}
          max={MAX_COORDINATE}
          onChange={(x) =>
            editInRun('move opponent', ({ sets }) =>
              moveOpponent(getById(sets, set.id).opponent as Opponent, [x, opponent.position[1]]),
            )
          }
        />
      </Row>
      {home !== set && stance.facings.length === 0 && (
        <Row label="">
          <Check
            checked={home.playtest.looksLeft}
            onChange={(looksLeft) =>
              edit('change which way art looks', ({ sets }) => {
                getById(sets, home.id).playtest.looksLeft = looksLeft;
                delete getById(sets, set.id).opponent?.flipX; // a turn by hand would hide the change
              })
            }
          >
            Its art looks left
          </Check>
        </Row>
      )}
      {!entries.some(({ animation }) => attackBoxOf(opponent, animation)) && (
        <p className="hint">No move strikes yet. In Edit, give one a box named hit.</p>
      )}
      {!struckBoxOf(opponent, stance) && (
        <p className="hint">
          Nothing can hit it yet. In Edit, give “{stance.name}” a box named {opponent.targetBox ?? 'hurt'}.
        </p>
      )}
    </div>
  );
}

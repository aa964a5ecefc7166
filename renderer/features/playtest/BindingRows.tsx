import { Plus, RotateCcw, X } from 'lucide-react';
import { changeBinding } from '../../../shared/project/edits/playtest.ts';
import type { Binding } from '../../../shared/project/schema.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { PanelHeader } from '../../ui/panel-layout.tsx';
import { Tip } from '../../ui/Tip.tsx';
import { EntrySelect } from './EntrySelect.tsx';
import { editPlaytest } from './edits.ts';
import { useKeysDown } from './game.ts';
import { type Setup, setPlaytest, usePlaytest } from './playtest-state.ts';
import { BINDABLE_KEYS } from './rules/controls.ts';

const setKeys = (label: string, keys: Binding[]) => editPlaytest(label, (saved) => Object.assign(saved, { keys }));

export function BindingRows({ setup }: { setup: Setup }) {
  const { set, entries, controls } = setup;
  const { keys, standing, moving, jump } = controls;
  const freeKey = BINDABLE_KEYS.find((key) => !keys.some((binding) => binding.key === key));
  function add() {
    const used = [
      standing,
      moving,
      jump?.rising,
      jump?.falling,
      jump?.landing,
      ...keys.flatMap(({ entry, release }) => [entry, release]),
    ];
    const { id } = entries.find((entry) => !used.includes(entry.id)) ?? entries[0];
    if (freeKey) setKeys('add key', [...keys, { key: freeKey, entry: id, hold: false }]);
  }
  return (
    <div>
      <PanelHeader title="Keys">
        {set.playtest.keys && (
          <IconButton
            icon={RotateCcw}
            label="Guess the keys again"
            onClick={() => editPlaytest('reset keys', (saved) => delete saved.keys)}
          />
        )}
        <IconButton icon={Plus} label="Add a key" disabled={!freeKey} onClick={add} />
      </PanelHeader>
      <div className="section-rows">
        {keys.map((binding, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a row keeps the focus when its key changes
          <BindingRow key={index} setup={setup} binding={binding} />
        ))}
        {keys.length === 0 && (
          <p className="hint">Add a key to play an animation when it is pressed, or while it is held.</p>
        )}
      </div>
    </div>
  );
}

function BindingRow({ setup: { entries, controls }, binding }: { setup: Setup; binding: Binding }) {
  const { key, entry, hold, release } = binding;
  const isWaiting = usePlaytest(({ rebinding }) => rebinding === key);
  const isDown = useKeysDown(({ keys }) => keys.includes(key));
  const change = (changes: Partial<Binding>) =>
    editPlaytest('change what a key does', (saved) => changeBinding(saved, controls.keys, key, changes));
  return (
    <div className="binding">
      <div className="row">
        <Tip text="Click, then press another key">
          <button
            type="button"
            className="cap"
            aria-label={isWaiting ? 'Press a key' : `Change the key ${key}`}
            data-lit={isDown || isWaiting}
            onClick={() => setPlaytest({ rebinding: isWaiting ? undefined : key })}
            onBlur={() => setPlaytest({ rebinding: undefined })}
          >
            {isWaiting ? 'Press a key' : key}
          </button>
        </Tip>
        <EntrySelect
          label={`Key ${key} plays`}
          entries={entries}
          value={entry}
          onChange={(id) => change({ entry: id })}
        />
        <Tip text="Play while the key is held, and another animation when it is let go">
          <Button aria-label={`Hold ${key}`} aria-pressed={hold} onClick={() => change({ hold: !hold })}>
            Hold
          </Button>
        </Tip>
        <IconButton
          icon={X}
          label={`Remove the key ${key}`}
          onClick={() =>
            setKeys(
              'remove key',
              controls.keys.filter((other) => other !== binding),
            )
          }
        />
      </div>
      {hold && (
        <div className="row on-release">
          <span className="muted">On release</span>
          <EntrySelect
            label={`Letting go of ${key} plays`}
            entries={entries}
            value={release}
            none="Stand or move"
            onChange={(id) => change({ release: id })}
          />
        </div>
      )}
    </div>
  );
}

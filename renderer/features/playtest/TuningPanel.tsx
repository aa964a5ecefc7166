import { Pencil } from 'lucide-react';
import { useEffect, useRef } from 'react';
import type { ResolvedEntry } from '../../../shared/project/chains.ts';
import { setDurations } from '../../../shared/project/edits/frames.ts';
import { fitDurations } from '../../../shared/project/edits/retime.ts';
import { findById, getById } from '../../../shared/project/queries.ts';
import type { Animation } from '../../../shared/project/schema.ts';
import { totalTicks } from '../../../shared/project/timing.ts';
import { toMs } from '../../../shared/runtime/time/ticks.ts';
import { edit } from '../../core/document/editor.ts';
import { goToEdit } from '../../core/modes/switch-mode.ts';
import { Panel } from '../../core/view/Panel.tsx';
import { TimeField } from '../../core/view/TimeField.tsx';
import { Button } from '../../ui/Button.tsx';
import { useLongList } from '../../ui/long-list.ts';
import { PanelHeader, Row } from '../../ui/panel-layout.tsx';
import { Tip } from '../../ui/Tip.tsx';
import { EntrySelect } from './EntrySelect.tsx';
import { game } from './game.ts';
import { type Setup, setPlaytest, usePlaytest } from './playtest-state.ts';

/**
 * Edits the timing of the entry that a key last started. Following the playing entry would jump back to standing too
 * soon.
 */
export function TuningPanel({ setup }: { setup: Setup | undefined }) {
  const tunedId = usePlaytest((state) => state.tunedId);
  const entries = setup?.entries ?? [];
  const entry =
    findById(entries, tunedId) ??
    findById(entries, setup?.controls.moving ?? setup?.controls.standing) ??
    entries.at(0);
  return (
    <Panel name="tuning" label="Timing">
      <PanelHeader title="Timing">
        {entry && (
          <>
            <EntrySelect
              label="Animation to time"
              entries={entries}
              value={entry.id}
              onChange={(id) => setPlaytest({ tunedId: id })}
            />
            <Tip text="Open this animation in Edit">
              <Button
                aria-label={`Edit ${entry.name}`}
                onClick={() =>
                  goToEdit(
                    entry.animation.id,
                    entry.animation.frames[frameShownOf(entry)]?.id,
                    game.character?.player.facing,
                  )
                }
              >
                <Pencil /> Edit
              </Button>
            </Tip>
          </>
        )}
      </PanelHeader>
      {entry && entry.animation.frames.length > 0 && <Durations key={entry.id} entry={entry} />}
    </Panel>
  );
}

/** The frame that the entry is showing, or -1 while another entry plays. */
const frameShownOf = ({ id }: Pick<ResolvedEntry, 'id'>) =>
  game.character?.entry.id === id ? game.character.player.frame : -1;

function Durations({ entry: { id, animation } }: { entry: ResolvedEntry }) {
  const { frames } = animation;
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    let lit: Element | undefined;
    return game.watch(() => {
      const shown = list.current?.children[frameShownOf({ id })];
      if (shown === lit) return;
      lit?.removeAttribute('data-playing');
      shown?.setAttribute('data-playing', '');
      lit = shown;
    });
  }, [id]);
  const retime = (label: string, recipe: (draft: Animation) => void) =>
    edit(label, ({ animations }) => recipe(getById(animations, animation.id)));
  const allIds = frames.map((frame) => frame.id);
  return (
    <div className="section-rows">
      <Row label="In all">
        <TimeField
          label="Length of all frames"
          value={toMs(totalTicks(frames))}
          onChange={(ms) => retime('retime frames', (draft) => fitDurations(draft, allIds, ms))}
        />
      </Row>
      <div ref={list} className="frame-times">
        {useLongList(frames).map((frame, index) => (
          <TimeField
            key={frame.id}
            label={`Duration of frame ${index + 1}`}
            prefix={String(index + 1)}
            value={frame.duration}
            onChange={(ms) => retime('retime frame', (draft) => setDurations(draft, [frame.id], ms))}
          />
        ))}
      </div>
    </div>
  );
}

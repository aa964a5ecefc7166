import { Pencil } from 'lucide-react';
import { useEffect, useRef } from 'react';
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
import type { Part } from './controls.ts';
import { game } from './game.ts';
import { PartSelect } from './PartSelect.tsx';
import type { Setup } from './playtest-state.ts';
import { setPlaytest, usePlaytest } from './playtest-state.ts';

/** The timing of what a key or an arrow last played. Standing takes over too soon to be the one on offer. */
export function TuningPanel({ setup }: { setup: Setup | undefined }) {
  const tunedId = usePlaytest((state) => state.tunedId);
  const parts = setup?.parts ?? [];
  const part =
    findById(parts, tunedId) ?? findById(parts, setup?.controls.moving ?? setup?.controls.standing) ?? parts.at(0);
  return (
    <Panel name="tuning" label="Timing">
      <PanelHeader title="Timing">
        {part && (
          <>
            <PartSelect
              label="Animation to time"
              parts={parts}
              value={part.id}
              onChange={(id) => setPlaytest({ tunedId: id })}
            />
            <Tip text="Open this animation in Edit">
              <Button
                aria-label={`Edit ${part.name}`}
                onClick={() =>
                  goToEdit(
                    part.animation.id,
                    part.animation.frames[frameShownOf(part)]?.id,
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
      {part && part.animation.frames.length > 0 && <Durations key={part.id} part={part} />}
    </Panel>
  );
}

/** -1 while another entry plays. */
const frameShownOf = ({ id }: Pick<Part, 'id'>) => (game.character?.part.id === id ? game.character.player.frame : -1);

function Durations({ part: { id, animation } }: { part: Part }) {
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

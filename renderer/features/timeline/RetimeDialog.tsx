import { produce } from 'immer';
import { type FormEvent, useState } from 'react';
import { plural } from '../../../shared/base/wording.ts';
import { framesWithIds, setDurations } from '../../../shared/project/edits/frames.ts';
import { fitDurations, scaleDurations } from '../../../shared/project/edits/retime.ts';
import { getById } from '../../../shared/project/queries.ts';
import type { Animation, Project } from '../../../shared/project/schema.ts';
import { totalTicks } from '../../../shared/project/timing.ts';
import { toMs } from '../../../shared/runtime/time/ticks.ts';
import { edit, editor, useEditor } from '../../core/document/editor.ts';
import { setPreferences, usePreferences } from '../../core/view/preferences.ts';
import { snapped, snapRate, timeUnits } from '../../core/view/time-units.ts';
import { setView } from '../../core/view/view.ts';
import { Button } from '../../ui/Button.tsx';
import { Check, Segments } from '../../ui/choices.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { explain } from '../../ui/notices.ts';
import { parseNumber } from '../../ui/number-text.ts';
import { Row } from '../../ui/panel-layout.tsx';
import { parseTime, showTime } from '../../ui/time-text.ts';

type Way = 'scale' | 'fit' | 'set';
type Scope = 'selection' | 'whole';

const WAYS = [
  { value: 'scale', label: 'Scale' },
  { value: 'fit', label: 'Fit to a total' },
  { value: 'set', label: 'Set each' },
] as const;

const PROMPTS: Record<Way, { label: string; example: string }> = {
  scale: { label: 'Factor', example: '2, 0.5 or 150%' },
  fit: { label: 'Total', example: '600ms, 1.5s or 24f' },
  set: { label: 'Each', example: '100ms, 3f or 12fps' },
};

function retime(animation: Animation, ids: string[], way: Way, text: string): void {
  const rate = snapRate();
  if (way === 'scale') {
    scaleDurations(animation, ids, parseNumber(text, { units: ['%', 'x', '×'] }), rate);
    return;
  }
  const ms = parseTime(text, timeUnits());
  if (way === 'fit') fitDurations(animation, ids, ms, rate);
  else setDurations(animation, ids, snapped(ms));
}

/** Sets, scales or fits the selected frames, or each selected animation as a whole. */
export function RetimeDialog() {
  const hasFrames = useEditor((state) => state.selection.frameIds.length > 0);
  return hasFrames ? <RetimeForm /> : null;
}

function RetimeForm() {
  const { project, selection } = editor();
  const current = getById(project.animations, selection.animationId ?? '');
  const isPartSelected = selection.frameIds.length > 1 && selection.frameIds.length < current.frames.length;
  const [scope, setScope] = useState<Scope>(
    isPartSelected && selection.animationIds.length === 1 ? 'selection' : 'whole',
  );
  const [way, setWay] = useState<Way>('scale');
  const [text, setText] = useState('');
  const snap = usePreferences((state) => state.snap);
  const close = () => setView({ dialog: undefined });

  const idsIn = (animation: Animation) =>
    scope === 'selection' ? selection.frameIds : animation.frames.map(({ id }) => id);
  const recipe = (draft: Project) => {
    for (const id of scope === 'selection' ? [current.id] : selection.animationIds) {
      const animation = getById(draft.animations, id);
      if (animation.frames.length > 0) retime(animation, idsIn(animation), way, text);
    }
  };
  const lengthIn = ({ animations }: Project) =>
    showTime(toMs(totalTicks(framesWithIds(getById(animations, current.id), idsIn(current)))), timeUnits());

  let outcome: { length?: string; problem?: string } = {};
  try {
    if (text.trim() !== '') outcome = { length: lengthIn(produce(project, recipe)) };
  } catch (error) {
    outcome = { problem: explain(error) };
  }

  function apply(event: FormEvent) {
    event.preventDefault();
    if (!outcome.length) return;
    edit({ scale: 'scale timing', fit: 'fit timing', set: 'retime frames' }[way], recipe);
    close();
  }

  const whole =
    selection.animationIds.length > 1 ? `${selection.animationIds.length} animations` : 'The whole animation';
  const scopes = [
    { value: 'selection', label: plural(selection.frameIds.length, 'selected frame') },
    { value: 'whole', label: whole },
  ] as const;
  return (
    <Dialog title="Retime" onClose={close}>
      <form className="retime-form" onSubmit={apply}>
        <Row label="Frames">
          <Segments label="Frames to retime" value={scope} options={scopes} onChange={setScope} />
        </Row>
        <Row label="How">
          <Segments label="How to retime" value={way} options={WAYS} onChange={setWay} />
        </Row>
        <Row label={PROMPTS[way].label}>
          <input
            className="input"
            aria-label={PROMPTS[way].label}
            aria-invalid={outcome.problem !== undefined}
            placeholder={PROMPTS[way].example}
            value={text}
            onChange={(event) => setText(event.target.value)}
            data-default
          />
        </Row>
        <Row label="">
          <Check checked={snap} onChange={(checked) => setPreferences({ snap: checked })}>
            Snap to whole frames at {project.rate} fps
          </Check>
        </Row>
        <Row label="Length">
          <p className={outcome.problem && 'problem'} role="status">
            {outcome.problem ?? [lengthIn(project), outcome.length ?? []].flat().join(' → ')}
          </p>
        </Row>
        <div className="dialog-buttons">
          <Button onClick={close}>Cancel</Button>
          <Button type="submit" look="primary" disabled={!outcome.length}>
            Retime
          </Button>
        </div>
      </form>
    </Dialog>
  );
}

import { Eraser } from 'lucide-react';
import { memo } from 'react';
import { plural } from '../../../shared/base/wording.ts';
import { ActionButton } from '../../core/actions/ActionButton.tsx';
import { toggled } from '../../core/document/selection.ts';
import { Panel } from '../../core/view/Panel.tsx';
import { Button } from '../../ui/Button.tsx';
import { PanelHeader } from '../../ui/panel-layout.tsx';
import { describeHit, describeMarker, type EventType, type LoggedStep, useEventLog } from './event-log.ts';
import { LATE_MS } from './lag.ts';
import { setPlaytest, usePlaytest } from './playtest-state.ts';
import type { SceneEvent } from './rules/world.ts';

const EVENT_TYPES: EventType[] = ['hit', 'marker', 'cycle', 'complete'];

export function EventsPanel({ hasDummy }: { hasDummy: boolean }) {
  return (
    <Panel name="events" label="Events">
      <PanelHeader title="Events">
        <div className="event-filters">
          {EVENT_TYPES.filter((type) => hasDummy || type !== 'hit').map((type) => (
            <Filter key={type} type={type} />
          ))}
        </div>
        <ActionButton action="playtest.clearLog" look="quiet" icon={Eraser} />
      </PanelHeader>
      <Log />
    </Panel>
  );
}

function Filter({ type }: { type: EventType }) {
  const hidden = usePlaytest((state) => state.hiddenEvents);
  const total = useEventLog(({ totals }) => totals[type]);
  return (
    <Button
      look="quiet"
      className="shrinks"
      aria-pressed={!hidden.includes(type)}
      onClick={() => setPlaytest({ hiddenEvents: toggled(hidden, type) as EventType[] })}
    >
      <i className="event-sign" data-type={type} />
      {type} <span className="muted clipped">{total}</span>
    </Button>
  );
}

function Log() {
  const steps = useEventLog((state) => state.steps);
  const hidden = usePlaytest((state) => state.hiddenEvents);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard has to be able to scroll it
    <div className="event-log" role="log" aria-label="Events, oldest first" aria-live="off" tabIndex={0}>
      <div>
        {steps.map((step) => (
          <StepLines key={step.time} step={step} hidden={hidden} />
        ))}
        {steps.length === 0 && (
          <p className="hint">Markers, ends of cycles and completions are listed here as the game gets them.</p>
        )}
      </div>
    </div>
  );
}

/**
 * Returns an event's name and its place in its animation. Frames and cycles count from 1, as elsewhere in the editor.
 */
function describe(event: SceneEvent, firstCycle?: number): [string, string] {
  if (event.type === 'marker' || event.type === 'hit') {
    const what = event.type === 'hit' ? describeHit(event) : describeMarker(event);
    return [what, `${event.animation} · frame ${event.frame + 1}`];
  }
  if (event.type === 'complete') return ['complete', event.animation];
  if (firstCycle !== undefined) return [`cycles ${firstCycle + 1}–${event.cycle + 1}`, event.animation];
  return [`cycle ${event.cycle + 1}${event.count > 1 ? ` ×${event.count}` : ''}`, event.animation];
}

const StepLines = memo(function StepLines({ step, hidden }: { step: LoggedStep; hidden: EventType[] }) {
  const { time, ms, events } = step;
  const shown = events.filter(({ type }) => !hidden.includes(type)).map((event, place) => ({ event, place }));
  if (shown.length === 0) return null;
  const isLate = ms > LATE_MS && events.length > 1;
  return (
    <div className={isLate ? 'late-step' : undefined}>
      {isLate && (
        <p className="late-title">
          {plural(events.length, 'event')} in one step of {Math.round(ms)} ms
        </p>
      )}
      {shown.map(({ event, place }) => {
        const [what, where] = describe(event, step.firstCycle);
        return (
          <p key={place} className="event" title={`${what}, ${where}`}>
            <span className="muted">{(time / 1000).toFixed(3)}</span>
            <i className="event-sign" data-type={event.type} />
            <span className="event-name clipped">{what}</span>
            <span className="event-place muted clipped">{where}</span>
          </p>
        );
      })}
    </div>
  );
});

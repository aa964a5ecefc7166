import { Activity } from 'lucide-react';
import { ActionButton } from '../../core/actions/ActionButton.tsx';
import { CanvasView } from '../../core/view/CanvasView.tsx';
import { Segments } from '../../ui/choices.tsx';
import { PanelHeader } from '../../ui/panel-layout.tsx';
import { setPlaytest, usePlaytest } from './playtest-state.ts';
import { stepsScene } from './scenes.ts';

const LAGS = [
  { value: '60', label: '60 Hz' },
  { value: '30', label: '30 Hz' },
  { value: '10', label: '10 Hz' },
  { value: 'stalls', label: 'Stalls', tip: '60 Hz, with random stalls of up to 0.7 s' },
] as const;

/** Unfolds the strip. It names any lag that is on, since that goes on while the strip is folded. */
export function LagButton() {
  const lag = usePlaytest((state) => state.lag);
  return (
    <ActionButton action="playtest.lag" icon={Activity}>
      {lag === '60' ? 'Lag' : `Lag: ${LAGS.find(({ value }) => value === lag)?.label}`}
    </ActionButton>
  );
}

export function LagStrip() {
  const lag = usePlaytest((state) => state.lag);
  const isShown = usePlaytest((state) => state.showsLag);
  if (!isShown) return null;
  return (
    <div className="lag">
      <PanelHeader title="Lag">
        <span className="muted clipped">A late step still brings every event and every blow, in order.</span>
        <Segments label="Lag" value={lag} options={LAGS} onChange={(chosen) => setPlaytest({ lag: chosen })} />
      </PanelHeader>
      <div className="lag-steps">
        <CanvasView scene={stepsScene} role="img" aria-label="The steps of the last four seconds, with their events" />
      </div>
    </div>
  );
}

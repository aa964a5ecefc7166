import { Pause, Play, Repeat, SkipBack, SkipForward, StepBack, StepForward } from 'lucide-react';
import { Slider } from 'radix-ui';
import { useEffect, useRef } from 'react';
import { DELAY, GAP } from '../../../shared/runtime/time/timeline.ts';
import { ActionButton } from '../../core/actions/ActionButton.tsx';
import { actionById } from '../../core/actions/registry.ts';
import { activePlayhead } from '../../core/modes/active-playhead.ts';
import { SPEED_RANGE, setSpeed, useTransport } from '../../core/playback/transport.ts';
import { useTimeUnits } from '../../core/view/time-units.ts';
import { NumberField } from '../../ui/NumberField.tsx';
import { showNumber } from '../../ui/number-text.ts';
import type { TimeUnits } from '../../ui/time-text.ts';
import { cycleNumber } from './overview-range.ts';
import { TimingControls } from './TimingControls.tsx';

/** With `isReadOnly`, it leaves out the loop button and the timing controls. */
export function Transport({ isReadOnly }: { isReadOnly?: boolean }) {
  const way = useTransport((state) => (state.playing ? state.direction : undefined));
  return (
    <div className="transport">
      <div className="transport-buttons">
        <ActionButton action="play.first" icon={SkipBack} />
        <ActionButton action="play.previous" icon={StepBack} />
        <ActionButton action="play.backward" icon={way === 'backward' ? Pause : Play} className="play backward" />
        <ActionButton
          action="play.forward"
          icon={way === 'forward' ? Pause : Play}
          look="primary"
          className="play"
          shortcut={actionById('play.toggle').keys?.[0]}
        />
        <ActionButton action="play.next" icon={StepForward} />
        <ActionButton action="play.last" icon={SkipForward} />
        {!isReadOnly && <ActionButton action="play.loop" icon={Repeat} />}
      </div>
      <Readout />
      <Speed />
      {!isReadOnly && <TimingControls />}
    </div>
  );
}

function describePosition({ unit, rate }: TimeUnits): [now: string, rest: string] {
  const { player, span, placeInFrame } = activePlayhead();
  if (!player || !span || !placeInFrame) return ['', ''];
  const { elapsed, duration, timeline, cycle, visible } = player;
  const time = (ms: number) => (unit === 'frames' ? ((ms * rate) / 1000).toFixed(1) : (ms / 1000).toFixed(3));
  const isEndless = duration === Infinity;
  const facts = [
    `/ ${isEndless ? '∞' : time(duration)} ${unit === 'frames' ? 'f' : 's'}`,
    `cycle ${cycleNumber(cycle)}${isEndless ? '' : ` of ${timeline.cycleAt(timeline.max) + 1}`}`,
    `frame ${placeInFrame[0] + 1}`,
    span.kind === DELAY && 'delay',
    span.kind === GAP && 'gap',
    !visible && 'hidden',
  ];
  return [time(elapsed).replace('-', '−'), facts.filter(Boolean).join(' · ')];
}

/** It changes every display frame, so it writes its own text instead of rendering. */
function Readout() {
  const { unit, rate } = useTimeUnits();
  const now = useRef<HTMLElement>(null);
  const rest = useRef<HTMLElement>(null);
  useEffect(() => {
    const write = () => {
      const texts = describePosition({ unit, rate });
      [now.current, rest.current].forEach((element, index) => {
        if (element && element.textContent !== texts[index]) element.textContent = texts[index];
      });
    };
    write();
    return activePlayhead().subscribe(write);
  }, [unit, rate]);
  return (
    <p className="readout clipped" data-testid="readout">
      <strong ref={now} /> <span ref={rest} className="muted" />
    </p>
  );
}

/** The slider is logarithmic, and snaps to normal speed. */
function Speed() {
  const speed = useTransport((state) => state.speed);
  const setOctaves = (octaves: number) => setSpeed(Math.abs(octaves) < 0.06 ? 1 : Number(showNumber(2 ** octaves, 2)));
  return (
    <div className="speed">
      <span className="muted">Speed</span>
      <Slider.Root
        className="slider"
        min={-3.4}
        max={2}
        step={0.1}
        value={[Math.log2(speed)]}
        onValueChange={([octaves]) => setOctaves(octaves)}
        onDoubleClick={() => setSpeed(1)}
      >
        <Slider.Track className="slider-track" />
        <Slider.Thumb aria-label="Speed" aria-valuetext={`${speed} times`} />
      </Slider.Root>
      <NumberField
        label="Speed factor"
        value={speed}
        units={['×', 'x']}
        step={0.1}
        {...SPEED_RANGE}
        transient
        onChange={setSpeed}
      />
    </div>
  );
}

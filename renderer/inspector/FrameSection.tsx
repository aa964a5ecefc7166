import { setDurations } from '../../shared/project/edits/frames.ts';
import { totalTicks } from '../../shared/project/timing.ts';
import { toMs } from '../../shared/runtime/time.ts';
import { editAnimation, selectedFrames, selectedFramesNoun } from '../state/animation-edits.ts';
import { currentAnimation, useEditor } from '../state/editor.ts';
import { useTimeUnits } from '../state/time-units.ts';
import { Row } from '../ui/Panel.tsx';
import { showTime } from '../ui/time-text.ts';
import { commonValue, TimeField } from '../ui/value-fields.tsx';
import { Section } from './Section.tsx';

export function FrameSection() {
  const all = useEditor((state) => currentAnimation(state)?.frames) ?? [];
  const frameIds = useEditor((state) => state.selection.frameIds);
  const units = useTimeUnits();
  const frames = selectedFrames();
  if (frames.length === 0) return null;

  const title =
    frames.length > 1
      ? `${frames.length} frames of ${all.length}`
      : `Frame ${all.indexOf(frames[0]) + 1} of ${all.length}`;
  const retime = (ms: number) =>
    editAnimation(`retime ${selectedFramesNoun()}`, (animation) => setDurations(animation, frameIds, ms));
  return (
    <Section title={title}>
      <Row label="Duration">
        <TimeField label="Duration" value={commonValue(frames, (frame) => frame.duration)} onChange={retime} />
        <span className="muted aside">of {showTime(toMs(totalTicks(all)), units, true)}</span>
      </Row>
    </Section>
  );
}

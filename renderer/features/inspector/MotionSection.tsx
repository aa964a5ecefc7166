import { currentAnimation, useEditor } from '../../core/document/editor.ts';
import { useView } from '../../core/view/view.ts';
import { isMotionTool, isMoving, MOTION_TOOLS, MotionRows } from '../motion/index.ts';
import { Section } from './Section.tsx';

/** Only for an animation that moves, or with the Motion tool. */
export function MotionSection() {
  const isWanted = useView(isMotionTool);
  const isShown = useEditor((state) => (isWanted ? Boolean(currentAnimation(state)?.frames.length) : isMoving(state)));
  if (!isShown) return null;
  return (
    <Section name="motion" title="Motion" tools={MOTION_TOOLS}>
      <MotionRows />
    </Section>
  );
}

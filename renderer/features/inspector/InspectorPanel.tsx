import './inspector.css';
import { useEditor } from '../../core/document/editor.ts';
import { Panel } from '../../core/view/Panel.tsx';
import { AnimationSection } from './AnimationSection.tsx';
import { FrameSection } from './FrameSection.tsx';
import { LayerOrderSection } from './LayerOrderSection.tsx';
import { MotionSection } from './MotionSection.tsx';
import { Section } from './Section.tsx';
import { SetsSection } from './SetsSection.tsx';
import { ShapesSection } from './ShapesSection.tsx';
import { SkinSection } from './SkinSection.tsx';

export function InspectorPanel() {
  const hasAnimation = useEditor((state) => state.selection.animationId !== undefined);
  return (
    <Panel name="inspector" label="Inspector">
      <div className="inspector-sections">
        <SkinSection />
        {hasAnimation ? (
          <>
            <FrameSection />
            <MotionSection />
            <LayerOrderSection />
            <ShapesSection />
            <AnimationSection />
            <SetsSection />
          </>
        ) : (
          <Section name="animation" title="Animation">
            <p className="hint">Once you have an animation, choose here how it loops, repeats and waits.</p>
          </Section>
        )}
      </div>
    </Panel>
  );
}

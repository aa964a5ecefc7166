import { currentSkin, useEditor } from '../../core/document/editor.ts';
import { partOnShow } from '../../core/playback/dress.ts';
import { LayerOrderRows, setToOrder } from '../layer-order/index.ts';
import { Section } from './Section.tsx';

/** Only while the character wears something, since no order shows until then. */
export function LayerOrderSection() {
  const set = useEditor((state) => (state.selection.frameIds.length > 0 ? setToOrder(state) : undefined));
  const isDressed = useEditor((state) => set?.slots.some((slot) => partOnShow(slot, currentSkin(state))));
  if (!set || !isDressed) return null;
  return (
    <Section name="layers" title="Layer order">
      <LayerOrderRows set={set} />
    </Section>
  );
}

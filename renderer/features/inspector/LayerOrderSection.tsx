import { useEditor } from '../../core/document/editor.ts';
import { LayerOrderRows, setToOrder } from '../layer-order/index.ts';
import { Section } from './Section.tsx';

/** Only for a set that has slots. */
export function LayerOrderSection() {
  const set = useEditor((state) => (state.selection.frameIds.length > 0 ? setToOrder(state) : undefined));
  if (!set) return null;
  return (
    <Section name="layers" title="Layer order">
      <LayerOrderRows set={set} />
    </Section>
  );
}

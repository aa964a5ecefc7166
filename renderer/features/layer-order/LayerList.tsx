import { GripVertical, PersonStanding } from 'lucide-react';
import { type PointerEvent, useEffect, useRef } from 'react';
import type { LayerOrder } from '../../../shared/project/layer-order.ts';
import type { AnimationSet } from '../../../shared/project/schema.ts';
import { useEditor } from '../../core/document/editor.ts';
import { dressOf } from '../../core/playback/dress.ts';
import { editDrag } from '../../core/view/edit-drag.ts';
import { setView } from '../../core/view/view.ts';
import { followDrag } from '../../ui/drag.ts';
import { type Layer, layerMover, MOVE_LABEL, useOrdering } from './ordering.ts';

const HINT = 'Drag a layer up to bring it forward, or down to send it back. Alt with ↑ or ↓ does the same.';

interface LayerListProps {
  set: AnimationSet;
  order: LayerOrder;
  /** The slots that an override has taken out of their places. */
  moved: Layer[];
}

/** The layers, with the frontmost on top. */
export function LayerList({ set, order, moved }: LayerListProps) {
  const list = useRef<HTMLDivElement>(null);
  const slots = useEditor((state) => dressOf(set, state)?.slots) ?? [];
  const cursor = useOrdering((state) => state.cursor);
  const active = cursor !== undefined && order.includes(cursor) ? cursor : order.at(-1);

  // The list keeps the focus and names its active row, since a row that moves would lose it.
  const idOf = (layer: Layer | undefined) => `layer-${slots.find(({ name }) => name === layer)?.id ?? 'body'}`;
  const activeId = idOf(active);
  useEffect(() => {
    if (document.activeElement === list.current)
      document.getElementById(activeId)?.scrollIntoView({ block: 'nearest' });
  }, [activeId]);

  function press(event: PointerEvent<HTMLElement>, layer: Layer) {
    if (event.button !== 0 || !list.current) return;
    const { top, height } = event.currentTarget.getBoundingClientRect();
    const moveBy = layerMover(set, layer);
    const drag = editDrag(MOVE_LABEL, ({ clientY }) => moveBy(-Math.floor((clientY - top) / height)), {
      cursor: 'grabbing',
    });
    followDrag(event.nativeEvent, list.current, drag);
  }

  return (
    <div
      ref={list}
      className="layer-list"
      role="listbox"
      aria-label="Layers, from front to back"
      aria-activedescendant={activeId}
      tabIndex={0}
      onFocus={() =>
        useOrdering.setState((now) => ({ cursor: order.includes(now.cursor as Layer) ? now.cursor : active }))
      }
      onPointerEnter={() => setView({ hint: HINT })}
      onPointerLeave={() => setView({ hint: '' })}
    >
      {order.toReversed().map((layer, index) => (
        // biome-ignore lint/a11y/useFocusableInteractive: the list keeps the focus
        <div
          key={idOf(layer)}
          id={idOf(layer)}
          className="layer-row"
          role="option"
          aria-selected={layer === active}
          data-body={layer === null}
          data-moved={moved.includes(layer)}
          onPointerDown={(event) => press(event, layer)}
        >
          {layer === null ? <PersonStanding /> : <GripVertical />}
          <span className="clipped layer-name">{layer ?? 'Body'}</span>
          <span className="clipped spacer muted">{slots.find(({ name }) => name === layer)?.parts[0]?.name}</span>
          <span className="layer-end muted" aria-hidden>
            {index === 0 ? 'front' : index === order.length - 1 ? 'back' : ''}
          </span>
        </div>
      ))}
    </div>
  );
}

import './slots.css';
import { Ban, Crosshair } from 'lucide-react';
import { ToggleGroup } from 'radix-ui';
import { usualOrder } from '../../../shared/project/layer-order.ts';
import type { AnimationSet, Slot } from '../../../shared/project/schema.ts';
import { ActionButton } from '../../core/actions/ActionButton.tsx';
import { useEditor } from '../../core/document/editor.ts';
import { attempt } from '../../ui/notices.ts';
import { PanelHeader } from '../../ui/panel-layout.tsx';
import { Tip } from '../../ui/Tip.tsx';
import { wear, wornIn } from './outfit.ts';
import { PartPicture } from './PartPicture.tsx';

const PICTURE_SIDE = 32;
const NONE = ' ';

/** A set's slots from front to back, each with its parts to choose from. */
export function Wardrobe({ set }: { set: AnimationSet }) {
  const slots = usualOrder(set).flatMap((layer) => set.slots.filter(({ name }) => name === layer));
  return (
    <div>
      <PanelHeader title="Wardrobe">
        <ActionButton action="part.hang" icon={Crosshair} look="quiet">
          Hang on a point…
        </ActionButton>
      </PanelHeader>
      <div className="section-rows">
        {slots.reverse().map((slot) => (
          <SlotChoice key={slot.id} setId={set.id} slot={slot} />
        ))}
        {slots.length === 0 && (
          <p className="hint">Drop sheets of hair or armour to wear them here, or hang a sprite on a point.</p>
        )}
      </div>
    </div>
  );
}

function SlotChoice({ setId, slot }: { setId: string; slot: Slot }) {
  const worn = useEditor((state) => wornIn({ setId, slotId: slot.id }, state));
  return (
    <div className="wardrobe-slot">
      <span className="wardrobe-names">
        <span className="clipped muted">{slot.name}</span>
        <span className="clipped">{worn?.name ?? 'none'}</span>
      </span>
      <ToggleGroup.Root
        className="picture-choice"
        type="single"
        role="radiogroup"
        aria-label={slot.name}
        value={worn?.id ?? NONE}
        onValueChange={(id) => attempt(() => wear(slot.id, id.trim() || null))}
      >
        <Tip text="None">
          <ToggleGroup.Item value={NONE} aria-label="None">
            <span className="sprite-picture no-part">
              <Ban />
            </span>
          </ToggleGroup.Item>
        </Tip>
        {slot.parts.map(({ id, name }) => (
          <Tip key={id} text={name}>
            <ToggleGroup.Item value={id} aria-label={name}>
              <PartPicture setId={setId} partId={id} side={PICTURE_SIDE} />
            </ToggleGroup.Item>
          </Tip>
        ))}
      </ToggleGroup.Root>
    </div>
  );
}

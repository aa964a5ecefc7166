import './facings.css';
import { LayoutGrid } from 'lucide-react';
import { stepOf } from '../../../shared/project/facings.ts';
import type { Facing } from '../../../shared/runtime/index.ts';
import { ActionButton } from '../../core/actions/ActionButton.tsx';
import { WithContextMenu } from '../../core/actions/menus.tsx';
import { currentAnimation, select, useEditor } from '../../core/document/editor.ts';
import { Button, type ButtonProps } from '../../ui/Button.tsx';
import { Tip } from '../../ui/Tip.tsx';
import { FacingArrow } from './FacingArrow.tsx';
import { FACING_MENU } from './menus.ts';

/** Chooses the facing on the stage. Its middle button shows all facings side by side. */
export function Compass() {
  const facings = useEditor((state) => currentAnimation(state)?.facings) ?? [];
  const shown = useEditor((state) => state.selection.facing);
  if (facings.length === 0) return null;
  return (
    <WithContextMenu layout={() => FACING_MENU}>
      <div className="compass" role="group" aria-label="Facing">
        {facings.map(({ name, mirrors }) => (
          <FacingButton
            key={name}
            facing={name}
            mirrors={mirrors}
            aria-pressed={name === shown}
            onClick={() => select({ facing: name })}
            onContextMenu={() => select({ facing: name })}
          />
        ))}
        <ActionButton action="facing.all" icon={LayoutGrid} look="quiet" className="compass-middle" />
      </div>
    </WithContextMenu>
  );
}

/** Places itself in the compass's grid according to its facing. */
export function FacingButton({ facing, mirrors, ...rest }: ButtonProps & { facing: Facing; mirrors?: string }) {
  const [across, down] = stepOf(facing);
  return (
    <Tip text={mirrors ? `Face ${facing}, which mirrors ${mirrors}` : `Face ${facing}`}>
      <Button
        look="quiet"
        className="icon"
        style={{ gridColumn: across + 2, gridRow: down + 2 }}
        aria-label={`Face ${facing}`}
        data-mirrored={mirrors !== undefined}
        {...rest}
      >
        <FacingArrow facing={facing} />
      </Button>
    </Tip>
  );
}

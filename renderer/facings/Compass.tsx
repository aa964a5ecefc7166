import './facings.css';
import { LayoutGrid } from 'lucide-react';
import { stepOf } from '../../shared/project/facings.ts';
import type { Facing } from '../../shared/runtime/index.ts';
import { FACING_MENU } from '../actions/menus.ts';
import { currentAnimation, select, useEditor } from '../state/editor.ts';
import { ActionButton } from '../ui/ActionButton.tsx';
import { Button, type ButtonProps } from '../ui/Button.tsx';
import { WithContextMenu } from '../ui/Menu.tsx';
import { Tip } from '../ui/Tip.tsx';
import { FacingArrow } from './FacingArrow.tsx';

/** Chooses the facing on the stage. Its middle shows them all. */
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

/** Takes its own place in a compass. */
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

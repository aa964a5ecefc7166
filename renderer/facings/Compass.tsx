import './facings.css';
import { LayoutGrid } from 'lucide-react';
import { stepOf } from '../../shared/project/facings.ts';
import { FACING_MENU } from '../actions/menus.ts';
import { currentAnimation, select, useEditor } from '../state/editor.ts';
import { ActionButton } from '../ui/ActionButton.tsx';
import { Button } from '../ui/Button.tsx';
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
        {facings.map(({ name, mirrors }) => {
          const [across, down] = stepOf(name);
          return (
            <Tip key={name} text={mirrors ? `Face ${name}, which mirrors ${mirrors}` : `Face ${name}`}>
              <Button
                look="quiet"
                className="icon"
                style={{ gridColumn: across + 2, gridRow: down + 2 }}
                aria-label={`Face ${name}`}
                aria-pressed={name === shown}
                data-mirrored={mirrors !== undefined}
                onClick={() => select({ facing: name })}
                onContextMenu={() => select({ facing: name })}
              >
                <FacingArrow facing={name} />
              </Button>
            </Tip>
          );
        })}
        <ActionButton action="facing.all" icon={LayoutGrid} look="quiet" className="compass-middle" />
      </div>
    </WithContextMenu>
  );
}

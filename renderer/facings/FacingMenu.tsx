import './facings.css';
import { ChevronDown } from 'lucide-react';
import { FACING_MENU } from '../actions/menus.ts';
import { useEditor } from '../state/editor.ts';
import { currentFacing } from '../state/poses.ts';
import { Button } from '../ui/Button.tsx';
import { Dropdown } from '../ui/Menu.tsx';

/** Names the facing on the stage, and opens what can be done to it. */
export function FacingMenu() {
  const facing = useEditor(currentFacing);
  if (!facing) return null;
  return (
    <Dropdown layout={() => FACING_MENU}>
      <Button look="quiet" className="facing-menu shrinks">
        <span className="clipped">
          Facing {facing.name}
          {facing.mirrors && <span className="muted">, mirrored</span>}
        </span>
        <ChevronDown />
      </Button>
    </Dropdown>
  );
}

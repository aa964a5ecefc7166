import './facings.css';
import { ChevronDown } from 'lucide-react';
import { Dropdown } from '../../core/actions/menus.tsx';
import { useEditor } from '../../core/document/editor.ts';
import { currentFacing } from '../../core/document/poses.ts';
import { Button } from '../../ui/Button.tsx';
import { FACING_MENU } from './menus.ts';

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

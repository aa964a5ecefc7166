import type { LucideIcon } from 'lucide-react';
import { memo } from 'react';
import { Button, type ButtonProps } from '../../ui/Button.tsx';
import { Tip } from '../../ui/Tip.tsx';
import { runAction, useAction } from './availability.ts';
import type { ActionId } from './registry.ts';

interface ActionButtonProps extends ButtonProps {
  action: ActionId;
  icon?: LucideIcon;
  /** Shown in the tip in place of the action's own. */
  shortcut?: string;
}

/** Runs an action, and takes its name, state and tip from it. With an icon and no children, it shows only the icon. */
export const ActionButton = memo(function ActionButton({
  action,
  icon: Icon,
  shortcut,
  className = '',
  children,
  ...rest
}: ActionButtonProps) {
  const state = useAction(action);
  const isIconOnly = Icon && !children;
  return (
    <Tip text={state.label} shortcut={shortcut ?? state.shortcut}>
      <Button
        className={isIconOnly ? `icon ${className}` : className}
        aria-label={isIconOnly ? state.label : undefined}
        aria-pressed={state.checked}
        disabled={!state.enabled}
        onClick={() => runAction(action)}
        {...rest}
      >
        {Icon && <Icon />}
        {isIconOnly ? null : (children ?? state.label)}
      </Button>
    </Tip>
  );
});

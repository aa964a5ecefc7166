import { Tooltip } from 'radix-ui';
import type { ReactElement } from 'react';
import { lastFocusCameFromPointer } from './focus.ts';
import { showShortcut } from './keys.ts';

interface TipProps {
  text: string;
  shortcut?: string;
  children: ReactElement;
}

export function Tip({ text, shortcut, children }: TipProps) {
  return (
    <Tooltip.Root disableHoverableContent>
      {/* A closing menu returns the focus to its button, and that should not show the tip. */}
      <Tooltip.Trigger asChild onFocus={(event) => lastFocusCameFromPointer() && event.preventDefault()}>
        {children}
      </Tooltip.Trigger>
      <Tooltip.Portal>
        <Tooltip.Content className="popup tooltip" sideOffset={6} collisionPadding={8}>
          {text}
          {shortcut && <kbd>{showShortcut(shortcut)}</kbd>}
        </Tooltip.Content>
      </Tooltip.Portal>
    </Tooltip.Root>
  );
}

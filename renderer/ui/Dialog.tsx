import { Dialog as Radix } from 'radix-ui';
import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { useRepeatGuard } from './double-click.ts';
import { isTextField } from './focus.ts';

interface DialogProps {
  title: string;
  className?: string;
  /** Closing it loses work, so neither a click outside it nor an Escape that only ends typing does so. */
  holdsWork?: boolean;
  onClose(): void;
  onKeyDown?(event: KeyboardEvent): void;
  children: ReactNode;
}

/** Open for as long as it is rendered. An element marked `data-default` gets the focus, or else the first control. */
export function Dialog({ title, className = '', holdsWork, onClose, onKeyDown, children }: DialogProps) {
  const [opener] = useState(() => document.activeElement as HTMLElement | null);
  const repeatGuard = useRepeatGuard();

  function focusDefault(event: Event) {
    const preferred = (event.currentTarget as Element).querySelector<HTMLElement>('[data-default]');
    if (!preferred) return;
    event.preventDefault();
    preferred.focus();
  }

  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        {/* Radix's own overlay injects a style sheet, which the content security policy forbids. */}
        <div className="veil" />
        <Radix.Content
          className={`popup dialog ${className}`}
          {...repeatGuard}
          aria-describedby={undefined}
          onKeyDown={onKeyDown}
          onInteractOutside={(event) => holdsWork && event.preventDefault()}
          onEscapeKeyDown={(event) => holdsWork && isTextField(document.activeElement) && event.preventDefault()}
          onOpenAutoFocus={focusDefault}
          onCloseAutoFocus={() => document.activeElement === document.body && opener?.focus()}
        >
          <Radix.Title>{title}</Radix.Title>
          {children}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}

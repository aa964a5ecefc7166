import { Dialog as Radix } from 'radix-ui';
import { type ReactNode, useState } from 'react';
import { useRepeatGuard } from './double-click.ts';

interface DialogProps {
  title: string;
  className?: string;
  onClose(): void;
  children: ReactNode;
}

/** Open for as long as it is rendered. An element marked `data-default` gets the focus, or else the first control. */
export function Dialog({ title, className = '', onClose, children }: DialogProps) {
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

import type { LucideIcon } from 'lucide-react';
import type { ComponentProps } from 'react';
import { Tip } from './Tip.tsx';

export interface ButtonProps extends ComponentProps<'button'> {
  look?: 'primary' | 'danger' | 'quiet';
}

export function Button({ look, className, ...rest }: ButtonProps) {
  return <button type="button" className={['button', look, className].filter(Boolean).join(' ')} {...rest} />;
}

/** A quiet button that shows only an icon. Its label is its tip too. */
export function IconButton({ icon: Icon, label, ...rest }: ButtonProps & { icon: LucideIcon; label: string }) {
  return (
    <Tip text={label}>
      <Button look="quiet" className="icon" aria-label={label} {...rest}>
        <Icon />
      </Button>
    </Tip>
  );
}

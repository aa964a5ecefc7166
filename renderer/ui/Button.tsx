import type { ComponentProps } from 'react';

export interface ButtonProps extends ComponentProps<'button'> {
  look?: 'primary' | 'danger' | 'quiet';
}

export function Button({ look, className, ...rest }: ButtonProps) {
  return <button type="button" className={['button', look, className].filter(Boolean).join(' ')} {...rest} />;
}

import { clamp } from '../../shared/base/math.ts';
import { Field, type FieldProps } from './Field.tsx';
import { type NumberRule, parseNumber, showNumber } from './number-text.ts';

export interface ValueFieldProps extends Omit<FieldProps, 'value' | 'onCommit' | 'onStep'> {
  /** Undefined where several things are being edited, and they differ. */
  value: number | undefined;
  onChange(value: number): void;
}

type NumberFieldProps = ValueFieldProps & NumberRule & { step?: number };

export function NumberField({ value, onChange, min, max, whole, units, step = 1, ...rest }: NumberFieldProps) {
  const parse = (text: string) => parseNumber(text, { min, max, whole, units });
  return (
    <Field
      value={value === undefined ? undefined : showNumber(value) + (units?.[0] ?? '')}
      onCommit={(text) => onChange(parse(text))}
      onStep={(steps, typed) => {
        const from = typed?.trim() ? parse(typed) : value;
        if (from === undefined) return;
        onChange(clamp(Number(showNumber(from + steps * step)), min ?? -Infinity, max ?? Infinity));
      }}
      {...rest}
    />
  );
}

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
  return (
    <Field
      value={value === undefined ? undefined : showNumber(value) + (units?.[0] ?? '')}
      onCommit={(text) => onChange(parseNumber(text, { min, max, whole, units }))}
      onStep={(steps) =>
        value !== undefined &&
        onChange(clamp(Number(showNumber(value + steps * step)), min ?? -Infinity, max ?? Infinity))
      }
      {...rest}
    />
  );
}

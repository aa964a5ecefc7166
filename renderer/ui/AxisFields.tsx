import { commonValue } from './common-value.ts';
import { NumberField } from './NumberField.tsx';

interface AxisFieldsProps {
  name: string;
  /** One for each thing being edited. */
  pairs: [number, number][];
  onChange(axis: number, value: number): void;
}

export function AxisFields({ name, pairs, onChange }: AxisFieldsProps) {
  return ['X', 'Y'].map((prefix, axis) => (
    <NumberField
      key={prefix}
      label={`${name} ${prefix}`}
      prefix={prefix}
      disabled={pairs.length === 0}
      value={commonValue(pairs, (pair) => pair[axis])}
      onChange={(typed) => onChange(axis, typed)}
    />
  ));
}

import { clamp } from '../../shared/base/math.ts';
import { usePreferences } from '../state/preferences.ts';
import { useTimeUnits } from '../state/time-units.ts';
import { Field, type FieldProps } from './Field.tsx';
import { type NumberRule, parseNumber, showNumber } from './number-text.ts';
import { parseTime, showTime } from './time-text.ts';

interface ValueFieldProps extends Omit<FieldProps, 'value' | 'onCommit' | 'onStep'> {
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

/** Its value is in milliseconds, however it is shown and typed. */
export function TimeField({ value, onChange, ...rest }: ValueFieldProps) {
  const units = useTimeUnits();
  const snaps = usePreferences((state) => state.snap);
  const step = units.unit === 'frames' || snaps ? 1000 / units.rate : 1;
  return (
    <Field
      value={value === undefined ? undefined : showTime(value, units)}
      onCommit={(text) => onChange(parseTime(text, units))}
      onStep={(steps) => value !== undefined && onChange(Math.max(0, (Math.round(value / step) + steps) * step))}
      {...rest}
    />
  );
}

/** What all of `items` have in common; undefined if they differ. */
export function commonValue<Item, Value>(items: readonly Item[], valueFor: (item: Item) => Value): Value | undefined {
  const [first, ...others] = items.map(valueFor);
  return others.every((value) => value === first) ? first : undefined;
}

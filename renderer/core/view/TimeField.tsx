import { Field } from '../../ui/Field.tsx';
import type { ValueFieldProps } from '../../ui/NumberField.tsx';
import { parseTime, showTime } from '../../ui/time-text.ts';
import { usePreferences } from './preferences.ts';
import { useTimeUnits } from './time-units.ts';

/** Its value is in milliseconds, however it is shown and typed. */
export function TimeField({ value, onChange, ...rest }: ValueFieldProps) {
  const units = useTimeUnits();
  const snaps = usePreferences((state) => state.snap);
  const step = units.unit === 'frames' || snaps ? 1000 / units.rate : 1;
  return (
    <Field
      value={value === undefined ? undefined : showTime(value, units)}
      onCommit={(text) => onChange(parseTime(text, units))}
      onStep={(steps, typed) => {
        const from = typed?.trim() ? parseTime(typed, units) : value;
        if (from !== undefined) onChange(Math.max(0, (Math.round(from / step) + steps) * step));
      }}
      {...rest}
    />
  );
}

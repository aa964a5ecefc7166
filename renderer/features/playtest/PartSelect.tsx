import { Select } from '../../ui/choices.tsx';
import type { Part } from './controls.ts';

interface PartSelectProps {
  label: string;
  parts: Part[];
  value: string | undefined;
  /** What to call the choice of no entry, if that is one. */
  none?: string;
  onChange(entryId: string | undefined): void;
}

/** Chooses one of the set's entries. */
export function PartSelect({ label, parts, value = '', none, onChange }: PartSelectProps) {
  const options = [...(none ? [{ id: '', name: none }] : []), ...parts].map(({ id, name }) => ({
    value: id,
    label: name,
  }));
  return <Select label={label} value={value} options={options} onChange={(id) => onChange(id || undefined)} />;
}

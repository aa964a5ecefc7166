import type { ResolvedEntry } from '../../../shared/project/chains.ts';
import { Select } from '../../ui/choices.tsx';

interface EntrySelectProps {
  label: string;
  entries: ResolvedEntry[];
  value: string | undefined;
  /** The label of the option that chooses no entry. Without it, there is no such option. */
  none?: string;
  onChange(entryId: string | undefined): void;
}

/** Chooses one of the set's entries. */
export function EntrySelect({ label, entries, value = '', none, onChange }: EntrySelectProps) {
  const options = [...(none ? [{ id: '', name: none }] : []), ...entries].map(({ id, name }) => ({
    value: id,
    label: name,
  }));
  return <Select label={label} value={value} options={options} onChange={(id) => onChange(id || undefined)} />;
}

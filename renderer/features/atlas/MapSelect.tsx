import { Select } from '../../ui/choices.tsx';
import { useAtlas } from './atlas-state.ts';
import { packAgain } from './packing.ts';

const COLORS = '';

/** Chooses between the colours and a map. It is hidden for pages without maps. */
export function MapSelect() {
  const names = useAtlas(({ atlas }) => atlas?.pages[0].maps) ?? [];
  const map = useAtlas((state) => state.map) ?? COLORS;
  if (names.length === 0) return null;
  return (
    <Select
      label="Image"
      value={names.includes(map) ? map : COLORS}
      options={[{ value: COLORS, label: 'Colours' }, ...names.map((name) => ({ value: name, label: `Map: ${name}` }))]}
      onChange={(chosen) => {
        useAtlas.setState({ map: chosen || undefined });
        packAgain();
      }}
    />
  );
}

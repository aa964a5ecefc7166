import type { SpriteSet } from '../../../shared/runtime/index.ts';
import { Select } from '../../ui/choices.tsx';
import { Row } from '../../ui/panel-layout.tsx';
import { Section } from '../inspector/index.ts';
import { blobPlayhead } from './blob-playhead.ts';
import { useViewer } from './viewer-state.ts';

/** Chooses the parts that the blob's player wears. */
export function OutfitSection({ slots }: Pick<SpriteSet, 'slots'>) {
  const outfit = useViewer((state) => state.outfit);
  if (slots.length === 0) return null;
  return (
    <Section name="layers" title="Outfit">
      {slots.toReversed().map(({ name, parts }) => (
        <Row key={name} label={name}>
          <Select
            label={`Part in ${name}`}
            value={outfit.get(name) ?? ''}
            options={[{ value: '', label: 'Nothing' }, ...parts.map((part) => ({ value: part, label: part }))]}
            onChange={(part) => blobPlayhead.wear(name, part || null)}
          />
        </Row>
      ))}
    </Section>
  );
}

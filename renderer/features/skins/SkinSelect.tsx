import { currentSet, select, useEditor } from '../../core/document/editor.ts';
import { Select } from '../../ui/choices.tsx';

const OWN_ART = '';

/** Chooses the shown skin, in a view's header. It is hidden for a set without skins. */
export function SkinSelect() {
  const skins = useEditor((state) => currentSet(state)?.skins);
  const skinId = useEditor((state) => state.selection.skinId);
  if (!skins?.length) return null;
  return (
    <Select
      label="Skin"
      value={skinId ?? OWN_ART}
      options={[
        { value: OWN_ART, label: 'No skin' },
        ...skins.map(({ id, name }) => ({ value: id, label: `Skin: ${name}` })),
      ]}
      onChange={(chosen) => select({ skinId: chosen || undefined })}
    />
  );
}

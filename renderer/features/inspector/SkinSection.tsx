import { LayoutGrid, Palette } from 'lucide-react';
import { ActionButton } from '../../core/actions/ActionButton.tsx';
import { currentSkin, useEditor } from '../../core/document/editor.ts';
import { SkinRows } from '../skins/index.ts';
import { Section } from './Section.tsx';

/** Shown only while a skin is. */
export function SkinSection() {
  const skin = useEditor(currentSkin);
  if (!skin) return null;
  const tools = (
    <>
      <ActionButton action="skin.recolor" icon={Palette} look="quiet" />
      <ActionButton action="skin.browse" icon={LayoutGrid} look="quiet" />
    </>
  );
  return (
    <Section name="skin" title="Skin" tools={tools}>
      <SkinRows skin={skin} />
    </Section>
  );
}

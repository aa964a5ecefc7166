import './skins.css';
import { topFirst } from '../../../shared/import/formats/layers.ts';
import { renameWornSkin } from '../../../shared/project/edits/opponent.ts';
import type { Skin } from '../../../shared/project/schema.ts';
import { useArt } from '../../core/art/art.ts';
import { editSet } from '../../core/document/set-edits.ts';
import { Check } from '../../ui/choices.tsx';
import { Field } from '../../ui/Field.tsx';
import { Row } from '../../ui/panel-layout.tsx';
import { ColorRows } from './ColorRows.tsx';
import { layeredArt, showSkinLayer } from './layers.ts';

/** The inspector's rows for the skin on show: its name, its layers, and its colours if it is a recolour. */
export function SkinRows({ skin }: { skin: Skin }) {
  const isRecolor = skin.colors !== undefined || (skin.sheets.length === 0 && !skin.outfit);
  const rename = (text: string) =>
    editSet('rename skin', (set, project) => renameWornSkin(project, set.id, skin.id, text));
  return (
    <>
      <Row label="Name">
        <Field label="Name of the skin" value={skin.name} onCommit={rename} />
      </Row>
      {isRecolor && <ColorRows key={skin.id} skin={skin} />}
      <LayerRows skin={skin} />
    </>
  );
}

function LayerRows({ skin }: { skin: Skin }) {
  const all = layeredArt(skin, useArt()).flatMap(({ layers }) => topFirst(layers));
  const layers = all.filter(({ path }, at) => all.findIndex((other) => other.path === path) === at);
  if (layers.length === 0) return null;
  return (
    <fieldset className="skin-layers" aria-label="Layers of the skin">
      <span className="row-label">Layers</span>
      <div>
        {layers.map(({ path, name, depth, isShown }) => (
          <div key={path} style={{ paddingLeft: 16 * depth }}>
            <Check checked={isShown} onChange={(visible) => showSkinLayer(path, visible)}>
              {name}
            </Check>
          </div>
        ))}
      </div>
    </fieldset>
  );
}

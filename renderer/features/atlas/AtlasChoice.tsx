import { ChevronDown } from 'lucide-react';
import { membersOf } from '../../../shared/project/atlases.ts';
import type { SharedAtlas } from '../../../shared/project/schema.ts';
import { Dropdown, type MenuLayout } from '../../core/actions/menus.tsx';
import { currentSkin, editor, useEditor } from '../../core/document/editor.ts';
import { Button } from '../../ui/Button.tsx';
import { atlasChoices } from '../library/index.ts';
import { removeAtlas, startChanging } from './sharing.ts';

function menuFor(atlas: SharedAtlas | undefined): MenuLayout {
  const { setId = '', skinId } = editor().selection;
  const { project } = editor();
  // An atlas that nothing is on can never be on show, so it is offered here too.
  const removable = project.atlases.filter(({ id }) => id === atlas?.id || membersOf(project, id).length === 0);
  return [
    ...atlasChoices([{ setId, skinId }]),
    ...(atlas ? [{ id: 'change', label: `Change “${atlas.name}”…`, run: () => startChanging(atlas.id) }] : []),
    ...removable.map(({ id, name }) => ({ id: `remove:${id}`, label: `Remove “${name}”`, run: () => removeAtlas(id) })),
  ];
}

/** Where the set or skin on show has its pages. */
export function AtlasChoice({ atlas }: { atlas: SharedAtlas | undefined }) {
  const isOfSkin = useEditor((state) => currentSkin(state) !== undefined);
  const name = atlas?.name ?? 'Own pages';
  return (
    <div className="bake-setting">
      <div className="row">
        <span className="spacer">{isOfSkin ? 'Skin’s atlas' : 'Atlas'}</span>
        <Dropdown layout={() => menuFor(atlas)}>
          <Button className="shrinks" aria-label={`Atlas: ${name}`}>
            <span className="clipped">{name}</span>
            <ChevronDown />
          </Button>
        </Dropdown>
      </div>
      {atlas && <p className="muted">The page settings below apply to everything on this atlas.</p>}
    </div>
  );
}

import './skins.css';
import { Plus, TriangleAlert } from 'lucide-react';
import { useShallow } from 'zustand/shallow';
import { basename } from '../../../shared/base/path.ts';
import { removeSkinSheet, renameSkin } from '../../../shared/project/edits/skins.ts';
import { findById, getById, initialEntry, spritesById } from '../../../shared/project/queries.ts';
import type { Skin } from '../../../shared/project/schema.ts';
import { skinnedSource } from '../../../shared/project/skins.ts';
import { ActionButton } from '../../core/actions/ActionButton.tsx';
import { runAction } from '../../core/actions/availability.ts';
import { type MenuLayout, WithContextMenu } from '../../core/actions/menus.tsx';
import { useArt } from '../../core/art/art.ts';
import { ownImagesOf } from '../../core/art/fitted.ts';
import { currentSet, currentSkin, type EditorState, editor, select, useEditor } from '../../core/document/editor.ts';
import { editSet } from '../../core/document/set-edits.ts';
import { useSourceCut } from '../../core/document/source-cut.ts';
import { setView, useView } from '../../core/view/view.ts';
import { Button } from '../../ui/Button.tsx';
import { SpritePicture } from '../../ui/canvas/SpritePicture.tsx';
import { Field } from '../../ui/Field.tsx';
import { PanelHeader } from '../../ui/panel-layout.tsx';
import { Tip } from '../../ui/Tip.tsx';
import { useFittingImages, useSkinProblems } from './fitting.ts';
import { SKIN_MENU } from './menus.ts';

/** With more skins than this, the portraits fill the bar and the name is shown only in the tip. */
const MOST_WITH_NAME = 1;

/** The menu of a skin with several sheets also offers to remove each of them. */
function skinMenu(): MenuLayout {
  const { id = '', sheets = [] } = currentSkin() ?? {};
  const partial = sheets.map(({ source, path }) => ({
    id: `skin-sheet:${source}`,
    label: `Take ${basename(path)} out of the skin`,
    run: () => editSet('remove skin’s sheet', (set) => removeSkinSheet(set, id, source)),
  }));
  return sheets.length > 1 ? [...SKIN_MENU, '-', ...partial] : SKIN_MENU;
}

/** The set's own art and its skins, each as a small portrait. The chosen one is what the editor shows. */
export function SkinBar() {
  const skins = useEditor((state) => currentSet(state)?.skins);
  const chosen = useEditor(currentSkin);
  const isRenaming = useView((state) => state.renaming === 'skin');
  if (!skins) return null;
  return (
    <div className="skin-bar">
      <PanelHeader title="Skins">
        {isRenaming && chosen ? (
          <Field
            label="Skin name"
            value={chosen.name}
            onCommit={(typed) => editSet('rename skin', (set) => renameSkin(set, chosen.id, typed))}
            onExit={() => setView({ renaming: undefined })}
          />
        ) : (
          skins.length > 0 && (
            <WithContextMenu layout={skinMenu}>
              <div className="skin-chips" role="group" aria-label="Skins" data-many={skins.length > MOST_WITH_NAME}>
                {[undefined, ...skins].map((skin) => (
                  <SkinChip key={skin?.id ?? ''} skin={skin} isChosen={skin === chosen} />
                ))}
              </div>
            </WithContextMenu>
          )
        )}
        <ActionButton action="skin.add" icon={Plus} look="quiet" />
      </PanelHeader>
    </div>
  );
}

/**
 * The first sprite of the set's initial animation. If the skin does not replace that, the first sprite that it does.
 */
function portraitOf(state: EditorState, skin: Skin | undefined) {
  const { project } = state;
  const set = currentSet(state);
  const opening = findById(project.animations, set && initialEntry(set)?.animation)?.frames[0]?.poses[0].sprite;
  const located = spritesById(project).get(opening ?? '');
  if (!skin?.sheets.length || (located && skinnedSource(located.source, skin))) return located?.sprite;
  return getById(project.sources, skin.sheets[0].source).sprites[0];
}

function SkinChip({ skin, isChosen }: { skin: Skin | undefined; isChosen: boolean }) {
  // Only the fields that are drawn are selected, so that moving the sprite's pivot renders nothing.
  const { id, image, x, y, ink } = useEditor(
    useShallow((state) => {
      const { id = '', image = 0, x = 0, y = 0, ink } = portraitOf(state, skin) ?? {};
      return { id, image, x, y, ink };
    }),
  );
  const source = useSourceCut(spritesById(editor().project).get(id)?.source.id);
  const fitting = useFittingImages(skin, source);
  const images = useArt((state) => fitting ?? ownImagesOf(source, state));
  const problem = useSkinProblems((problems) => skin && problems[skin.id]?.[0].text);
  const files = skin?.sheets.map(({ path }) => basename(path)).join(', ');
  const show = () => select({ skinId: skin?.id });
  return (
    <Tip text={skin ? `${skin.name}: ${problem ?? files}` : 'The set’s own art'} shortcut="Shift+S">
      <Button
        look="quiet"
        className="skin-chip"
        aria-label={skin ? `Skin: ${skin.name}` : 'No skin'}
        aria-pressed={isChosen}
        onClick={show}
        onContextMenu={show}
        onDoubleClick={() => runAction('skin.rename')}
      >
        {problem ? <TriangleAlert /> : <SpritePicture images={images} sprite={ink && { image, x, y, ink }} side={26} />}
        {skin && isChosen && <span className="clipped">{skin.name}</span>}
      </Button>
    </Tip>
  );
}

import { useShallow } from 'zustand/shallow';
import { findById, initialEntry, spritesById } from '../../../shared/project/queries.ts';
import type { Project, Skin, Sprite } from '../../../shared/project/schema.ts';
import { skinnedSource } from '../../../shared/project/skins.ts';
import { artOf, useArt } from '../../core/art/art.ts';
import { ownImagesOf } from '../../core/art/fitted.ts';
import { inColorsOf } from '../../core/art/recolored.ts';
import { currentSet, editor, useEditor } from '../../core/document/editor.ts';
import { useSourceCut } from '../../core/document/source-cut.ts';
import { SpritePicture } from '../../ui/canvas/SpritePicture.tsx';
import { useFittingImages } from './fitting.ts';
import { OutfitPortrait } from './OutfitPortrait.tsx';

/**
 * The first sprite of the set's initial animation. If the skin does not replace that, the first sprite that it does.
 */
function portraitOf(project: Project, setId: string, skin: Skin | undefined) {
  const set = findById(project.sets, setId);
  const opening = findById(project.animations, set && initialEntry(set)?.animation)?.frames[0]?.poses[0].sprite;
  const located = spritesById(project).get(opening ?? '');
  if (!set || !skin?.sheets.length || (located && skinnedSource(located.source, skin))) return located?.sprite;
  return findById(project.sources, skin.sheets[0].source)?.sprites[0];
}

/** A small picture of a set in one of its skins, or in its own art if there is no `skinId`. */
export function SkinPortrait({ setId, skinId, side }: { setId: string; skinId?: string; side: number }) {
  const skin = useEditor(({ project }) => findById(findById(project.sets, setId)?.skins ?? [], skinId));
  // Only the current set has the art of all its parts at hand.
  const dressed = useEditor((state) => {
    const set = skin?.outfit && currentSet(state);
    return set?.id === setId ? findById(state.project.animations, initialEntry(set)?.animation) : undefined;
  });
  if (skin && dressed?.frames.length) return <OutfitPortrait skin={skin} animation={dressed} side={side} />;
  return <BodyPortrait setId={setId} skin={skin} side={side} />;
}

/** The ink is that of the set's own art, and a skin may have a hat or a wider coat. */
function withRoom([x, y, width, height]: Sprite['ink'], cellWidth: number, cellHeight: number): Sprite['ink'] {
  const room = Math.ceil(Math.max(width, height) / 8);
  const [left, top] = [Math.max(0, x - room), Math.max(0, y - room)];
  return [left, top, Math.min(cellWidth, x + width + room) - left, Math.min(cellHeight, y + height + room) - top];
}

function BodyPortrait({ setId, skin, side }: { setId: string; skin: Skin | undefined; side: number }) {
  // Only the fields that are drawn are selected, so that moving the sprite's pivot renders nothing.
  const { id, image, x, y, width, height, ink } = useEditor(
    useShallow(({ project }) => {
      const { id = '', image = 0, x = 0, y = 0, width = 0, height = 0, ink } = portraitOf(project, setId, skin) ?? {};
      return { id, image, x, y, width, height, ink };
    }),
  );
  const source = useSourceCut(spritesById(editor().project).get(id)?.source.id);
  // Only the current set's skins are checked, so the others are drawn from their files as they are.
  const fitting = useFittingImages(skin, source);
  const skinned = source && skinnedSource(source, skin);
  const images = useArt((state) => fitting ?? (skinned ? artOf(skinned, state)?.images : ownImagesOf(source, state)));
  const picture = useArt(() => images?.[image] && inColorsOf(skin, images[image]));
  return (
    <SpritePicture
      images={picture && [picture]}
      sprite={ink && { image: 0, x, y, ink: withRoom(ink, width, height) }}
      side={side}
    />
  );
}

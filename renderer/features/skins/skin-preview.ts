import { shallow } from 'zustand/shallow';
import { sourcesOf } from '../../../shared/project/queries.ts';
import type { Animation, Skin, Source } from '../../../shared/project/schema.ts';
import { skinnedSource } from '../../../shared/project/skins.ts';
import { artOf, useArt } from '../../core/art/art.ts';
import { ownImagesOf } from '../../core/art/fitted.ts';
import { currentSet, editor } from '../../core/document/editor.ts';
import { dressIn } from '../../core/playback/dress.ts';
import { buildPreview, type Preview, recoloredPreview } from '../../core/playback/preview.ts';
import { fittingImagesOf } from './fitting.ts';

/** Returns a function that gives an animation in any skin of the current set, and follows its art as that arrives. */
export function skinPreviewer(skin: Skin | undefined, animation: Animation): () => Preview {
  const [{ project }, set] = [editor(), currentSet()];
  const sources = set ? sourcesOf(project, set) : [];
  const skinned = new Map(sources.map((source) => [source.id, skinnedSource(source, skin)]));
  // A file that has not been checked yet is drawn as it is, since the set's own art would be the wrong character.
  const picturesOf = (source: Source) => {
    const file = skinned.get(source.id);
    return fittingImagesOf(skin, source) ?? (file ? artOf(file)?.images : ownImagesOf(source));
  };
  let last: { pictures: unknown[]; preview: Preview } | undefined;
  return () => {
    const pictures = [...sources.map(picturesOf), useArt.getState().partArt];
    if (!last || !shallow(last.pictures, pictures))
      last = { pictures, preview: buildPreview(project, animation, picturesOf, set && dressIn(set, skin)) };
    return recoloredPreview(last.preview, skin);
  };
}

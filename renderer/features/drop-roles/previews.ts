import { unionOf } from '../../../shared/base/geometry.ts';
import { bareLink } from '../../../shared/import/art-key.ts';
import type { ArtLink } from '../../../shared/import/load-source.ts';
import type { AnimationSet } from '../../../shared/project/schema.ts';
import { withSheet } from '../../../shared/project/skins.ts';
import { ownImagesOf } from '../../core/art/fitted.ts';
import { editor } from '../../core/document/editor.ts';
import { buildPreview, type Preview } from '../../core/playback/preview.ts';
import { showcaseOf } from '../../core/playback/showcase.ts';
import { pixels } from '../../core/worker/client.ts';
import { adoptPicture } from '../../ui/canvas/pictures.ts';
import type { DroppedFile } from './role.ts';

/** Gives none if the file can no longer be read, which the document reports once it links the file. */
export const picturesOfDropped = (link: ArtLink): Promise<ImageBitmap[]> =>
  pixels.load(bareLink(link)).then(
    (art) => art?.images.map(adoptPicture) ?? [],
    () => [],
  );

/** What a card plays, from back to front, and the area that it shows. The file is loaded when it first comes into view. */
export function cardPreviews(set: AnimationSet, { source, sheet }: DroppedFile, own?: Preview, isWorn = false) {
  if (own) return { area: own.bounds, layers: [{ key: 'own', preview: () => own }] };
  const { project } = editor();
  const animation = showcaseOf(project, set, source);
  if (!animation) return { layers: [] };
  const body = buildPreview(project, animation, (each) => ownImagesOf(each));
  let [isAsked, loaded]: [boolean, Preview?] = [false];
  const load = async () => {
    const images = await picturesOfDropped(withSheet(source, sheet));
    loaded = buildPreview(project, animation, (each) => (each.id === source.id ? images : ownImagesOf(each)));
  };
  function preview() {
    if (!isAsked) void load();
    isAsked = true;
    return loaded;
  }
  const layers = [...(isWorn ? [{ key: 'body', preview: () => body }] : []), { key: 'file', preview }];
  return { area: unionOf(body.inks) ?? body.bounds, layers };
}

import { useShallow } from 'zustand/shallow';
import { drawnFacing, poseOf } from '../../../shared/project/facings.ts';
import {
  animationsOf,
  findById,
  initialEntry,
  partsOf,
  spriteIdsIn,
  spritesById,
} from '../../../shared/project/queries.ts';
import type { AnimationSet, Part, Project } from '../../../shared/project/schema.ts';
import { type PartArt, useArt } from '../../core/art/art.ts';
import { ownImagesOf } from '../../core/art/fitted.ts';
import { partArtOf } from '../../core/art/part-art.ts';
import { editor, useEditor } from '../../core/document/editor.ts';
import { SpritePicture } from '../../ui/canvas/SpritePicture.tsx';

/** The drawing that a part shows as its set starts, facing the viewer. If that is blank, its largest drawing. */
function portraitIn({ drawings, images }: PartArt, project: Project, set: AnimationSet) {
  const opening = findById(project.animations, initialEntry(set)?.animation);
  const [frame] = opening?.frames ?? [];
  const first = opening && frame && drawings.get(poseOf(frame, drawnFacing(opening, 'down')).sprite ?? '');
  const shown = first ? [first] : [...spriteIdsIn(animationsOf(project, set))].flatMap((id) => drawings.get(id) ?? []);
  const [best] = shown.sort((a, b) => b.width * b.height - a.width * a.height);
  return best && { image: images[best.page], x: best.x, y: best.y, width: best.width, height: best.height };
}

type Portrait = ReturnType<typeof portraitIn>;

function portraitOf(set: AnimationSet, part: Part, art = useArt.getState()): Portrait | undefined {
  const { project } = editor();
  if (part.hung) {
    const id =
      part.hung.sprite ?? [...spriteIdsIn([findById(project.animations, part.hung.animation) ?? []].flat())][0];
    const { source, sprite } = spritesById(project).get(id) ?? {};
    const image = sprite && ownImagesOf(source, art)?.[sprite.image];
    if (!image) return undefined;
    const [left, top, width, height] = sprite.ink;
    return { image, x: sprite.x + left, y: sprite.y + top, width, height };
  }
  const fitted = part.sheets.flatMap(({ source }) => partArtOf(part, findById(project.sources, source), art) ?? []);
  return fitted.map((each) => portraitIn(each, project, set)).find(Boolean);
}

function PortraitPicture({ portrait, side }: { portrait: Portrait | undefined; side: number }) {
  if (!portrait) return <span className="sprite-picture" style={{ width: side, height: side }} />;
  const { image, x, y, width, height } = portrait;
  return <SpritePicture images={[image]} sprite={{ image: 0, x, y, ink: [0, 0, width, height] }} side={side} />;
}

/** A small picture of a part by itself. */
export function PartPicture({ setId, partId, side }: { setId: string; partId: string; side: number }) {
  const set = useEditor(({ project }) => findById(project.sets, setId));
  const part = set && findById(partsOf(set), partId);
  const portrait = useArt(useShallow((art) => set && part && portraitOf(set, part, art)));
  return <PortraitPicture portrait={portrait} side={side} />;
}

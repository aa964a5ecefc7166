import { addClips, addImageSprites } from '../../shared/import/add-art.ts';
import { getById } from '../../shared/project/queries.ts';

/** Gives a linked source its sprites and animations as its file states them, with nothing proposed and no register. */
export function addAnimatedArt(project, setId: string, sourceId: string, animated, cutouts, options): void {
  addImageSprites(getById(project.sources, sourceId), animated, cutouts, options.pivots);
  addClips(project, setId, sourceId, animated.clips, animated.frames, options);
}

/** Several sets, each with a sheet of its own, on one atlas. */
import { bakeProject } from '../../shared/bake/bake.ts';
import type { Image } from '../../shared/image/image.ts';
import { atlasSchema, type Project, type SharedAtlas } from '../../shared/project/schema.ts';
import { bySize, sheetProject } from './projects.ts';

/** Each sheet is a strip of square frames. */
export function townOf(sheets: Record<string, Image>, settings: Partial<SharedAtlas> = {}) {
  const each = Object.entries(sheets).map(([name, image]) => {
    const alone = sheetProject(image, bySize(image.height, image.height), `/game/${name}.png`);
    const [source, animation, set] = [alone.sources[0], alone.animations[0], alone.sets[0]];
    Object.assign(set, { id: name, name, atlas: 'a1' });
    Object.assign(source, { id: name });
    Object.assign(animation, { id: name });
    set.entries[0].animation = name;
    for (const sprite of source.sprites) sprite.id += name;
    for (const frame of animation.frames) {
      frame.id += name;
      frame.poses[0].sprite += name;
    }
    return alone;
  });
  const project: Project = {
    ...each[0],
    atlases: [atlasSchema.parse({ id: 'a1', name: 'town', ...settings })],
    sources: each.flatMap(({ sources }) => sources),
    animations: each.flatMap(({ animations }) => animations),
    sets: each.flatMap(({ sets }) => sets),
  };
  const load = async ({ path }: { path: string }) => [sheets[path.slice('/game/'.length, -'.png'.length)]];
  return { project, load, bake: async (cache?) => (await bakeProject(project, load, cache)).sets };
}

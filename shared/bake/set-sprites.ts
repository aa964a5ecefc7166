/** Finds the pixels of the sprites that a set shows. */
import { basename } from 'pathe';
import type { Image } from '../image/image.ts';
import { entryName, filesOf, getById, spriteIdsIn } from '../project/queries.ts';
import type { AnimationSet, Project, Skin, Source, Sprite } from '../project/schema.ts';
import { UserError } from '../project/user-error.ts';
import type { AtlasSprite } from './drawings.ts';

/** Called for each source of each set and skin, so it should remember what it has loaded. */
export type LoadImages = (source: Source) => Promise<Image[]>;

/** In the order of the project's sources, so that the pages do not depend on the order of the frames. */
export async function spritesOfSet(
  project: Project,
  set: AnimationSet,
  skin: Skin | undefined,
  loadImages: LoadImages,
): Promise<AtlasSprite[]> {
  const wanted = spriteIdsIn(set.entries.map((entry) => getById(project.animations, entry.animation)));
  const found: AtlasSprite[] = [];
  for (const linked of project.sources) {
    const sprites = linked.sprites.filter(({ id }) => wanted.delete(id));
    if (sprites.length === 0) continue;
    const source = { ...linked, path: skin?.sheets.find((sheet) => sheet.source === linked.id)?.path ?? linked.path };
    const images = await loadImages(source);
    checkSize(images[0], source, linked);
    for (const sprite of sprites) {
      const label = () => describeSprite(project, set, source, sprite);
      const image = images[sprite.image];
      if (!image || sprite.x + sprite.width > image.width || sprite.y + sprite.height > image.height) {
        throw new UserError(`${label()} reaches outside the image; slice it again, or delete the frames that show it.`);
      }
      found.push({ id: sprite.id, image, area: sprite, label });
    }
  }
  for (const id of wanted) throw new UserError(`A frame shows the sprite "${id}", which no sheet has.`);
  return found;
}

function checkSize(image: Image, source: Source, linked: Source): void {
  const [width, height] = source.size;
  if (image.width === width && image.height === height) return;
  const expected =
    source.path === linked.path
      ? `was sliced at ${width} × ${height}; slice it again in the editor`
      : `stands in for ${basename(linked.path)}, which is ${width} × ${height}; export it at that size`;
  throw new UserError(`${basename(source.path)} is ${image.width} × ${image.height}, but ${expected}.`);
}

/** Such as: The sprite at 32,0 of hero.png (frame 2 of "run" in the set "hero"). */
function describeSprite(project: Project, set: AnimationSet, source: Source, sprite: Sprite): string {
  const file = basename(filesOf(source)[sprite.image] ?? source.path);
  const isOneOfMany = !source.slicing && source.sequence.length === 0;
  const place = isOneOfMany ? `Image ${sprite.image + 1}` : `The sprite at ${sprite.x},${sprite.y}`;
  const [use] = set.entries.flatMap((entry) => {
    const { frames } = getById(project.animations, entry.animation);
    const index = frames.findIndex(({ poses }) => poses.some((pose) => pose.sprite === sprite.id));
    return index < 0 ? [] : `frame ${index + 1} of "${entryName(project, entry)}"`;
  });
  return `${place} of ${file} (${use} in the set "${set.name}")`;
}

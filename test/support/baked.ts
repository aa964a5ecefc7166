import { expect } from 'vitest';
import { type BakedSet, bakeProject } from '../../shared/bake/bake.ts';
import { createImage, type Image } from '../../shared/image/image.ts';
import { entryName, getById, spritesById } from '../../shared/project/queries.ts';
import type { Project } from '../../shared/project/schema.ts';
import { loadSet, Player, type Sprite } from '../../shared/runtime/index.ts';
import { fiveSprites, fromPng, visiblePixels } from './images.ts';

/** Bakes a project all of whose sources are `image`. */
export async function bakeWith(project: Project, image: Image = fiveSprites()): Promise<BakedSet[]> {
  return (await bakeProject(project, async (source) => [image, ...source.sequence.map(() => image)])).sets;
}

export const fileNames = (sets: BakedSet[]) => sets.flatMap(({ blob, pages }) => [blob, ...pages]).map((it) => it.name);

/** The pivot of each sprite in a bake's first blob. */
export function bakedPivots({ sets }: { sets: BakedSet[] }): number[][] {
  const set = loadSet(sets[0].blob.bytes);
  return Array.from(set.tables.sprite.page, (_, index) => set.sprite(index)).map((it) => [it.pivotX, it.pivotY]);
}

/** The untrimmed sprite, as a game would put it together. */
function rebuild(sprite: Sprite, page: Image): Buffer {
  const whole = createImage(sprite.sourceWidth, sprite.sourceHeight);
  const drawing = visiblePixels(page, sprite);
  for (let y = 0; y < sprite.height; y++) {
    const row = drawing.subarray(y * sprite.width * 4, (y + 1) * sprite.width * 4);
    whole.data.set(row, ((sprite.offsetY + y) * whole.width + sprite.offsetX) * 4);
  }
  return Buffer.from(whole.data);
}

/** Plays every frame of the project's first set from the baked files, and compares it with its cell of the source's images. */
export function expectFramesToMatch(
  { blob, pages }: { blob: { bytes: Uint8Array }; pages: { bytes: Uint8Array }[] },
  project: Project,
  ...sourceImages: Image[]
): void {
  const set = loadSet(blob.bytes);
  const images = pages.map((page) => fromPng(page.bytes));
  expect(images).toMatchObject(set.pages.map(({ width, height }) => ({ width, height })));
  const player = new Player(set);
  const sprites = spritesById(project);
  for (const entry of project.sets[0].entries) {
    const name = entryName(project, entry);
    player.play(name);
    getById(project.animations, entry.animation).frames.forEach((frame, index) => {
      player.seekFrame(index);
      const sprite = set.sprite(player.sprite);
      const cell = sprites.get(frame.poses[0].sprite ?? '')?.sprite ?? expect.unreachable();
      const matches = rebuild(sprite, images[sprite.page]).equals(visiblePixels(sourceImages[cell.image], cell));
      expect(matches, `frame ${index} of ${name}`).toBe(true);
    });
  }
}

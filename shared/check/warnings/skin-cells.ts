/** Finds the cells that a skin leaves empty, or in which its drawing is cut, where the set's own art is whole. */

import { groupedBy } from '../../base/groups.ts';
import { type Image, inkBounds } from '../../image/image.ts';
import { animationsOf, fileNameOf, type LocatedSprite, spritesById } from '../../project/queries.ts';
import type { AnimationSet, Project, Skin, Source } from '../../project/schema.ts';
import { skinnedSource } from '../../project/skins.ts';
import { atFrames, type Problem } from '../problem.ts';
import { type ImagesOf, imageOf } from '../with-art.ts';
import { cutIn } from './cut-art.ts';

type Fault = { check: 'empty' | 'cut'; fault: string };

function faultIn(base: Image, image: Image, { source, sprite }: LocatedSprite): Fault | undefined {
  const ink = inkBounds(image, sprite);
  if (!ink) return sprite.ink[2] > 0 ? { check: 'empty', fault: 'is empty' } : undefined;
  const own: typeof sprite = { ...sprite, ink: [ink.x - sprite.x, ink.y - sprite.y, ink.width, ink.height] };
  const fault = cutIn(image, { source, sprite: own });
  return fault && !cutIn(base, { source, sprite }) ? { check: 'cut', fault } : undefined;
}

const knownFaults = new WeakMap<Image, Map<string, Fault | undefined>>();

function faultOf(located: LocatedSprite, skinned: Source, imagesOf: ImagesOf): Fault | undefined {
  const { sprite } = located;
  const [base, image] = [imageOf(located, imagesOf), imageOf({ source: skinned, sprite }, imagesOf)];
  if (!base || !image) return undefined;
  const known = knownFaults.get(image) ?? new Map<string, Fault | undefined>();
  const key = [sprite.x, sprite.y, sprite.width, sprite.height, sprite.hash].join();
  if (!known.has(key)) knownFaults.set(image, known.set(key, faultIn(base, image, located)));
  return known.get(key);
}

/** Returns a function that gives one problem for each kind of fault in each animation and facing. */
export function skinCellFinder(project: Project, set: AnimationSet, skin: Skin): (imagesOf: ImagesOf) => Problem[] {
  const sprites = spritesById(project);
  // Art is asked for by the identity of its source, so these are made once.
  const skinned = new Map(project.sources.map((source) => [source, skinnedSource(source, skin)]));
  return (imagesOf) =>
    [...new Set(animationsOf(project, set))].flatMap((animation) => {
      const found = animation.frames.flatMap(({ poses }, index) =>
        poses.flatMap(({ sprite: spriteId = '', facing }) => {
          const located = sprites.get(spriteId);
          const art = located && skinned.get(located.source);
          const fault = art && faultOf(located, art, imagesOf);
          return fault ? { ...fault, index, facing, file: fileNameOf(art, located.sprite.image) } : [];
        }),
      );
      return [...groupedBy(found, ({ check, facing }) => `${check} ${facing}`).values()].map((same) => {
        const [{ check, fault, facing, file }] = same;
        const place = atFrames(
          animation,
          same.map(({ index }) => index),
          facing,
        );
        const what = same.length === 1 ? fault : check === 'empty' ? 'are empty' : 'are cut by their cells';
        return {
          check,
          ...place,
          setId: set.id,
          skinId: skin.id,
          fault: `${what} in ${file}, the skin "${skin.name}"`,
        };
      });
    });
}

/** Animated files, spelled in letters. */
import { withCountedIds } from '../../../examples/knight/draw/counted-ids.ts';
import type { Image } from '../../../shared/image/image.ts';
import type { Art, Clip } from '../../../shared/import/formats/art.ts';
import { linkTo } from '../../../shared/import/load-source.ts';
import { describeImages } from '../../../shared/import/sheet.ts';
import { addSet, createProject } from '../../../shared/project/edits/sets.ts';
import { addSource } from '../../../shared/project/edits/sources.ts';
import type { Project } from '../../../shared/project/schema.ts';
import { addAnimatedArt } from '../../support/animated-art.ts';
import { draw } from '../../support/images.ts';
import { compose, figure, touchedUp } from './support.ts';

/** A capital is a drawing, the small letter that drawing touched up, and a dot a blank frame. */
function imageOf(letter: string): Image {
  if (letter === '.') return draw(32, 32);
  const drawing = figure(letter.toUpperCase().charCodeAt(0));
  return compose(32, 32, [letter === letter.toUpperCase() ? drawing : touchedUp(drawing), 6, 4]);
}

export function tag(name: string | undefined, first: number, last: number, options: Partial<Clip> = {}): Clip {
  const frames = Array.from({ length: last - first + 1 }, (_, n) => first + n);
  return { name, frames, order: 'forward', style: 'loop', repeat: 'forever', ...options };
}

export function file(letters: string, clips: Clip[], durations: number[] = []): Required<Omit<Art, 'layers'>> {
  const frames = [...letters].map((_, n) => ({ duration: durations[n] ?? 100, boxes: [], markers: [] }));
  return { images: [...letters].map(imageOf), animated: { frames, clips }, notices: [] };
}

/** By default "walk" shows s1 to s3, and "jump" s4 and s5. */
export function imported(
  { images, animated } = file('ABCDE', [tag('walk', 0, 2), tag('jump', 3, 4)]),
  pivots?,
): Project {
  const project = createProject();
  const sourceId = addSource(project, linkTo('/game/hero.aseprite'), [32, 32]);
  addAnimatedArt(project, addSet(project, 'hero'), sourceId, animated, describeImages(images), {
    fallbackName: 'hero',
    pivots,
  });
  return withCountedIds(project);
}

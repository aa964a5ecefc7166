/**
 * Decides which pictures a source's sprites are drawn from. A file's new pixels are used only once they are known to
 * fit the sprites, so that no view shows them under rectangles that were cut from other art.
 */

import type { ArtLink } from '../../../shared/import/load-source.ts';
import type { Source, Sprite } from '../../../shared/project/schema.ts';
import { editor } from '../document/editor.ts';
import { sourceCut } from '../document/source-cut.ts';
import { artOf, type Fitted, keyOf, useArt } from './art.ts';
import { needArt } from './needed-art.ts';

/** How many of a source's cuts keep their pictures, since undo may bring an old cut back. */
export const CUTS_KEPT = 4;

/** Returns a function that describes a source's sprites as text, and is cheap to call on every redraw. */
function describer(fieldsOf: (sprite: Sprite) => unknown[]): (source: Source) => string {
  const texts = new WeakMap<Sprite[], string>();
  return (source) => {
    const isOpen = editor().project.sources.includes(source);
    const { sprites } = (isOpen && sourceCut(editor(), source.id)) || source;
    const text = texts.get(sprites) ?? JSON.stringify(sprites.map(fieldsOf));
    texts.set(sprites, text);
    return text;
  };
}

const placeOf = ({ id, image, x, y, width, height }: Sprite) => [id, image, x, y, width, height];

/** Where the sprites are. */
export const placesOf = describer(placeOf);
/** Where the sprites are, and what they hold. */
export const cutOf = describer((sprite) => [...placeOf(sprite), sprite.hash, sprite.ink, sprite.stated]);

/** Identifies the pixels that a source's files gave when they were last read. */
export const artVersionOf = (link: ArtLink) => keyOf(link) + artOf(link)?.checksum;

export type Pictures = Omit<Fitted, 'cut'>;

/** The pictures that a link's files gave when they were last read. */
export const picturesOf = (link: ArtLink): Pictures => ({
  images: artOf(link)?.images ?? [],
  version: artVersionOf(link),
});

export function fittedOf(source: Source, { fitted } = useArt.getState()): Fitted | undefined {
  return fitted.get(source.id)?.find(({ cut }) => cut === cutOf(source));
}

/** Whether a comparison has found that the source's sprites fit its files as they were last read. */
export const fitsItsArt = (source: Source) => fittedOf(source)?.version === artVersionOf(source);

/** Records the pictures that fit a source. They replace those of `replaced`, which is the source before a repaint. */
export function keepFitted(source: Source, pictures: Pictures, replaced = source): void {
  const { fitted } = useArt.getState();
  const others = (fitted.get(source.id) ?? []).filter(({ cut }) => cut !== cutOf(source) && cut !== cutOf(replaced));
  const kept = [...others.slice(1 - CUTS_KEPT), { ...pictures, cut: cutOf(source) }];
  useArt.setState({ fitted: new Map(fitted).set(source.id, kept) });
}

/**
 * The pictures of a source's own art that its sprites fit. While its art awaits review, they are the old ones. There are
 * none until its first comparison ends. Asking for them has the art read, and `useArt` changes when they are there.
 */
export function ownImagesOf(source: Source | undefined, state = useArt.getState()): ImageBitmap[] | undefined {
  if (source) needArt(source);
  const images = artOf(source, state)?.images;
  return source && images && source.sprites.length > 0 ? fittedOf(source, state)?.images : images;
}

/** The pictures to draw a source's frames from: the chosen skin's if they fit, and otherwise its own. */
export function imagesOf(source: Source | undefined): ImageBitmap[] | undefined {
  const skin = source && useArt.getState().skinImages.get(source.id);
  return skin?.find(({ places }) => source && places === placesOf(source))?.images ?? ownImagesOf(source);
}

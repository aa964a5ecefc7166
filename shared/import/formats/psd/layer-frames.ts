/** Decides which layers are frames, and which groups are animations. `docs/reference/art-formats.md` gives the rules. */
import { groupedBy } from '../../../base/groups.ts';
import { splitNumber } from '../../../base/numbered-names.ts';
import type { PsdLayer } from './document.ts';
import { areAlike, type Ink, type InkOf, overlaps } from './ink.ts';

export interface LayerAnimation {
  /** Undefined if nothing in the file names it. */
  name?: string;
  frames: PsdLayer[];
}

/** GIMP keeps a frame's delay and disposal in its name, as in "Frame 2 (80ms) (replace)". */
const DELAY = /\((\d{1,7}) ?ms\)/;
const NAME_SUFFIXES = /\((\d+ ?ms|replace|combine)\)|\b(copy|copie|copia|kopie)\b.*/gi;
/** What painting tools call a new layer or group, in their commonest languages. */
const DEFAULT_STEM = /^(paint layer|layer|group|folder|ebene|calque|capa|camada|livello|слой|レイヤー|图层|레이어)$/i;
const DRAWING_AID = /^(sketch|guides?|ref|reference|grid|palette|notes?)$/i;

export const delayOf = ({ name }: PsdLayer) => Number(DELAY.exec(name)?.[1]) || undefined;
export const addsToFrameBefore = ({ name }: PsdLayer) => name.includes('(combine)');

const partsOf = ({ name }: PsdLayer) => splitNumber(name.replace(NAME_SUFFIXES, '').trim());
const stemOf = (layer: PsdLayer) => partsOf(layer).stem;
const isNumbered = (layer: PsdLayer) => partsOf(layer).number !== undefined || delayOf(layer) !== undefined;
const isNumberedByArtist = (layer: PsdLayer) => isNumbered(layer) && !DEFAULT_STEM.test(stemOf(layer));
const most = <Item>(items: Item[], test: (item: Item) => unknown) => 2 * items.filter(test).length > items.length;

/** The bottom layer, if it covers the canvas under layers that do not. */
export function backgroundOf([bottom, ...above]: PsdLayer[], inkOf: InkOf): PsdLayer | undefined {
  if (above.length === 0 || !inkOf(bottom)?.fillsCanvas || delayOf(bottom)) return undefined;
  const drawn = above.filter((layer) => !layer.isClipped && (layer.children || inkOf(layer)));
  return drawn.some((layer) => !inkOf(layer)?.fillsCanvas) ? bottom : undefined;
}

export class FrameFinder {
  constructor(private readonly inkOf: InkOf) {}

  /** Whether these layers, or the groups among them, look like frames and not like the parts of one picture. */
  holdFrames(stack: PsdLayer[]): boolean {
    const drawings = this.drawingsIn(stack);
    return this.animationGroups(drawings).length > 0 || this.areFrames(drawings);
  }

  /** The animations that the layers make when they are taken as frames, whether or not they look like it. */
  animationsIn(stack: PsdLayer[], groupNames: string[] = []): LayerAnimation[] {
    const drawings = this.drawingsIn(stack);
    const groups = this.animationGroups(drawings);
    const loose = drawings.filter((layer) => !groups.includes(layer));
    const frames = groups.length === 0 || this.areFrames(loose) ? this.withoutShared(loose) : [];
    const own = groupNames.length > 0 ? [{ name: groupNames.join(' '), frames }] : splitByName(frames);
    // A group round everything else adds nothing to the names of the groups in it.
    const isWrapper = ({ children = [] }: PsdLayer) =>
      drawings.length === 1 && this.animationGroups(this.drawingsIn(children)).length > 0;
    return [
      ...own.filter(({ frames }) => frames.length > 0).map((it) => ({ ...it, frames: inPlayingOrder(it.frames) })),
      ...groups.flatMap((group) =>
        this.animationsIn(group.children ?? [], isWrapper(group) ? groupNames : [...groupNames, group.name]),
      ),
    ];
  }

  /** The layers that could be frames. An empty one counts only if the artist has numbered it. */
  private drawingsIn(stack: PsdLayer[]): PsdLayer[] {
    const isBlankFrame = (layer: PsdLayer) => isNumberedByArtist(layer) && layer.undrawn.length === 0;
    const holdsInk = (layer: PsdLayer): boolean => layer.children?.some(holdsInk) ?? this.inkOf(layer) !== undefined;
    return stack.filter(
      (layer) => !layer.isClipped && !DRAWING_AID.test(stemOf(layer)) && (holdsInk(layer) || isBlankFrame(layer)),
    );
  }

  /** If half of the groups hold frames, each is an animation. Otherwise none is. */
  private animationGroups(drawings: PsdLayer[]): PsdLayer[] {
    const groups = drawings.filter(({ children }) => children);
    return most(groups, ({ children = [] }) => !this.holdFrames(children)) ? [] : groups;
  }

  private areFrames(drawings: PsdLayer[]): boolean {
    const frames = this.withoutShared(drawings);
    if (frames.length < 2) return false;
    if (most(frames, delayOf)) return true;
    const inks = frames.flatMap((layer) => this.inkOf(layer) ?? []);
    const pairs = inks.slice(1).map((ink, index): [Ink, Ink] => [inks[index], ink]);
    const showsOne = frames.filter(({ saved }) => saved.visible).length <= 1;
    const areInPlace = most(pairs, (pair) => overlaps(...pair));
    if (most(frames, isNumberedByArtist) && (showsOne || areInPlace)) return true;
    if (most(inks, ({ isSeveral }) => isSeveral)) return false;
    if (showsOne && frames.length > 2 && most(frames, isNumbered)) return true;
    return (areInPlace || showsOne) && most(pairs, (pair) => areAlike(...pair));
  }

  /** Among numbered layers, one such as "shadow", which has no number and is unlike them, is part of every frame. */
  private withoutShared(drawings: PsdLayer[]): PsdLayer[] {
    const numbered = drawings.filter(isNumbered);
    if (numbered.length < 2 || 2 * numbered.length < drawings.length) return drawings;
    const stems = new Set(numbered.map(stemOf));
    const samples = [numbered[0], numbered[numbered.length - 1]].flatMap((layer) => this.inkOf(layer) ?? []);
    return drawings.filter((layer) => {
      const ink = this.inkOf(layer);
      return stems.has(stemOf(layer)) || isNumbered(layer) || (ink && samples.some((other) => areAlike(ink, other)));
    });
  }
}

/** "idle 1", "idle 2" and "run 1" are two animations. "stand", "crouch" and "leap" are one. */
function splitByName(frames: PsdLayer[]): LayerAnimation[] {
  const byStem = [...groupedBy(frames, stemOf)];
  const areNames = byStem.every(([stem]) => stem && !DEFAULT_STEM.test(stem) && !/^(frame|background)$/i.test(stem));
  if (!areNames || byStem.length === 1 || byStem.length === frames.length) return [{ frames }];
  return byStem.map(([name, frames]) => ({ name, frames }));
}

/** From the bottom up, as Photoshop and GIMP play layers, unless their numbers run from the top down. */
function inPlayingOrder(frames: PsdLayer[]): PsdLayer[] {
  const numbers = frames.map((layer) => partsOf(layer).number ?? Number.NaN);
  return numbers.slice(1).every((number, index) => number < numbers[index]) ? [...frames].reverse() : frames;
}

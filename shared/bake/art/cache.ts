import { derivedFrom } from '../../image/evictable.ts';
import type { Image } from '../../image/image.ts';
import { recolor } from '../../image/recolor.ts';
import type { Art } from '../../import/formats/art.ts';
import type { PartSheet } from '../../project/parts.ts';
import { partsOf } from '../../project/queries.ts';
import type { AnimationSet, Project, Skin, Source, Sprite } from '../../project/schema.ts';
import { compareArt } from '../../revise/compare.ts';
import type { Revision } from '../../revise/revision.ts';
import { type Atlas, type AtlasMember, buildAtlas } from '../atlas/atlas.ts';
import type { AtlasSprite } from '../atlas/drawings.ts';
import type { EncodePage } from '../atlas/page-file.ts';
import { pageGroupsOf } from '../atlas/page-groups.ts';
import type { SkinArt, SourceArt } from './skin-fit.ts';

type Input = string | number | boolean | undefined;

/** Remembers the last result for each key, and makes it again only when its inputs change. */
class Memo<Result> {
  readonly #entries = new Map<string, { inputs: Input[]; result: Result }>();

  get(key: string, inputs: Input[], make: () => Result): Result {
    let entry = this.#entries.get(key);
    if (entry?.inputs.length !== inputs.length || entry.inputs.some((input, at) => input !== inputs[at])) {
      entry = { inputs, result: make() };
      this.#entries.set(key, entry);
    }
    return entry.result;
  }

  forget(key: string): void {
    this.#entries.delete(key);
  }

  keepOnly(keys: string[]): void {
    const kept = new Set(keys);
    for (const key of this.#entries.keys()) if (!kept.has(key)) this.#entries.delete(key);
  }
}

const skinKey = (set: AnimationSet, skin: Skin) => JSON.stringify([set.id, skin.id]);

const fitKey = (set: AnimationSet, skin: Pick<Skin, 'id'>, sourceId: string) =>
  JSON.stringify([set.id, skin.id, sourceId]);

/**
 * Keeps the results of work on pixels between bakes of a project, so that the next bake gives the same bytes sooner.
 * It holds one comparison for each source and the encoded pages of each page group. Its only decoded pixels are the
 * recoloured copies of art that is still loaded.
 *
 * Art is recognised by identity: while a file is unchanged, load it as the same object, and never change that object.
 */
export class BakeCache {
  readonly #revisions = new Memo<Revision>();
  readonly #atlases = new Memo<Atlas>();
  readonly #fits = new Memo<string | undefined>();
  readonly #recolored = new Memo<WeakMap<Image, Image>>();
  readonly #objectIds = new WeakMap<object, number>();
  #nextObjectId = 0;

  /** Compares a source with its art, as `compareArt` does when no frame shows any of its sprites. */
  revisionOf(source: Source, art: Art): Revision {
    const inputs: Input[] = [this.#idOf(art), ...source.size, JSON.stringify(source.slicing)];
    for (const { id, image, x, y, width, height, retired, ink, hash, signature } of source.sprites) {
      inputs.push(id, image, x, y, width, height, retired, ...ink, hash, signature);
    }
    return this.#revisions.get(source.id, inputs, () => compareArt(source, art, { usedIds: [] }));
  }

  /** `key` is that of the members' `PageGroup`, and `encodePage` must follow from their settings. */
  atlasOf(key: string, members: readonly AtlasMember[], encodePage: EncodePage): Atlas {
    const inputs: Input[] = [];
    for (const { sprites, settings } of members) {
      inputs.push(JSON.stringify({ ...settings, embed: undefined, extraScales: undefined }), sprites.length);
      for (const sprite of sprites) this.#describe(sprite, inputs);
    }
    return this.#atlases.get(key, inputs, () => buildAtlas(members, encodePage));
  }

  /** Returns a function that gives an image in a skin's colours, as the same object for as long as those stay. */
  recolorerOf(set: AnimationSet, skin: Skin): (image: Image) => Image {
    const { colors = [] } = skin;
    const copies = this.#recolored.get(skinKey(set, skin), [JSON.stringify(colors)], () => new WeakMap());
    return (image) => {
      const copy = copies.get(image) ?? derivedFrom(image, (it) => recolor(it, colors));
      copies.set(image, copy);
      return copy;
    };
  }

  /** Returns the misfit that `check` finds. It is not run if it has found none for the same art and sprites. */
  misfitOf(
    set: AnimationSet,
    skinOrPart: Pick<Skin, 'id'>,
    [base, art]: [SourceArt, SkinArt & Pick<PartSheet, 'cells'>],
    sprites: readonly Sprite[],
    check: () => string | undefined,
  ): string | undefined {
    const inputs: Input[] = [...base.images, ...art.images].map((image) => this.#idOf(image));
    inputs.push(JSON.stringify([art.drawings, art.cells]), art.unconfirmed);
    // Cells that the set does not show are inputs too, because a drawing may reach into one or belong in one.
    for (const { id, image, x, y, width, height, retired } of [...sprites, ...base.source.sprites])
      inputs.push(id, image, x, y, width, height, retired);
    const key = fitKey(set, skinOrPart, base.source.id);
    const misfit = this.#fits.get(key, inputs, check);
    if (misfit) this.#fits.forget(key); // it quotes names, which are not among the inputs
    return misfit;
  }

  /** Forgets the sources, sets, skins and atlases that the project does not have. */
  keepOnly({ sources, sets, atlases }: Project): void {
    this.#revisions.keepOnly(sources.map(({ id }) => id));
    this.#recolored.keepOnly(
      sets.flatMap((set) => set.skins.flatMap((skin) => (skin.colors?.length ? skinKey(set, skin) : []))),
    );
    this.#fits.keepOnly(
      sets.flatMap((set) =>
        [...set.skins, ...partsOf(set)].flatMap((owner) =>
          owner.sheets.map(({ source }) => fitKey(set, owner, source)),
        ),
      ),
    );
    // A set on an atlas is also baked by itself, to be play-tested.
    const groups = [...pageGroupsOf({ sets, atlases }), ...pageGroupsOf({ sets, atlases: [] })];
    this.#atlases.keepOnly(groups.map(({ key }) => key));
  }

  #describe(sprite: AtlasSprite, inputs: Input[]): void {
    const { id, area, recipe } = sprite;
    inputs.push(id, recipe?.steps ?? this.#idOf(sprite.image), area.x, area.y, area.width, area.height);
    if (recipe) for (const layer of recipe.sprites) this.#describe(layer, inputs);
    else for (const [name, map] of sprite.maps ?? []) inputs.push(name, this.#idOf(map));
  }

  #idOf(art: object): number {
    const id = this.#objectIds.get(art) ?? this.#nextObjectId++;
    this.#objectIds.set(art, id);
    return id;
  }
}

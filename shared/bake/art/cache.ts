import type { Art } from '../../import/formats/art.ts';
import type { AnimationSet, Project, Skin, Source, Sprite } from '../../project/schema.ts';
import { compareArt } from '../../revise/compare.ts';
import type { Revision } from '../../revise/revision.ts';
import { type Atlas, buildAtlas } from '../atlas/atlas.ts';
import type { AtlasSprite } from '../atlas/drawings.ts';
import type { SourceArt } from './skin-fit.ts';

type Input = string | number | boolean | undefined;

/** One result for each owner, with all that it was made from. */
class Slots<Result> {
  readonly #slots = new Map<string, { inputs: Input[]; result: Result }>();

  get(owner: string, inputs: Input[], make: () => Result): Result {
    let slot = this.#slots.get(owner);
    if (slot?.inputs.length !== inputs.length || slot.inputs.some((input, at) => input !== inputs[at])) {
      slot = { inputs, result: make() };
      this.#slots.set(owner, slot);
    }
    return slot.result;
  }

  keepOnly(owners: string[]): void {
    const kept = new Set(owners);
    for (const owner of this.#slots.keys()) if (!kept.has(owner)) this.#slots.delete(owner);
  }
}

const atlasOwner = (set: AnimationSet, skin?: Skin) => JSON.stringify([set.id, skin?.id]);
const fitOwner = (set: AnimationSet, skin: Skin, sourceId: string) => JSON.stringify([set.id, skin.id, sourceId]);

/**
 * The work on pixels that one bake of a project leaves to the next, which then gives the same bytes sooner. It keeps
 * one comparison for each source and the encoded pages of each set and skin, and no decoded pixels.
 *
 * Art is recognised by identity: while a file is unchanged, load it as the same object, and never change that object.
 */
export class BakeCache {
  readonly #revisions = new Slots<Revision>();
  readonly #atlases = new Slots<Atlas>();
  readonly #fits = new Slots<void>();
  readonly #serials = new WeakMap<object, number>();
  #serialCount = 0;

  /** `compareArt`, as if no frame showed any sprite. */
  revisionOf(source: Source, art: Art): Revision {
    const inputs: Input[] = [this.#serialOf(art), ...source.size, JSON.stringify(source.slicing)];
    for (const { id, image, x, y, width, height, retired, ink, hash, signature } of source.sprites) {
      inputs.push(id, image, x, y, width, height, retired, ...ink, hash, signature);
    }
    return this.#revisions.get(source.id, inputs, () => compareArt(source, art, { usedIds: [] }));
  }

  atlasOf(set: AnimationSet, skin: Skin | undefined, sprites: readonly AtlasSprite[]): Atlas {
    const inputs: Input[] = [JSON.stringify({ ...set.bake, embed: undefined })];
    for (const { id, image, area } of sprites)
      inputs.push(id, this.#serialOf(image), area.x, area.y, area.width, area.height);
    return this.#atlases.get(atlasOwner(set, skin), inputs, () => buildAtlas(sprites, set.bake));
  }

  /** Runs `check`, unless it has passed for the same art and sprites. */
  checkFit(set: AnimationSet, skin: Skin, arts: SourceArt[], sprites: readonly Sprite[], check: () => void): void {
    const inputs: Input[] = arts.flatMap(({ images }) => images.map((image) => this.#serialOf(image)));
    // The cells that the set does not show count too: a drawing may reach into one, or have strayed from one.
    for (const { image, x, y, width, height, retired } of [...sprites, ...arts[0].source.sprites])
      inputs.push(image, x, y, width, height, retired);
    this.#fits.get(fitOwner(set, skin, arts[0].source.id), inputs, check);
  }

  /** Forgets the sources, sets and skins that the project does not have. */
  keepOnly({ sources, sets }: Project): void {
    this.#revisions.keepOnly(sources.map(({ id }) => id));
    this.#fits.keepOnly(
      sets.flatMap((set) => set.skins.flatMap((skin) => skin.sheets.map(({ source }) => fitOwner(set, skin, source)))),
    );
    this.#atlases.keepOnly(sets.flatMap((set) => [undefined, ...set.skins].map((skin) => atlasOwner(set, skin))));
  }

  #serialOf(art: object): number {
    const serial = this.#serials.get(art) ?? this.#serialCount++;
    this.#serials.set(art, serial);
    return serial;
  }
}

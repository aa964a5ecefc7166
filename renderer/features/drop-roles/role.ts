import type { Candidate } from '../../../shared/bake/skins/candidates.ts';
import type { ArtLink } from '../../../shared/import/load-source.ts';
import type { AnimationSet, Project, Source } from '../../../shared/project/schema.ts';
import type { Recipe } from '../../core/document/editor.ts';
import type { Preview } from '../../core/playback/preview.ts';

export interface DroppedArt {
  link: ArtLink;
  size: Source['size'];
  /** Every file that was read for it. */
  files: string[];
  /** The normal map that came with it. */
  normals?: DroppedArt;
}

/** A file with the set's source that it most likely goes with. Its `misfit` and `drawings` are those of a skin. */
export interface DroppedFile extends DroppedArt, Candidate {
  source: Source;
  looksLikeNormals: boolean;
}

/** What a role would make of one file. The artist may correct `name` and `group`. */
export interface Offer {
  name: string;
  /** Such as a part's slot. See `Role.groupLabel`. */
  group?: string;
  /** Why it cannot have the role: the place, and the way out. */
  misfit?: string;
  /** It is of use only with another file, which does not fit. So it starts left out, and its `note` says why. */
  isHeldBack?: boolean;
  /** What the artist should know of a file that fits. */
  note?: string;
  /** What its card plays. Left out, that is one of the set's animations, drawn from the file. */
  preview?: Preview;
  /** If the file can have the role in several ways, the label of the chosen one, and the fields that each one sets. */
  way?: string;
  ways?: { way: string }[];
}

export type RoleId = 'skin' | 'part' | 'map';

export interface Role<Own extends Offer = Offer> {
  /** It is also the noun on the screen. */
  id: RoleId;
  /** If given, each card has a second field with this label, for `Offer.group`. */
  groupLabel?: string;
  /** Its card shows the file over the set's own art. */
  isWorn?: boolean;
  /** Whether to propose the role for a file that looks like none, such as a part with larger cells. It must be quick. */
  claims?(set: AnimationSet, art: DroppedArt): boolean;
  /** If the set has the file in this role already, says so to the artist and returns true. */
  showIfLinked?(set: AnimationSet, link: ArtLink): boolean;
  /** Called when the role is proposed or chosen for a file. `drop` is every file on the screen. */
  offer(set: AnimationSet, file: DroppedFile, drop: readonly DroppedFile[]): Own | Promise<Own>;
  /** Adds the files that fit, in the screen's order, within the edit of the whole drop. It may return a selection. */
  add(set: AnimationSet, offers: Own[], project: Project): ReturnType<Recipe>;
}

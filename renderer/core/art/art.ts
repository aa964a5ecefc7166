/** The pictures of the project's sources, ready to draw. Their exact pixels stay in the worker. */

import { create } from 'zustand';
import type { Placed } from '../../../shared/bake/blob/layout.ts';
import { basename } from '../../../shared/base/path.ts';
import { artKey, bareLink } from '../../../shared/import/art-key.ts';
import type { Art } from '../../../shared/import/formats/art.ts';
import { type ArtLink, linkTo } from '../../../shared/import/load-source.ts';
import { otherArtOf } from '../../../shared/project/other-art.ts';
import type { Project } from '../../../shared/project/schema.ts';
import { adoptPicture } from '../../ui/canvas/pictures.ts';
import { explain } from '../../ui/notices.ts';
import { editor } from '../document/editor.ts';
import { pixels } from '../worker/client.ts';
import { asJob } from '../worker/jobs.ts';

export interface ReadyArt extends Omit<Art, 'images'> {
  images: ImageBitmap[];
  checksum: string;
  files: string[];
}

/** Art that is still loading has no fields set. Art with a `problem` may still have its last good pictures. */
export interface ShownArt extends Partial<ReadyArt> {
  problem?: string;
}

/** The pictures that one cut of a source fits. */
export interface Fitted {
  cut: string;
  images: ImageBitmap[];
  /** The art that they came from. Undefined if they are only a likeness, made from what the project stores. */
  version?: string;
}

/** A skin's pictures, with where the sprites were when they fitted. */
export interface SkinImages {
  places: string;
  images: ImageBitmap[];
}

/** The same for one of a part's sheets. */
export interface PartArt extends SkinImages {
  /** Where its drawing for each sprite is in `images`, by the sprite's id. */
  drawings: ReadonlyMap<string, Placed>;
}

interface ArtState {
  byKey: ReadonlyMap<string, ShownArt>;
  /** By source id, for its latest few cuts. Read it through `fitted.ts`. */
  fitted: ReadonlyMap<string, Fitted[]>;
  /** The same for the chosen skin. */
  skinImages: ReadonlyMap<string, SkinImages[]>;
  /** Read it through `part-art.ts`. */
  partArt: ReadonlyMap<string, PartArt[]>;
  /** Counts the changes of what `recolored.ts` gives. */
  recolors: number;
}

export const useArt = create<ArtState>(() => ({
  byKey: new Map(),
  fitted: new Map(),
  skinImages: new Map(),
  partArt: new Map(),
  recolors: 0,
}));

const keys = new WeakMap<ArtLink, string>();

/** Cached, because canvases ask on every redraw and the key of an image sequence is long. */
export function keyOf(link: ArtLink): string {
  const key = keys.get(link) ?? artKey(link);
  keys.set(link, key);
  return key;
}

/** Undefined for art that has not been needed yet. */
export function artOf(link: ArtLink | undefined, { byKey } = useArt.getState()): ShownArt | undefined {
  return link && byKey.get(keyOf(link));
}

/** Whether art has been read, or has failed to be. */
export const isTried = (link: ArtLink) => Boolean(artOf(link)?.images || artOf(link)?.problem);

export function backdropLink({ backdrop }: Pick<Project, 'backdrop'>): ArtLink | undefined {
  return backdrop && linkTo(backdrop.path);
}

export function linksOf(project: Project): ArtLink[] {
  return [...project.sources, ...otherArtOf(project), backdropLink(project) ?? []].flat();
}

function store(link: ArtLink, art: ShownArt): void {
  useArt.setState(({ byKey }) => ({ byKey: new Map(byKey).set(keyOf(link), art) }));
}

const origins = new WeakMap<ImageBitmap, { link: ArtLink; checksum: string; index: number }>();

/** Which image of which art a loaded picture shows. */
export const originOf = (picture: ImageBitmap) => origins.get(picture);

/** Brings art up to date with its files. Throws a `UserError` if it cannot, and then keeps the last good pictures. */
export async function loadArt(link: ArtLink): Promise<ReadyArt> {
  const { problem, ...known } = artOf(link) ?? {};
  const loaded = await asJob(`Reading ${basename(link.path)}`, () => pixels.load(bareLink(link), known.checksum));
  const changed = loaded && { ...loaded, images: loaded.images.map(adoptPicture) };
  for (const [index, { full }] of loaded?.images.entries() ?? [])
    origins.set(full, { link: bareLink(link), checksum: loaded?.checksum ?? '', index });
  if (changed || problem) store(link, changed ?? known);
  return changed ?? (known as ReadyArt);
}

export function reportProblem(link: ArtLink, error: unknown): void {
  store(link, { ...artOf(link), problem: explain(error) });
}

/** Marks art as loading, and reports it as a problem if that fails. */
export function startLoading(link: ArtLink): void {
  const { generation } = editor();
  store(link, {});
  loadArt(link).catch((error) => editor().generation === generation && reportProblem(link, error));
}

export function forgetArt(link: ArtLink): void {
  useArt.setState(({ byKey }) => ({ byKey: new Map([...byKey].filter(([key]) => key !== keyOf(link))) }));
}

/** Frees all other art, here and in the worker. */
export function keepOnlyArt(links: ArtLink[]): void {
  const [{ byKey }, wanted] = [useArt.getState(), new Set(links.map(keyOf))];
  const kept = [...byKey].filter(([key]) => wanted.has(key));
  if (kept.length === byKey.size) return;
  useArt.setState({ byKey: new Map(kept) });
  pixels.keepOnly(links.map(bareLink)).catch(() => {}); // a failure means that the worker was replaced, which frees everything
}

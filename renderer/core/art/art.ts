/** The pictures of the project's sources, ready to draw. Their exact pixels stay in the worker. */
import { basename } from 'pathe';
import { create } from 'zustand';
import { artKey } from '../../../shared/import/art-key.ts';
import type { Art } from '../../../shared/import/formats/art.ts';
import type { ArtLink } from '../../../shared/import/load-source.ts';
import { linkTo } from '../../../shared/import/load-source.ts';
import type { Project, Source } from '../../../shared/project/schema.ts';
import { allSkinnedSources } from '../../../shared/project/skins.ts';
import { adoptPicture } from '../../ui/canvas/pictures.ts';
import { explain } from '../../ui/notices.ts';
import { editor, useEditor } from '../document/editor.ts';
import { pixels } from '../worker/client.ts';
import { asJob } from '../worker/jobs.ts';

export interface ReadyArt extends Omit<Art, 'images'> {
  images: ImageBitmap[];
  checksum: string;
  files: string[];
}

/** Empty while it loads. With a `problem`, it may still have its last good pictures. */
export interface ShownArt extends Partial<ReadyArt> {
  problem?: string;
  /** While rearranged art awaits review: the pictures that the sprites still fit, for the stage to go on showing. */
  heldImages?: ImageBitmap[];
}

interface ArtState {
  byKey: ReadonlyMap<string, ShownArt>;
  /** By source id: the pictures of the chosen skin, where it has some that fit. */
  worn: ReadonlyMap<string, ImageBitmap[]>;
}

export const useArt = create<ArtState>(() => ({ byKey: new Map(), worn: new Map() }));

const keys = new WeakMap<ArtLink, string>();

/** Remembered, since canvases ask on every redraw and a sequence's key is long. */
function keyOf(link: ArtLink): string {
  const key = keys.get(link) ?? artKey(link);
  keys.set(link, key);
  return key;
}

export function artOf(link: ArtLink | undefined, { byKey } = useArt.getState()): ShownArt | undefined {
  return link && byKey.get(keyOf(link));
}

/** The pictures to draw a source's frames from. A skin's are passed over from the moment that the source outgrows them. */
export function imagesOf(source: Source | undefined): ImageBitmap[] | undefined {
  const worn = source && useArt.getState().worn.get(source.id);
  if (worn && worn[0].width === source.size[0] && worn[0].height === source.size[1]) return worn;
  return artOf(source)?.heldImages ?? artOf(source)?.images;
}

export function backdropLink({ backdrop }: Pick<Project, 'backdrop'>): ArtLink | undefined {
  return backdrop && linkTo(backdrop.path);
}

export function linksOf(project: Project): ArtLink[] {
  return [...project.sources, ...allSkinnedSources(project), backdropLink(project) ?? []].flat();
}

function store(link: ArtLink, art: ShownArt): void {
  useArt.setState(({ byKey }) => ({ byKey: new Map(byKey).set(keyOf(link), art) }));
}

/** Brings art up to date with its files. Throws a `UserError` if it cannot, and then keeps the last good pictures. */
export async function loadArt(link: ArtLink): Promise<ReadyArt> {
  const { problem, ...known } = artOf(link) ?? {};
  const { path, sequence, key, layers } = link;
  const loaded = await asJob(`Reading ${basename(path)}`, () =>
    pixels.load({ path, sequence, key, layers }, known.checksum),
  );
  const changed = loaded && { ...loaded, images: loaded.images.map(adoptPicture) };
  if (changed || problem) store(link, changed ? { ...changed, heldImages: known.heldImages } : known);
  return changed ?? (known as ReadyArt);
}

export function holdImages(link: ArtLink, heldImages: ImageBitmap[] | undefined): void {
  if (artOf(link)?.heldImages !== heldImages) store(link, { ...artOf(link), heldImages });
}

export function reportProblem(link: ArtLink, error: unknown): void {
  store(link, { ...artOf(link), problem: explain(error) });
}

/** Loads art as it enters the document, and lets go of it as it leaves. */
export function keepArtLoaded(): void {
  useEditor.subscribe(({ project, generation }, before) => {
    const isNewDocument = generation !== before.generation;
    const linking = ['sources', 'sets', 'backdrop'] as const;
    if (!isNewDocument && linking.every((part) => project[part] === before.project[part])) return;

    const links = linksOf(project);
    const wanted = isNewDocument ? [] : links;
    const { byKey } = useArt.getState();
    const kept = [...byKey].filter(([key]) => wanted.some((link) => keyOf(link) === key));
    if (kept.length < byKey.size) {
      useArt.setState({ byKey: new Map(kept) });
      pixels.keepOnly(wanted).catch(() => {}); // a worker that has been replaced keeps nothing
    }
    for (const link of links) {
      if (artOf(link)) continue;
      store(link, {});
      loadArt(link).catch((error) => editor().generation === generation && reportProblem(link, error));
    }
  });
}

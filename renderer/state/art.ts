/** The pictures of the project's sources, ready to draw. Their exact pixels stay in the worker. */
import { create } from 'zustand';
import type { ArtLink } from '../../shared/import/load-source.ts';
import type { Project } from '../../shared/project/schema.ts';
import { artKey } from '../worker/art-key.ts';
import { pixels, readArt } from '../worker/client.ts';
import { editor, useEditor } from './editor.ts';
import { explain } from './notices.ts';

/** No field is set while it loads. */
export interface Art {
  images?: ImageBitmap[];
  checksum?: string;
  problem?: string;
}

export const useArt = create<{ byKey: ReadonlyMap<string, Art> }>(() => ({ byKey: new Map() }));

export function artOf(source: ArtLink | undefined, { byKey } = useArt.getState()): Art | undefined {
  return source && byKey.get(artKey(source));
}

export function backdropLink({ backdrop }: Pick<Project, 'backdrop'>): ArtLink | undefined {
  return backdrop && { path: backdrop.path, sequence: [] };
}

function store(key: string, art: Art): void {
  useArt.setState(({ byKey }) => ({ byKey: new Map(byKey).set(key, art) }));
}

/** Brings art up to date with its file. Throws a `UserError` if it cannot, and then keeps the last good picture. */
export async function loadArt(link: ArtLink): Promise<ImageBitmap[]> {
  const known = artOf(link);
  const { checksum, images } = await pixels.load(link, readArt, known?.checksum);
  if (images) store(artKey(link), { checksum, images });
  return images ?? known?.images ?? [];
}

/** Loads art as it enters the document, and lets go of it as it leaves. */
export function keepArtLoaded(): void {
  useEditor.subscribe(({ project, generation }, before) => {
    const isNewDocument = generation !== before.generation;
    if (!isNewDocument && project.sources === before.project.sources && project.backdrop === before.project.backdrop)
      return;

    const links = [...project.sources, backdropLink(project) ?? []].flat();
    const keys = isNewDocument ? [] : links.map(artKey);
    const { byKey } = useArt.getState();
    const kept = [...byKey].filter(([key]) => keys.includes(key));
    if (kept.length < byKey.size) {
      useArt.setState({ byKey: new Map(kept) });
      void pixels.keepOnly(keys);
    }
    for (const link of links.filter((other) => !artOf(other))) {
      store(artKey(link), {});
      loadArt(link).catch(
        (error) => editor().generation === generation && store(artKey(link), { problem: explain(error) }),
      );
    }
  });
}

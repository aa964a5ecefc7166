/** The pictures of the project's sources, ready to draw. Their exact pixels stay in the worker. */
import { create } from 'zustand';
import type { ArtLink } from '../../shared/import/load-source.ts';
import type { Source } from '../../shared/project/schema.ts';
import { artKey } from '../worker/art-key.ts';
import { pixels, readArt } from '../worker/client.ts';
import { editor, useEditor } from './editor.ts';
import { explain } from './notices.ts';

/** Neither field is set while it loads. */
export interface Art {
  images?: ImageBitmap[];
  problem?: string;
}

export const useArt = create<{ byKey: ReadonlyMap<string, Art> }>(() => ({ byKey: new Map() }));

export function artOf(source: Source | undefined, { byKey } = useArt.getState()): Art | undefined {
  return source && byKey.get(artKey(source));
}

function store(key: string, art: Art): void {
  useArt.setState(({ byKey }) => ({ byKey: new Map(byKey).set(key, art) }));
}

/** Reads and decodes art anew. Throws a `UserError` if it cannot. */
export async function loadArt(link: ArtLink): Promise<ImageBitmap[]> {
  const images = await pixels.load(link, readArt);
  store(artKey(link), { images });
  return images;
}

/** Loads each source as it enters the document, and lets go of the art of a project that has been closed. */
export function keepArtLoaded(): void {
  useEditor.subscribe((state, before) => {
    if (state.generation !== before.generation) {
      useArt.setState({ byKey: new Map() });
      void pixels.forgetAll();
    } else if (state.project.sources === before.project.sources) return;

    for (const source of state.project.sources.filter((source) => !artOf(source))) {
      store(artKey(source), {});
      loadArt(source).catch((error) => {
        if (editor().generation === state.generation) store(artKey(source), { problem: explain(error) });
      });
    }
  });
}

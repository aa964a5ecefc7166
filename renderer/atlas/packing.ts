/** Keeps the Atlas view's pages in step with the project while the view is on show. */
import { shallow } from 'zustand/shallow';
import { Cancelled } from '../../shared/project/user-error.ts';
import { useArt } from '../state/art.ts';
import { currentSet, currentSkin, editor, useEditor } from '../state/editor.ts';
import { explain } from '../state/notices.ts';
import { useView, view } from '../state/view.ts';
import { adoptPicture } from '../ui/canvas/pictures.ts';
import { asJob, pixels, updateFor } from '../worker/client.ts';
import { shownAtlas, useAtlas, useAtlasPointing } from './atlas-state.ts';
import { layOutPages } from './page-layout.ts';

/** All that the pages and the blob are made from. */
function inputs(): unknown[] {
  const { sources, animations } = editor().project;
  return [sources, animations, currentSet(), currentSkin(), useArt.getState().byKey];
}

const canPack = () => view().mode === 'atlas' && Boolean(currentSet()?.entries.length);

/** The inputs of what is on show. */
let packed: unknown[] = [];

async function pack(setId: string): Promise<Partial<ReturnType<typeof useAtlas.getState>>> {
  const known = new Map(shownAtlas()?.pages.map(({ checksum, image }) => [checksum, image]));
  try {
    const outcome = await asJob('Packing', () =>
      pixels.packAtlas(updateFor(editor().project), {
        setId,
        skinId: currentSkin()?.id,
        knownPages: [...known.keys()],
      }),
    );
    if ('tooLarge' in outcome) return { problem: outcome };
    const places = layOutPages(outcome.pages);
    const pages = outcome.pages.map(({ picture, ...page }, index) => ({
      ...page,
      image: picture ? adoptPicture(picture) : (known.get(page.checksum) as ImageBitmap),
      place: places[index],
    }));
    return { atlas: { ...outcome, pages }, problem: undefined };
  } catch (error) {
    return { problem: { message: error instanceof Cancelled ? 'Packing was cancelled.' : explain(error) } };
  }
}

/** One packing runs at a time. What is changed meanwhile is packed once, afterwards, and the stale result is not shown. */
async function packIfStale(): Promise<void> {
  const isStale = () => canPack() && !shallow(inputs(), packed);
  if (useAtlas.getState().isPacking || !isStale()) return;
  useAtlas.setState({ isPacking: true });
  while (isStale()) {
    const from = inputs();
    const outcome = await pack(currentSet()?.id ?? '');
    if (!shallow(from, inputs())) continue;
    packed = from;
    useAtlasPointing.setState({ drawing: undefined });
    useAtlas.setState(outcome);
  }
  useAtlas.setState({ isPacking: false });
}

export function packAgain(): void {
  packed = [];
  void packIfStale();
}

export function keepAtlasPacked(): void {
  useEditor.subscribe(({ generation, selection }, before) => {
    if (generation !== before.generation || selection.setId !== before.selection.setId) {
      packed = [];
      useAtlas.setState({ atlas: undefined, problem: undefined });
      useAtlasPointing.setState({}, true);
    }
    void packIfStale();
  });
  useArt.subscribe(packIfStale);
  useView.subscribe(({ mode }, before) => mode !== before.mode && packAgain());
}

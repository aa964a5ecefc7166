/** Keeps the Atlas view's pages in step with the project while the view is on show. */

import { Cancelled } from '../../../shared/base/errors.ts';
import { atlasOf, membersOf } from '../../../shared/project/atlases.ts';
import { artOfSets } from '../../../shared/project/other-art.ts';
import { useArt } from '../../core/art/art.ts';
import { readUntried } from '../../core/art/catch-up.ts';
import { currentSet, currentSkin, editor, useEditor } from '../../core/document/editor.ts';
import { useView, view } from '../../core/view/view.ts';
import { pixels, updateFor } from '../../core/worker/client.ts';
import { asJob } from '../../core/worker/jobs.ts';
import { refreshing } from '../../core/worker/refreshing.ts';
import { adoptPicture } from '../../ui/canvas/pictures.ts';
import { explain } from '../../ui/notices.ts';
import { shownAtlas, useAtlas, useAtlasPointing } from './atlas-state.ts';
import { layOutPages } from './page-layout.ts';

/** Everything that the pages and the blob depend on. */
function inputs(): unknown[] | undefined {
  if (view().mode !== 'atlas' || !currentSet()?.entries.length) return undefined;
  const { sources, animations, atlases, sets } = editor().project;
  return [
    sources,
    animations,
    atlases,
    atlases.length > 0 && sets,
    currentSet(),
    currentSkin(),
    useArt.getState().byKey,
  ];
}

/** The art of the current set, and of those that share its pages. */
function artOnPages() {
  const [{ project }, set] = [editor(), currentSet()];
  const atlas = set && atlasOf(project, { set, skin: currentSkin() });
  const sets = atlas ? membersOf(project, atlas.id).map((member) => member.set) : [set ?? []].flat();
  return artOfSets(project, [...new Set(sets)]);
}

type Outcome = Partial<ReturnType<typeof useAtlas.getState>>;

const failed = (error: unknown): Outcome => ({
  problem: { message: error instanceof Cancelled ? 'Packing was cancelled.' : explain(error) },
});

async function pack(setId: string): Promise<Outcome> {
  const known = new Map(shownAtlas()?.pages.map(({ checksum, image }) => [checksum, image]));
  try {
    const outcome = await asJob('Packing', () =>
      pixels.packAtlas(updateFor(editor().project), {
        setId,
        skinId: currentSkin()?.id,
        map: useAtlas.getState().map,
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
    return failed(error);
  }
}

const packing = refreshing({
  inputs,
  prepare: () => readUntried(artOnPages()).catch(failed),
  make: () => pack(currentSet()?.id ?? ''),
  show(outcome) {
    useAtlasPointing.setState({ drawing: undefined });
    useAtlas.setState(outcome);
  },
  setBusy: (isPacking) => useAtlas.setState({ isPacking }),
});

export const packAgain = packing.again;

export function keepAtlasPacked(): void {
  useEditor.subscribe(({ generation, selection }, before) => {
    if (generation === before.generation && selection.setId === before.selection.setId) return packing.ifStale();
    // The sets of one atlas have the same pages, which stay on show.
    const staysOnAtlas = shownAtlas()?.shared?.members.some(({ setId }) => setId === selection.setId);
    if (generation !== before.generation || !staysOnAtlas) useAtlas.setState({ atlas: undefined, problem: undefined });
    useAtlasPointing.setState({}, true);
    packAgain();
  });
  useArt.subscribe(packing.ifStale);
  useView.subscribe(({ mode }, before) => mode !== before.mode && packAgain());
}

/** Keeps the scene's bake in step with the project while the view is on show. */
import { Cancelled } from '../../shared/base/errors.ts';
import { loadSet } from '../../shared/runtime/index.ts';
import { useArt } from '../state/art.ts';
import { currentSkin, editor, useEditor } from '../state/editor.ts';
import { explain } from '../state/notices.ts';
import { refreshing } from '../state/refreshing.ts';
import { view } from '../state/view.ts';
import { asJob, pixels, updateFor } from '../worker/client.ts';
import { currentSetup, playtest, type Setup, setPlaytest, type Take } from './playtest-state.ts';

/** Names the document and the set that are being played. */
export const subjectOf = ({ generation, selection } = editor()) => `${generation} ${selection.setId}`;

/** All that the bake is made from, which the set's keys and speed are not. */
function inputs(): unknown[] | undefined {
  const setup = view().mode === 'playtest' ? currentSetup() : undefined;
  if (!setup) return undefined;
  const { project, set } = setup;
  return [
    subjectOf(),
    project.sources,
    project.animations,
    set.entries,
    set.initial,
    set.bake,
    currentSkin(),
    useArt.getState().byKey,
  ];
}

async function bake({ project, set: { id: setId }, parts }: Setup): Promise<Take> {
  const { take } = playtest();
  const known = new Map(take?.set.pages.map(({ checksum }, index) => [checksum, take.pages[index]]));
  const request = { setId, skinId: currentSkin()?.id, knownPages: [...known.keys()] };
  const { blob, pictures } = await asJob('Baking', () => pixels.bakeForPlay(updateFor(project), request));
  const set = loadSet(blob);
  return {
    set,
    parts,
    pages: set.pages.map(({ checksum }, index) => pictures[index] ?? (known.get(checksum) as ImageBitmap)),
  };
}

const baking = refreshing({
  inputs,
  make: () =>
    bake(currentSetup() as Setup).then(
      (take) => ({ take, problem: undefined }),
      (error) => ({ problem: error instanceof Cancelled ? 'Baking was cancelled.' : explain(error) }),
    ),
  show: setPlaytest,
});

export const bakeAgain = baking.again;

/** Gives the functions that stop it. */
export function keepBaked(): (() => void)[] {
  bakeAgain();
  return [useEditor, useArt].map((store) => store.subscribe(baking.ifStale));
}

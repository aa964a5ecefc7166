/** Keeps the scene's bake in step with the project while the view is on show. */
import { Cancelled } from '../../../shared/base/errors.ts';
import { loadSet } from '../../../shared/runtime/index.ts';
import { useArt } from '../../core/art/art.ts';
import { currentSkin, editor, useEditor } from '../../core/document/editor.ts';
import { view } from '../../core/view/view.ts';
import { pixels, updateFor } from '../../core/worker/client.ts';
import { asJob } from '../../core/worker/jobs.ts';
import { refreshing } from '../../core/worker/refreshing.ts';
import { explain } from '../../ui/notices.ts';
import type { Setup, Take } from './playtest-state.ts';
import { currentSetup, playtest, setPlaytest } from './playtest-state.ts';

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

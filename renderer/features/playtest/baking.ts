/** Keeps the scene's bake in step with the project while the view is on show. */

import { soundNames } from '../../../shared/bake/sounds.ts';
import { Cancelled } from '../../../shared/base/errors.ts';
import { loadSet } from '../../../shared/runtime/index.ts';
import { useArt } from '../../core/art/art.ts';
import { currentSkin, editor, useEditor } from '../../core/document/editor.ts';
import { view } from '../../core/view/view.ts';
import { pixels, updateFor } from '../../core/worker/client.ts';
import { asJob } from '../../core/worker/jobs.ts';
import { refreshing } from '../../core/worker/refreshing.ts';
import { explain } from '../../ui/notices.ts';
import { currentSetup, type PlaytestBake, playtest, type Setup, setPlaytest } from './playtest-state.ts';

/** Names the document and the set that are being played. */
export const subjectOf = ({ generation, selection } = editor()) => `${generation} ${selection.setId}`;

/** Everything that the bake depends on. The set's keys, speed and outfit are left out, so changing them bakes nothing. */
function inputs(): unknown[] | undefined {
  const setup = view().mode === 'playtest' ? currentSetup() : undefined;
  if (!setup) return undefined;
  const { project, set } = setup;
  return [
    subjectOf(),
    project.sources,
    project.animations,
    String([...soundNames(project)]),
    set.entries,
    set.initial,
    set.bake,
    set.facingOrders,
    JSON.stringify(set.slots.map(({ shown, ...baked }) => baked)),
    currentSkin(),
    useArt.getState().byKey,
  ];
}

async function bake({ project, set: { id: setId }, entries }: Setup): Promise<PlaytestBake> {
  const { baked } = playtest();
  const known = new Map(baked?.set.pages.map(({ checksum }, index) => [checksum, baked.pages[index]]));
  const request = { setId, skinId: currentSkin()?.id, knownPages: [...known.keys()] };
  const { blob, pictures } = await asJob('Baking', () => pixels.bakeForPlay(updateFor(project), request));
  const set = loadSet(blob);
  return {
    set,
    entries,
    pages: set.pages.map(({ checksum }, index) => pictures[index] ?? (known.get(checksum) as ImageBitmap)),
  };
}

const baking = refreshing({
  inputs,
  make: () =>
    bake(currentSetup() as Setup).then(
      (baked) => ({ baked, problem: undefined }),
      (error) => ({ problem: error instanceof Cancelled ? 'Baking was cancelled.' : explain(error) }),
    ),
  show: setPlaytest,
});

export const bakeAgain = baking.again;

/** Returns the functions that stop it. */
export function keepBaked(): (() => void)[] {
  bakeAgain();
  return [useEditor, useArt].map((store) => store.subscribe(baking.ifStale));
}

/** Keeps the scene's bake in step with the project while the view is on show. */

import { soundNames } from '../../../shared/bake/sounds.ts';
import { Cancelled } from '../../../shared/base/errors.ts';
import { artOfSets } from '../../../shared/project/other-art.ts';
import { findById } from '../../../shared/project/queries.ts';
import type { AnimationSet, Project } from '../../../shared/project/schema.ts';
import { loadSet } from '../../../shared/runtime/index.ts';
import { useArt } from '../../core/art/art.ts';
import { readUntried } from '../../core/art/catch-up.ts';
import { currentSkin, editor, useEditor } from '../../core/document/editor.ts';
import { view } from '../../core/view/view.ts';
import { pixels, updateFor } from '../../core/worker/client.ts';
import { asJob } from '../../core/worker/jobs.ts';
import { refreshing } from '../../core/worker/refreshing.ts';
import { explain } from '../../ui/notices.ts';
import { dummySetOf } from './opponent.ts';
import { currentSetup, type PlaytestBake, playtest, type Setup, setPlaytest } from './playtest-state.ts';
import type { Bake } from './rules/entries.ts';

/** Names the document and the set that are being played. */
export const subjectOf = ({ generation, selection } = editor()) => `${generation} ${selection.setId}`;

function dummyInputs(setup: Setup): unknown[] {
  const { set, skinId } = dummySetOf(setup) ?? {};
  return [JSON.stringify([set?.entries, set?.bake, set?.facingOrders, set?.slots]), findById(set?.skins ?? [], skinId)];
}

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
    ...dummyInputs(setup),
    useArt.getState().byKey,
  ];
}

/** Bakes `set` in place of the project's set of that id. The pictures of `last` are used again where pages are unchanged. */
async function bakeSet(project: Project, set: AnimationSet, skinId: string | undefined, last?: Bake): Promise<Bake> {
  const known = new Map(last?.set.pages.map(({ checksum }, index) => [checksum, last.pages[index]]));
  // The speaker knows a sound by its name in the real project's bake, or by its id if no set there plays it.
  const sounds = new Map([...project.sounds.map(({ id }) => [id, id] as const), ...soundNames(project)]);
  const request = { setId: set.id, skinId, sounds, knownPages: [...known.keys()] };
  const sets = project.sets.map((each) => (each.id === set.id ? set : each));
  const { blob, pictures } = await asJob('Baking', () => pixels.bakeForPlay(updateFor({ ...project, sets }), request));
  const loaded = loadSet(blob);
  const pages = loaded.pages.map(({ checksum }, index) => pictures[index] ?? (known.get(checksum) as ImageBitmap));
  return { set: loaded, pages };
}

const problemOf = (error: unknown) => (error instanceof Cancelled ? 'Baking was cancelled.' : explain(error));

/** A dummy that cannot be baked does not hold the character back. */
async function bake(setup: Setup): Promise<{ baked: PlaytestBake; problem: string | undefined }> {
  const { project, set, entries } = setup;
  const last = playtest().baked;
  const own = { ...(await bakeSet(project, set, currentSkin()?.id, last)), entries };
  const other = dummySetOf(setup);
  try {
    const dummy = other && (await bakeSet(project, other.set, other.skinId, last?.dummy));
    return { baked: { ...own, dummy }, problem: undefined };
  } catch (error) {
    return { baked: { ...own, dummy: last?.dummy }, problem: `The dummy: ${problemOf(error)}` };
  }
}

function artInScene() {
  const setup = currentSetup() as Setup;
  return artOfSets(setup.project, [setup.set, dummySetOf(setup)?.set ?? []].flat());
}

const failed = (error: unknown) => ({ problem: problemOf(error) });

const baking = refreshing({
  inputs,
  prepare: () => readUntried(artInScene()).catch(failed),
  make: () => bake(currentSetup() as Setup).catch(failed),
  show: setPlaytest,
});

export const bakeAgain = baking.again;

/** Returns the functions that stop it. */
export function keepBaked(): (() => void)[] {
  bakeAgain();
  return [useEditor, useArt].map((store) => store.subscribe(baking.ifStale));
}

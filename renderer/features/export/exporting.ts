/** An export is made in memory whenever its choices change, so the dialog shows the very files that it would write. */

import { create } from 'zustand';
import type { BakedFile } from '../../../shared/bake/bake.ts';
import { Cancelled } from '../../../shared/base/errors.ts';
import { join } from '../../../shared/base/path.ts';
import { plural } from '../../../shared/base/wording.ts';
import { type ExportOptions, FORMATS } from '../../../shared/export/formats.ts';
import { EXPORT_KINDS, type ExportKind, STARTER_PAGE_NAME } from '../../../shared/host/export-kinds.ts';
import type { FileInTheWay } from '../../../shared/host/messages.ts';
import { artOfSets } from '../../../shared/project/other-art.ts';
import { animationsOf, entryName, findById } from '../../../shared/project/queries.ts';
import { FACINGS, type Facing } from '../../../shared/runtime/time/options.ts';
import { useArt } from '../../core/art/art.ts';
import { readUntried } from '../../core/art/catch-up.ts';
import { editor, useEditor } from '../../core/document/editor.ts';
import { host } from '../../core/host/host.ts';
import { playhead } from '../../core/playback/playhead.ts';
import { type Preferences, preferences, setPreferences, usePreferences } from '../../core/view/preferences.ts';
import { setView, useView, view } from '../../core/view/view.ts';
import { type PreparedExport, pixels, updateFor } from '../../core/worker/client.ts';
import { asJob } from '../../core/worker/jobs.ts';
import { refreshing } from '../../core/worker/refreshing.ts';
import { explain, notifyBatch } from '../../ui/notices.ts';

/** What to export, starting from the selection. Without an entry or a facing, all of them are exported. */
export interface Subject {
  setId?: string;
  skinId?: string;
  entryId?: string;
  facing?: Facing;
  /** A format can take every set, or every skin, in place of the one that is named above. */
  allSets?: boolean;
  allSkins?: boolean;
}

interface ExportState {
  subject: Subject;
  /** The folder that the artist chose for each kind, while this document is open. */
  folders: Partial<Record<ExportKind, string>>;
  /** The last export that was prepared without error. It stays visible while the next is prepared. */
  prepared?: PreparedExport;
  /** The name that a runtime export's page will have in its folder. */
  pageName?: string;
  problem?: string;
  /** Why writing failed, or the files that the artist must first decide about. */
  refusal?: { message: string } | { inTheWay: FileInTheWay[] };
  isPreparing: boolean;
  isWriting: boolean;
}

export const useExport = create<ExportState>(() => ({
  subject: {},
  folders: {},
  isPreparing: false,
  isWriting: false,
}));
const state = useExport.getState;

export const exportedFiles = ({ files, baked }: PreparedExport, pageName = STARTER_PAGE_NAME): BakedFile[] => [
  ...files.map((file) => (file.name === STARTER_PAGE_NAME ? { ...file, name: pageName } : file)),
  ...baked.flatMap(({ blob, pages, sounds = [] }) => [blob, ...pages, ...sounds]),
];

export const exportableSets = ({ project } = editor()) => project.sets.filter(({ entries }) => entries.length > 0);

/**
 * Looks up the subject's set, skin, entry and facing, ignoring any that the set lacks, and lists the facings on offer.
 */
export function resolve({ setId, skinId, entryId, facing, ...all }: Subject) {
  const sets = exportableSets();
  const set = findById(sets, setId) ?? sets[0];
  const isFormat = preferences().export.kind in FORMATS;
  const allSets = isFormat && all.allSets && sets.length > 1;
  const chosen = allSets ? sets : [set];
  const mayTakeAllSkins = isFormat && chosen.some(({ skins }) => skins.length > 0);
  const allSkins = mayTakeAllSkins && all.allSkins;
  const skin = allSets || allSkins ? undefined : findById(set.skins, skinId);
  const entry = allSets ? undefined : findById(set.entries, entryId);
  const animations = animationsOf(editor().project, { entries: entry ? [entry] : chosen.flatMap((it) => it.entries) });
  const facings = FACINGS.filter((it) => animations.some(({ facings }) => facings.some(({ name }) => name === it)));
  return { set, skin, entry, facings, facing: facings.find((it) => it === facing), allSets, allSkins, mayTakeAllSkins };
}

export function setChoices(changes: Partial<Preferences['export']>): void {
  setPreferences({ export: { ...preferences().export, ...changes } });
}

export function setSubject(changes: Subject): void {
  useExport.setState({ subject: { ...state().subject, ...changes } });
  if ('entryId' in changes) setChoices({ oneAnimation: changes.entryId !== undefined });
  if ('facing' in changes) setChoices({ oneFacing: changes.facing !== undefined });
}

export function openExport(kind = preferences().export.kind): void {
  const { setId, skinId, entryId, facing } = editor().selection;
  const { oneAnimation, oneFacing } = preferences().export;
  const subject = { setId, skinId, ...(oneAnimation && { entryId }), ...(oneFacing && { facing }) };
  playhead.pause();
  setChoices({ kind });
  useExport.setState({ subject });
  setView({ dialog: 'export' });
}

export const closeExport = () => setView({ dialog: undefined });

function chosenOptions(): Omit<ExportOptions, 'format'> {
  const { set, skin, entry, facing, allSets, allSkins } = resolve(state().subject);
  const { scale, hasBackground, background, columns, loop } = preferences().export;
  const animation = entry && entryName(editor().project, entry);
  return {
    set: allSets ? undefined : set.name,
    skin: skin?.name,
    allSkins,
    animation,
    facing,
    scale,
    loop,
    ...(columns && { columns }),
    ...(hasBackground && { background }),
  };
}

/** The project may be reloaded from disk while the dialog is open, and then have nothing to export. */
const isWanted = () => view().dialog === 'export' && exportableSets().length > 0;

/** Undefined if the folder is not yet chosen, or would be refused. Exporting then says why. */
function pageNameOf({ groups, baked: [{ blob }] }: PreparedExport): Promise<string | undefined> {
  const where = { projectPath: editor().path, folder: state().folders.runtime ?? null };
  return host.starterPageName({ ...where, groups, blob }).catch(() => undefined);
}

function failed(error: unknown): Partial<ExportState> {
  const problem = error instanceof Cancelled ? 'It was stopped. Change a choice, or try again.' : explain(error);
  return { prepared: undefined, problem };
}

function chosenArt() {
  if (!isWanted()) return [];
  const { set, allSets } = resolve(state().subject);
  return artOfSets(editor().project, allSets ? exportableSets() : [set]);
}

async function makeFiles(): Promise<Partial<ExportState>> {
  if (!isWanted()) return { prepared: undefined, problem: undefined };
  const { kind } = preferences().export;
  const options = chosenOptions();
  try {
    const prepared = await asJob('Preparing the export', async () => {
      if (kind !== 'runtime') return pixels.export(updateFor(editor().project), { ...options, format: kind });
      const runtime = await host.readRuntime({});
      return pixels.exportRuntime(updateFor(editor().project), options, runtime);
    });
    return { prepared, pageName: kind === 'runtime' ? await pageNameOf(prepared) : undefined, problem: undefined };
  } catch (error) {
    return failed(error);
  }
}

/** Everything that the files depend on. It is empty while the dialog is closed, which frees the files. */
function inputs(): unknown[] {
  if (!isWanted()) return [];
  const { kind } = preferences().export;
  return [editor().project, useArt.getState().byKey, kind, state().folders.runtime, JSON.stringify(chosenOptions())];
}

const preparing = refreshing({
  inputs,
  prepare: () => readUntried(chosenArt()).catch(failed),
  make: makeFiles,
  show: (outcome) => useExport.setState(outcome),
  setBusy: (isPreparing) => useExport.setState({ isPreparing, ...(isPreparing && { refusal: undefined }) }),
});

export const prepareAgain = preparing.again;

export function keepExportPrepared(): void {
  useEditor.subscribe((now, before) => {
    if (now.generation !== before.generation) useExport.setState({ folders: {} });
    if (view().dialog === 'export' && !isWanted()) closeExport();
  });
  for (const store of [useEditor, useArt, useView, usePreferences, useExport]) store.subscribe(preparing.ifStale);
}

/** Undefined if the artist cancels. */
export async function chooseFolder(): Promise<string | undefined> {
  const [folder] = await host.pickFiles('destination');
  const { kind } = preferences().export;
  if (folder) useExport.setState({ folders: { ...state().folders, [kind]: folder }, refusal: undefined });
  return folder;
}

function announce(
  kind: ExportKind,
  { folder, names, notices }: { folder: string; names: string[]; notices: string[] },
) {
  const [first] = names;
  const { native } = host;
  const what = names.length === 1 ? first : `${plural(names.length, 'file')} (${EXPORT_KINDS[kind].label})`;
  const show =
    native && first ? { label: 'Show in folder', run: () => native.showInFolder(join(folder, first)) } : undefined;
  notifyBatch(`Exported ${what} into ${folder}`, notices, 'info', show);
}

/**
 * Waits for the last choice to be prepared. An untitled project has no folder of its own, so one is asked for. `answer`
 * says what to do with the files that are shown as being in the way.
 */
export async function writePrepared(answer?: 'keep' | 'replace'): Promise<void> {
  useExport.setState({ isWriting: true });
  try {
    await preparing.over();
    const { kind } = preferences().export;
    const { path } = editor();
    const { prepared, folders, refusal } = state();
    if (!prepared) return;
    const folder = folders[kind] ?? (path ? undefined : await chooseFolder());
    if (!folder && !path) return;
    const shown = refusal && 'inTheWay' in refusal ? refusal.inTheWay.map(({ name }) => name) : [];
    const { files, groups, baked, artFiles } = prepared;
    const outcome = await host.writeExport({
      projectPath: path,
      folder: folder ?? null,
      kind,
      files,
      groups,
      baked,
      linked: artFiles,
      keep: answer === 'keep' ? shown : [],
      replace: answer === 'replace' ? shown : [],
    });
    if ('inTheWay' in outcome) return useExport.setState({ refusal: outcome });
    closeExport();
    announce(kind, outcome);
  } catch (error) {
    if (view().dialog !== 'export') throw error;
    useExport.setState({ refusal: { message: explain(error) } });
  } finally {
    useExport.setState({ isWriting: false });
  }
}

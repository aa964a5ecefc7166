/** A slicing and a colour key being tried on a source. They are drawn live, and touch the document only when applied. */

import { create } from 'zustand';
import { isEqual } from '../../../../shared/base/equality.ts';
import type { Rect } from '../../../../shared/base/geometry.ts';
import { basename } from '../../../../shared/base/path.ts';
import { plural } from '../../../../shared/base/wording.ts';
import { artKey, bareLink } from '../../../../shared/import/art-key.ts';
import type { ArtLink } from '../../../../shared/import/load-source.ts';
import { ART_LEFT_OUT } from '../../../../shared/import/sheet.ts';
import { getById } from '../../../../shared/project/queries.ts';
import type { AutoSlicing, ColorKey, Slicing, Source } from '../../../../shared/project/schema.ts';
import type { Cut } from '../../../../shared/slice/cut/cut-sheet.ts';
import { groupIntoLines } from '../../../../shared/slice/cut/lines.ts';
import { type KeyedAreas, withFlips } from '../../../../shared/slice/key/apply-key.ts';
import { type Standing, standingIn } from '../../../../shared/slice/register/standing.ts';
import { applySlicing } from '../../../../shared/slice/sprites/apply-slicing.ts';
import { artOf, loadArt, useArt } from '../../../core/art/art.ts';
import { fitsItsArt, keepFitted, picturesOf } from '../../../core/art/fitted.ts';
import { compareChangedSources, compareSource, requireReviewed, reviewOf } from '../../../core/art/reviews.ts';
import { currentSet, currentSource, edit, editor, useEditor } from '../../../core/document/editor.ts';
import { setView } from '../../../core/view/view.ts';
import { pixels } from '../../../core/worker/client.ts';
import { asJob } from '../../../core/worker/jobs.ts';
import { adoptPicture } from '../../../ui/canvas/pictures.ts';
import { attempt, explain, notify } from '../../../ui/notices.ts';
import { ask } from '../../../ui/questions.ts';

/** A cell that is cut by hand. `succeeds` is the id of the sprite that it was made from. */
export type HandCell = Rect & { succeeds?: string };

export interface SlicingDraft {
  source: Source;
  /** Undefined for a file that has frames of its own, of which only the key is chosen. */
  slicing?: Slicing;
  key?: ColorKey;
  /** The key to use when keying is switched on: the detected background, or the last one chosen. */
  offeredKey?: ColorKey;
  /** What detection suggests, best first. */
  proposals: AutoSlicing[];
  /** The source's images with the key applied. */
  pictures?: ImageBitmap[];
  /** The areas of the key's colour that the drawings in `pictures` enclose. */
  enclosed?: Pick<KeyedAreas, 'areas' | 'flipped'>;
  /** The index of the enclosed area that the keyboard has reached. */
  areaIndex?: number;
  /** The cells of the last slicing that was tried. If it cannot be used, `problem` says why. */
  cut?: Omit<Cut, 'cells'> & { cells: HandCell[] };
  problem?: string;
  /** The next click on the sheet picks the key's colour. */
  isEyedropping?: boolean;
  /** The cells that were cut by hand, which are kept while another way of slicing is tried. */
  handWork?: HandCell[];
  /** The form has an undo of its own, since the document is not touched yet. */
  past: Choices[];
  future: Choices[];
  /** What the last step changed, if a further change of the same belongs to that step. */
  lastChanged?: string;
}

type Choices = Pick<SlicingDraft, 'slicing' | 'key' | 'cut' | 'handWork'>;

const choicesOf = ({ slicing, key, cut, handWork }: Choices): Choices => ({ slicing, key, cut, handWork });

export const useSlicing = create<{ draft?: SlicingDraft }>(() => ({}));
export const slicingDraft = () => useSlicing.getState().draft;

export function changeDraft(changes: Partial<SlicingDraft>): void {
  const draft = slicingDraft();
  if (draft) useSlicing.setState({ draft: { ...draft, ...changes } });
}

export function linkOf({ source, key, slicing }: SlicingDraft): ArtLink {
  return { ...bareLink(source), key, slicing, size: undefined };
}

/** Makes `before` an undo step. Changes in a row that name the same `changed`, as typing a number does, are one step. */
export function remember(before: SlicingDraft, changed?: string): void {
  const isSameStep = changed !== undefined && changed === before.lastChanged;
  changeDraft({
    past: isSameStep ? before.past : [...before.past, choicesOf(before)],
    future: [],
    lastChanged: changed,
  });
}

export async function stepDraftHistory(way: 'past' | 'future'): Promise<void> {
  const draft = slicingDraft();
  const choices = draft?.[way].at(-1);
  if (!draft || !choices) return;
  const back = way === 'past' ? 'future' : 'past';
  const history = { [way]: draft[way].slice(0, -1), [back]: [...draft[back], choicesOf(draft)] };
  changeDraft({ ...choices, ...history, lastChanged: undefined, problem: undefined });
  await showChanges(draft);
}

/** By source id, drafts that were open when the artist switched sheets. Slicing that sheet again resumes its draft. */
const interrupted = new Map<string, SlicingDraft>();

/** Opens a draft of the current source's slicing and key. A sheet that has no slicing starts with the detected ones. */
export async function startSlicing(): Promise<void> {
  const source = currentSource();
  if (!source || slicingDraft()) return;
  const file = basename(source.path);
  const { animated } = await loadArt(source);
  if (animated) requireReviewed(source);
  const sought = animated ? 'background' : 'sprites';
  const detected = await asJob(`Finding the ${sought} in ${file}`, () => pixels.detect(source, file));
  const key =
    source.slicing || animated
      ? await pixels.liveKey({ ...source, key: (reviewOf(source.id) ?? source).key })
      : detected.key;
  if (currentSource()?.id !== source.id || slicingDraft()) return;

  const cells = source.sprites
    .filter(({ retired }) => !retired)
    .map(({ id, x, y, width, height }) => ({ x, y, width, height, succeeds: id }));
  if (interrupted.get(source.id)?.source.layersAs !== source.layersAs) interrupted.delete(source.id);
  const draft = interrupted.get(source.id) ?? {
    slicing: animated ? undefined : (reviewOf(source.id)?.revision.slicing ?? source.slicing ?? detected.proposals[0]),
    key,
    offeredKey: source.key ?? detected.key,
    proposals: detected.proposals,
    ...(source.slicing?.by === 'hand' && { cut: { cells, leavesArtOut: false }, handWork: cells }),
    past: [],
    future: [],
  };
  setView({ mode: 'edit' });
  useSlicing.setState({ draft: { ...draft, source } });
  await Promise.all([showKeyed(), recut()]);
}

async function showKeyed(): Promise<void> {
  const draft = slicingDraft();
  if (!draft) return;
  const link = linkOf(draft);
  const loaded = link.key ? undefined : artOf(link)?.images;
  const keyed = loaded ? undefined : await pixels.keyedImages(link);
  const now = slicingDraft();
  if (!now || artKey(linkOf(now)) !== artKey(link)) return;
  changeDraft({ pictures: keyed?.pictures.map(adoptPicture) ?? loaded, enclosed: keyed?.enclosed });
}

/** Cuts the sheet again, and keys it again if its pixels may differ from those of `before`. */
async function showChanges(before: SlicingDraft): Promise<void> {
  const now = slicingDraft();
  await Promise.all([now && artKey(linkOf(now)) !== artKey(linkOf(before)) && showKeyed(), recut()]);
}

async function recut(): Promise<void> {
  const draft = slicingDraft();
  if (!draft?.slicing || draft.slicing.by === 'hand') return;
  const outcome = await pixels.cut(linkOf(draft), draft.slicing).then(
    (cut) => ({ cut, problem: undefined }),
    (error) => ({ cut: undefined, problem: explain(error) }),
  );
  if (slicingDraft()?.slicing === draft.slicing && slicingDraft()?.key === draft.key) changeDraft(outcome);
}

/** Names the fields in which two records differ. */
function changedFields(before: object = {}, after: object = {}): string {
  const old = new Map(Object.entries(before));
  return Object.entries(after)
    .flatMap(([field, value]) => (isEqual(old.get(field), value) ? [] : field))
    .join();
}

/** Changes the draft's slicing. Cutting by hand resumes any earlier hand work, or starts from the cells that are showing. */
export async function trySlicing(slicing: Slicing): Promise<void> {
  const before = slicingDraft();
  if (!before?.slicing || isEqual(slicing, before.slicing)) return;
  const isTyped = slicing.by === before.slicing.by && !before.proposals.some((proposal) => proposal === slicing);
  remember(before, isTyped ? changedFields(before.slicing, slicing) : undefined);
  const cut = { cells: before.handWork ?? before.cut?.cells ?? [], leavesArtOut: false };
  changeDraft(slicing.by === 'hand' ? { slicing, cut, problem: undefined } : { slicing });
  await showChanges(before);
}

/** Changes the colour key. For another colour or tolerance, it also detects the sprites again. */
export async function tryKey(key: ColorKey | undefined): Promise<void> {
  const before = slicingDraft();
  if (!before || isEqual(key, before.key)) return;
  const changed = changedFields(before.key, key);
  const isAdjusted = !before.isEyedropping && ['color', 'tolerance'].includes(changed);
  remember(before, isAdjusted ? changed : undefined);
  changeDraft({ key, offeredKey: key ?? before.key ?? before.offeredKey, isEyedropping: false });
  await showChanges(before);
  const isSameColor = key?.color === before.key?.color && key?.tolerance === before.key?.tolerance;
  if (key && before.slicing && !isSameColor && slicingDraft()?.key === key) await detectAgain({ ...before, key });
}

/** The best result is used, unless the artist has set the slicing. */
async function detectAgain(draft: SlicingDraft): Promise<void> {
  const file = basename(draft.source.path);
  const proposals = await asJob('Finding the sprites', () => pixels.propose(linkOf(draft), file));
  const now = slicingDraft();
  if (!now || now.key !== draft.key) return;
  const isUntouched = isEqual(now.slicing, now.proposals[0]) && !now.source.slicing;
  changeDraft({ proposals, ...(isUntouched && { slicing: proposals[0] }) });
  await showChanges(now);
}

/** The key as the artist has seen it work, so that nothing about it is left to check. */
export async function confirmedKey(draft: SlicingDraft): Promise<ColorKey | undefined> {
  await showKeyed();
  const [{ key }, enclosed] = [draft, slicingDraft()?.enclosed];
  if (!key || !enclosed) return key;
  return withFlips(key, enclosed);
}

export function stopSlicing(): void {
  const draft = slicingDraft();
  if (draft) interrupted.delete(draft.source.id);
  useSlicing.setState({ draft: undefined });
}

const holdsHandWork = (draft?: SlicingDraft) => draft?.handWork !== undefined && draft.past.length > 0;

/** Whether a draft, open or put aside, has cells that were cut by hand. The document does not hold those yet. */
export const hasHandWork = () => [slicingDraft(), ...interrupted.values()].some(holdsHandWork);

/** Asks before the drafts' hand work is lost, and drops it if the artist agrees. Returns whether none is left. */
export async function mayDropHandWork(): Promise<boolean> {
  if (!hasHandWork()) return true;
  const answer = await ask(
    'Discard the cells that you cut by hand?',
    'They join the project only when you press Slice.',
    [{ label: 'Discard', value: 'discard', look: 'danger' }],
  );
  if (!answer) return false;
  interrupted.clear();
  stopSlicing();
  return true;
}

/** The other art of the set that the sheet's animations would join. */
function standingBeside({ id }: Source): Standing[] {
  const set = currentSet();
  return set ? standingIn(editor().project, set).filter(({ source }) => source.id !== id && fitsItsArt(source)) : [];
}

export async function finishSlicing(): Promise<void> {
  const draft = slicingDraft();
  if (!draft?.slicing) return;
  const { source, slicing } = draft;
  const key = await confirmedKey(draft);
  const picture = slicingDraft()?.pictures?.[0];
  const link: ArtLink = { ...linkOf(draft), key, size: picture && [picture.width, picture.height] };
  await loadArt(link);
  const pictures = picturesOf(link);
  const size: Source['size'] = [pictures.images[0].width, pictures.images[0].height];
  const cut = slicing.by === 'hand' ? draft.cut : await pixels.cut(link, slicing);
  const cells: HandCell[] = slicing.by === 'hand' ? groupIntoLines(cut?.cells ?? [], 'row').flat() : (cut?.cells ?? []);
  await compareChangedSources();
  const { cutouts: described, pivots } = await asJob('Slicing', () =>
    pixels.describeWithPivots(link, cells, standingBeside(source)),
  );
  await new Promise((resolve) => setTimeout(resolve)); // receiving and applying thousands of cells are both slow, so split them into two tasks
  const now = slicingDraft();
  if (now?.slicing !== slicing || now.key !== draft.key || now.handWork !== draft.handWork) return;
  const current = () => getById(editor().project.sources, source.id);
  // The art has been rearranged, so the sprites must be matched by their drawings and not by their positions.
  if (reviewOf(source.id)) {
    stopSlicing();
    return compareSource(current(), { slicing, key, size, cells });
  }
  const cutouts = described.map((cutout, index) => ({
    ...cutout,
    ...(cells[index].succeeds && { succeeds: cells[index].succeeds }),
  }));
  let kept = 0;
  edit('slice sheet', (project) => {
    getById(project.sources, source.id).key = key;
    kept = applySlicing(project, source.id, { size, slicing, cutouts, pivots });
    return { spriteIds: [] };
  });
  keepFitted(current(), pictures);
  stopSlicing();
  if (cut?.leavesArtOut) notify(ART_LEFT_OUT);
  if (kept > 0)
    notify(
      `There is no new cell for ${plural(kept, 'sprite')} that animations show, so the old cut is kept for those.`,
    );
}

/** Updates the draft when its sheet's file or layers change, and puts it aside when another sheet is selected. */
export function tieSlicingToItsSheet(): void {
  useArt.subscribe((now, before) => {
    const source = slicingDraft()?.source;
    const isRepainted =
      source && artOf(source, now)?.images && artOf(source, now)?.checksum !== artOf(source, before)?.checksum;
    if (isRepainted) void attempt(() => Promise.all([showKeyed(), recut()]));
  });
  useEditor.subscribe((state, before) => {
    const draft = slicingDraft();
    const isNewDocument = state.generation !== before.generation;
    if (isNewDocument) interrupted.clear();
    const source = currentSource();
    if (draft && !isNewDocument && source?.id === draft.source.id && !isEqual(source.layers, draft.source.layers)) {
      changeDraft({ source });
      void attempt(() => showChanges(draft));
    }
    if (!draft || (draft.source.id === state.selection.sourceId && !isNewDocument)) return;
    if (!isNewDocument) interrupted.set(draft.source.id, { ...draft, pictures: undefined, enclosed: undefined });
    useSlicing.setState({ draft: undefined });
  });
}

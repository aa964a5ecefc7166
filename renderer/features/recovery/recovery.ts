/** Offers back the unsaved work of windows that are gone. */

import { create } from 'zustand';
import type { AbandonedJournal } from '../../../shared/host/messages.ts';
import { type ProjectUpdate, projectReceiver } from '../../../shared/host/project-mirror.ts';
import { parseProject } from '../../../shared/project/file/parse.ts';
import type { Project } from '../../../shared/project/schema.ts';
import { isEdited, openUnsavedDocument, settledProject } from '../../core/document/editor.ts';
import { host } from '../../core/host/host.ts';
import { PAGE } from '../../core/host/page.ts';
import { notify } from '../../ui/notices.ts';
import { mayCloseDocument, wouldLoseWork } from '../project/index.ts';
import { isJournalled, updateJournal } from './journal.ts';

/** The abandoned journals on offer. The dialog is open while there are any. */
export const useRecovery = create<{ offers: AbandonedJournal[]; restoring?: AbandonedJournal }>(() => ({ offers: [] }));

/**
 * Holds a lock named after this page. The browser frees it however the page ends, but not if it is only slow or hidden.
 */
export function showPageIsLive(): Promise<void> {
  return new Promise((isHeld) => void navigator.locks.request(PAGE, () => new Promise(() => isHeld())));
}

async function livePages(): Promise<string[]> {
  const { held = [] } = await navigator.locks.query();
  return held.flatMap(({ name }) => name ?? []);
}

/** Offers any abandoned journals. Returns whether there are any. */
export async function offerUnsavedWork(): Promise<boolean> {
  const offers = await host.abandonedJournals({ livePages: await livePages() });
  useRecovery.setState({ offers });
  return offers.length > 0;
}

export async function lookForUnsavedWork(): Promise<void> {
  if (!(await offerUnsavedWork())) notify('There is no unsaved work to recover.');
}

export function closeOffer(): void {
  useRecovery.setState({ offers: [] });
}

/** The saved project that the work began from. A journal of an earlier format has none that can be used. */
function baseOf(project: Project, base: string | undefined): Project | undefined {
  const update: ProjectUpdate | undefined = base && JSON.parse(base);
  return update?.rest.flipbake === project.flipbake ? projectReceiver(project)(update) : undefined;
}

/** Opens a journal's work in place of the document. Returns whether it did: the artist may cancel. */
async function openJournal(name: string): Promise<boolean> {
  if (!(await mayCloseDocument())) return false;
  const discarded = settledProject();
  const { path, version, content, base } = await host.readJournal({ name, livePages: await livePages() });
  const project = parseProject(content, `/${name}`);
  // The dialog keeps out the pointer and the keys meanwhile, but a native menu or a job can still edit.
  if (wouldLoseWork(discarded)) return openJournal(name);
  openUnsavedDocument(project, path, version, baseOf(project, base));
  return true;
}

export async function restore(offer: AbandonedJournal): Promise<void> {
  const { offers, restoring } = useRecovery.getState();
  if (restoring) return;
  useRecovery.setState({ restoring: offer });
  const isOpen = await openJournal(offer.name).finally(() =>
    useRecovery.setState({ offers: [], restoring: undefined }),
  );
  if (!isOpen) return;
  const rest = offers.length > 1 ? ' The rest waits in File ▸ Recover unsaved work.' : '';
  notify(`Your work is back. Save it to keep it.${rest}`);
  // The old journal goes only once this page has its own.
  await updateJournal();
  if (isJournalled() || !isEdited()) await host.discardJournal({ name: offer.name, livePages: await livePages() });
}

export async function discard({ name }: AbandonedJournal): Promise<void> {
  await host.discardJournal({ name, livePages: await livePages() });
  await offerUnsavedWork();
}

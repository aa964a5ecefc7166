/** Offers back the unsaved work of windows that are gone. */

import { create } from 'zustand';
import type { AbandonedJournal } from '../../../shared/host/messages.ts';
import { host } from '../../core/host/host.ts';
import { notify } from '../../ui/notices.ts';
import { mayCloseDocument } from '../project/index.ts';
import { PAGE, restoreJournal } from './journal.ts';

/** The abandoned journals on offer. The dialog is open while there are any. */
export const useRecovery = create<{ offers: AbandonedJournal[] }>(() => ({ offers: [] }));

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

export async function restore({ name }: AbandonedJournal): Promise<void> {
  const hasOthers = useRecovery.getState().offers.length > 1;
  closeOffer();
  if (!(await mayCloseDocument())) return;
  await restoreJournal(name, await livePages());
  notify(`Your work is back. Save it to keep it.${hasOthers ? ' The rest waits in File ▸ Recover unsaved work.' : ''}`);
}

export async function discard({ name }: AbandonedJournal): Promise<void> {
  await host.discardJournal({ name, livePages: await livePages() });
  await offerUnsavedWork();
}

/** Keeps a copy of the unsaved work with the host, for as long as there is any. */

import { createStore } from 'zustand';
import { shallow } from 'zustand/shallow';
import { createQueue } from '../../../shared/base/scheduling.ts';
import { prepareItems, projectSender, updateBetween } from '../../../shared/host/project-mirror.ts';
import { linkedFiles } from '../../../shared/project/queries.ts';
import type { Project } from '../../../shared/project/schema.ts';
import { dryRun, editor, isEdited, settledProject, useEditor } from '../../core/document/editor.ts';
import { Unreachable, useConnection } from '../../core/host/connection.ts';
import { host } from '../../core/host/host.ts';
import { PAGE } from '../../core/host/page.ts';
import { explain, notify } from '../../ui/notices.ts';
import { useTyping } from '../../ui/typing.ts';

/** The journal is written this long after the first change that it lacks. Later changes do not delay it. */
const DELAY_MS = 500;
const RETRY_MS = 5000;

/** Whether the host has a journal of this page's. */
export const hasJournal = createStore(() => false);

interface Work {
  project: Project;
  path: string | null;
  version: string | null;
  saved: Project;
}

/** What the host has been sent, so that it is sent only what has changed since. */
let sent: { work: Work; linked: string[]; send: ReturnType<typeof projectSender> } | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;
let isFailing = false;
let lastEdit: { project?: Project; time: number } = { time: 0 };
/** The snapshot that the artist chose to discard when closing the window. */
let discarded: Project | undefined;
const enqueue = createQueue();

/**
 * The work to journal. It includes text still being typed, but not a drag under way, since that would slow the drag.
 */
function unsavedWork(): Work | undefined {
  const { path, version, saved } = editor();
  const { commit } = useTyping.getState();
  const project = commit ? dryRun(commit) : settledProject();
  return project !== discarded && isEdited({ ...editor(), project }) ? { project, path, version, saved } : undefined;
}

async function write(work: Work): Promise<void> {
  const { project, path, version, saved } = work;
  const { send = projectSender(), linked: linkedBefore } = sent ?? {};
  const { rest, sourceCount, items } = send(project, await prepareItems(project, sent?.work.project));
  const linked = linkedFiles(project);
  const news = shallow(linked, linkedBefore) ? {} : { linked };
  const base = path ? JSON.stringify(updateBetween(project, saved)) : undefined;
  sent = undefined; // if the write fails, the host's copy is unknown
  await host.writeJournal({
    page: PAGE,
    path,
    version,
    editedAt: lastEdit.time,
    base,
    rest: JSON.stringify(rest),
    sourceCount,
    items,
    ...news,
  });
  sent = { work, linked, send };
}

async function catchUp(): Promise<void> {
  const work = unsavedWork();
  if (work?.project !== lastEdit.project) lastEdit = { project: work?.project, time: Date.now() };
  if (useConnection.getState().isLost) return; // a banner says so
  if (work && !shallow(work, sent?.work)) await write(work);
  if (!work && hasJournal.getState()) {
    sent = undefined;
    await host.dropJournal({ page: PAGE });
  }
  hasJournal.setState(work !== undefined);
}

function catchUpIn(ms: number): void {
  timer ??= setTimeout(updateJournal, ms);
}

/** Makes the journal match the document now. A failure is reported once, and retried until it succeeds. */
export function updateJournal(): Promise<void> {
  clearTimeout(timer);
  timer = undefined;
  return enqueue(async () => {
    try {
      await catchUp();
      isFailing = false;
    } catch (error) {
      if (!isFailing && !(error instanceof Unreachable))
        notify(`Your changes are not safe from a crash until you save them. ${explain(error)}`, 'error');
      isFailing = true;
      catchUpIn(RETRY_MS);
    }
  });
}

export function keepJournal(): void {
  useConnection.subscribe(({ restarts, isLost }, before) => {
    if (restarts !== before.restarts) void enqueue(() => (sent = undefined));
    if (!isLost) void updateJournal();
  });
  useTyping.subscribe(() => catchUpIn(DELAY_MS));
  useEditor.subscribe((state, before) => {
    const isSavedOrClosed =
      hasJournal.getState() && (state.saved !== before.saved || state.generation !== before.generation);
    if (isSavedOrClosed) void updateJournal();
    else catchUpIn(DELAY_MS);
  });
}

/** Drops the journal as the window closes, after the artist has saved or discarded the work. */
export function dropJournal(): Promise<void> {
  discarded = settledProject();
  return updateJournal();
}

/** Whether the host has a copy of the document's unsaved work, as of the last update. */
export const isJournalled = () => sent !== undefined;

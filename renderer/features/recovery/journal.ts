/** Keeps a copy of the unsaved work with the host, for as long as there is any. */
import { createStore } from 'zustand';
import { shallow } from 'zustand/shallow';
import { takingTurns } from '../../../shared/base/scheduling.ts';
import { prepareItems, projectSender } from '../../../shared/host/project-mirror.ts';
import { parseProject } from '../../../shared/project/file/parse.ts';
import { linkedFiles } from '../../../shared/project/queries.ts';
import type { Project } from '../../../shared/project/schema.ts';
import {
  editor,
  isEdited,
  openUnsavedDocument,
  rehearse,
  settledProject,
  useEditor,
} from '../../core/document/editor.ts';
import { host } from '../../core/host/host.ts';
import { explain, notify } from '../../ui/notices.ts';
import { useTyping } from '../../ui/typing.ts';

/** From the first change that the journal lacks. Later changes do not put the writing off. */
const DELAY_MS = 500;
const RETRY_MS = 5000;

/** Names this page's journal. */
export const PAGE = crypto.randomUUID();

/** Whether the host has a journal of this page's. */
export const hasJournal = createStore(() => false);

interface Work {
  project: Project;
  path: string | null;
  version: string | null;
}

/** What the host has been sent, so that it is sent only what has changed since. */
let sent: { work: Work; linked: string[]; send: ReturnType<typeof projectSender> } | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;
let isFailing = false;
/** The snapshot that the artist has let go as the window closes. */
let givenUp: Project | undefined;
const inTurn = takingTurns();

/** It has what is still being typed, but not a drag under way, which would cost the drag time. */
function unsavedWork(): Work | undefined {
  const { path, version } = editor();
  const { commit } = useTyping.getState();
  const project = commit ? rehearse(commit) : settledProject();
  return project !== givenUp && isEdited({ ...editor(), project }) ? { project, path, version } : undefined;
}

async function write(work: Work): Promise<void> {
  const { project, path, version } = work;
  const { send = projectSender(), linked: linkedBefore } = sent ?? {};
  const { rest, sourceCount, items } = send(project, await prepareItems(project, sent?.work.project));
  const linked = linkedFiles(project);
  const news = shallow(linked, linkedBefore) ? {} : { linked };
  sent = undefined; // after a failure, there is no knowing what the host has
  await host.writeJournal({ page: PAGE, path, version, rest: JSON.stringify(rest), sourceCount, items, ...news });
  sent = { work, linked, send };
}

async function catchUp(): Promise<void> {
  const work = unsavedWork();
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

/** Makes the journal match the document now. A failure is told once, and tried again until it passes. */
export function updateJournal(): Promise<void> {
  clearTimeout(timer);
  timer = undefined;
  return inTurn(async () => {
    try {
      await catchUp();
      isFailing = false;
    } catch (error) {
      if (!isFailing) notify(`Your changes are not safe from a crash until you save them. ${explain(error)}`, 'error');
      isFailing = true;
      catchUpIn(RETRY_MS);
    }
  });
}

export function keepJournal(): void {
  useTyping.subscribe(() => catchUpIn(DELAY_MS));
  useEditor.subscribe((state, before) => {
    const isLetGo = hasJournal.getState() && (state.saved !== before.saved || state.generation !== before.generation);
    if (isLetGo) void updateJournal();
    else catchUpIn(DELAY_MS);
  });
}

/** For when the window closes, and the artist has saved the work or let it go. */
export function giveUpJournal(): Promise<void> {
  givenUp = settledProject();
  return updateJournal();
}

/** Opens an abandoned journal's work in place of the document. The journal becomes this page's own. */
export function restoreJournal(name: string, livePages: string[]): Promise<void> {
  return inTurn(async () => {
    const { path, version, content } = await host.takeJournal({ name, livePages, page: PAGE });
    sent = undefined;
    openUnsavedDocument(parseProject(content, `/${name}`), path, version);
    hasJournal.setState(true);
  });
}

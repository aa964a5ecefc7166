import { create } from 'zustand';
import { Cancelled, describeFailure, isOutOfMemory, messageOf, UserError } from '../../shared/base/errors.ts';

export interface Notice {
  tone: 'error' | 'info';
  message: string;
  /** What a batch has to say of its items, which is listed under the message. */
  details: string[];
  time: number;
  /** A button beside the message. */
  offer?: { label: string; run(): unknown };
}

interface NoticeState {
  /** Oldest first. They stay until they are dismissed, or another project is opened. */
  notices: Notice[];
  /** The one in the status bar. */
  shown?: Notice;
}

const MOST_KEPT = 200;
/** Notices that come this close together are about one action. */
const BURST_MS = 500;

export const useNotices = create<NoticeState>(() => ({ notices: [] }));

/** All that a notice says, a line for each item. No two listed notices say the same. */
export const textOf = ({ message, details }: Notice) => [message, ...details].join('\n');

/** Each line of `message` is a paragraph in the list. */
export function notify(message: string, tone: Notice['tone'] = 'info', offer?: Notice['offer']): Notice {
  return notifyBatch(message, [], tone, offer);
}

/** One error for all of a batch's problems, under `summary`. A lone problem speaks for itself, and none says nothing. */
export function notifyProblems(summary: string, problems: string[]): void {
  if (problems.length === 1) notify(problems[0], 'error');
  else if (problems.length > 1) notifyBatch(summary, problems, 'error');
}

/** A batch is one notice however many items it has, so that they are read and dismissed together. */
export function notifyBatch(
  message: string,
  details: string[],
  tone: Notice['tone'] = 'info',
  offer?: Notice['offer'],
): Notice {
  const { notices, shown } = useNotices.getState();
  const added = { tone, message, details, offer, time: Date.now() };
  const others = notices.filter((notice) => textOf(notice) !== textOf(added));
  const isOutranked = tone === 'info' && shown?.tone === 'error' && added.time - shown.time < BURST_MS;
  useNotices.setState({ notices: [...others.slice(1 - MOST_KEPT), added], shown: isOutranked ? shown : added });
  return added;
}

/** Clears the status bar. The notice stays in the list. */
export function hideNotice(): void {
  useNotices.setState({ shown: undefined });
}

export function clearNotices(): void {
  useNotices.setState({ notices: [], shown: undefined });
}

export function dismiss(notice: Notice): void {
  useNotices.setState(({ notices, shown }) => ({
    notices: notices.filter((other) => other !== notice),
    shown: shown === notice ? undefined : shown,
  }));
}

/** The message to show for an error. An unexpected error is also logged to the console. */
export function explain(error: unknown): string {
  if (error instanceof UserError || error instanceof Cancelled) return error.message;
  if (isOutOfMemory(error)) return describeFailure(error);
  console.error(error);
  return `Something went wrong: ${messageOf(error)}`;
}

/** Runs something that the artist asked for, at once, and tells them if it fails. */
export async function attempt(work: () => unknown): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Cancelled)) notify(explain(error), 'error');
  }
}

/** Reports an error that nothing caught. One that repeats, such as on every redraw, gets only one notice at a time. */
function reportFault(error: unknown): void {
  const isTold = useNotices.getState().notices.some(({ message }) => message.includes(messageOf(error)));
  if (!isTold && !(error instanceof Cancelled)) notify(explain(error), 'error');
}

/** Runs one of several listeners, so that its fault stops none of the others. */
export function runIsolated(work: () => void): void {
  try {
    work();
  } catch (error) {
    reportFault(error);
  }
}

export function reportStrayFaults(): void {
  // The browser's own warnings, such as for a resize that took two frames, have no `error`.
  addEventListener('error', ({ error }) => error && reportFault(error));
  addEventListener('unhandledrejection', ({ reason }) => reportFault(reason));
}

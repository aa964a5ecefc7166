/** Words what a dropped folder held that was not imported. */
import { groupedBy } from '../base/groups.ts';
import { basename } from '../base/path.ts';
import { listed } from '../base/wording.ts';
import { describeUnread, type UnreadFormat } from './formats/unread.ts';

export interface PassedOver {
  path: string;
  /** Its format, if that is one that Flipbake knows and does not read. */
  unread?: UnreadFormat;
}

/** One note for each known format, and one for all the rest. */
export function notesOnPassedOver(files: readonly PassedOver[]): { file: string; text: string; isProblem: false }[] {
  return [...groupedBy(files, ({ unread }) => unread?.name).values()].map((group) => {
    const [{ unread }] = group;
    const [subject, leftOut] = group.length === 1 ? ['It is', 'it was'] : ['They are', 'they were'];
    const what = unread ? describeUnread(unread, group.length) : `not art, so ${leftOut} left out`;
    const file = listed(group.map(({ path }) => basename(path)));
    return { file, text: `${subject} ${what}.`, isProblem: false };
  });
}

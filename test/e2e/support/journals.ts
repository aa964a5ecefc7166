import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export const OFFER = 'Pick up where you left off?';

/** The text of all the journals that editors started on `folder` have written. */
export function journalsIn(folder: string): string {
  const unsaved = join(folder, '.config/unsaved');
  const names = existsSync(unsaved) ? readdirSync(unsaved, { recursive: true, encoding: 'utf8' }) : [];
  try {
    return names.flatMap((name) => (name.endsWith('.journal') ? readFileSync(join(unsaved, name), 'utf8') : [])).join();
  } catch {
    return journalsIn(folder); // one was renamed or removed meanwhile
  }
}

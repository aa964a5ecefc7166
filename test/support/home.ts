/** A user's home folder, with a private picture and a downloaded project. */
import { onTestFinished, vi } from 'vitest';
import { tempFolder } from './folders.ts';
import { fiveSprites, toPng } from './images.ts';
import { heroText } from './projects.ts';

export const SHEET = toPng(fiveSprites());
export const GIFT = 'Downloads/gift/p.flipbake';
export const PRIVATE = '../../Pictures/private.png';

export const linking = (link: string) => heroText().replace('"hero.png"', JSON.stringify(link));

/** It is this process's home, and its children's, until the test ends. */
export function homeWith(files: Record<string, Uint8Array | string> = {}): string {
  const home = tempFolder({ 'Pictures/private.png': SHEET, [GIFT]: linking(PRIVATE), ...files });
  for (const name of ['HOME', 'USERPROFILE']) vi.stubEnv(name, home);
  vi.stubEnv('FLIPBAKE_CONFIG', `${home}/.config`);
  onTestFinished(() => void vi.unstubAllEnvs());
  return home;
}

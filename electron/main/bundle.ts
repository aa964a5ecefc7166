import { join } from '../../shared/base/path.ts';

/** A path in `dist/`. This file runs bundled, as `dist/electron/main.cjs`. */
export const inBundle = (path: string) => join(__dirname, '..', path);

export const ICON = inBundle('electron/icon.png');

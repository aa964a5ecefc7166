import { proxy, wrap } from 'comlink';
import { host } from '../host/host.ts';
import type { PixelWork } from './pixels.worker.ts';
import { passUserErrors } from './user-errors.ts';

passUserErrors();

export const pixels = wrap<PixelWork>(new Worker(new URL('./pixels.worker.ts', import.meta.url), { type: 'module' }));

/** Lets the worker read art through the host. */
export const readArt = proxy((path: string) => host.readArt({ path }));

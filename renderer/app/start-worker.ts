import { proxy, wrap } from 'comlink';
import type { StartWorker } from '../core/worker/client.ts';
import type { PixelWork } from '../worker/pixel-work.ts';

/** Starts the worker's thread. Call `passUserErrors` first. */
export const startWorker: StartWorker = ({ disk, onProgress, onFault }) => {
  const worker = new Worker(new URL('../worker/pixels.worker.ts', import.meta.url), { type: 'module' });
  const remote = wrap<PixelWork>(worker);
  void remote.connect(proxy(disk.read), proxy(disk.find), proxy(disk.siblings), proxy(onProgress));
  worker.addEventListener('error', (event) => {
    event.preventDefault();
    onFault();
  });
  return { work: remote as PixelWork, terminate: () => worker.terminate() };
};

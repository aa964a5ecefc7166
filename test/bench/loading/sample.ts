/** The median ms of the later half of a process's calls. Reading the file is not timed. */
import { readFileSync } from 'node:fs';
import { loadSet } from '../../../shared/runtime/index.ts';
import { median } from '../support/measure.ts';

export default function sample({ path, frameCount, calls }) {
  const isJson = path.endsWith('.json');
  const content = isJson ? readFileSync(path, 'utf8') : new Uint8Array(readFileSync(path));
  const times = Array.from({ length: calls }, () => {
    const start = performance.now();
    const loaded = isJson ? JSON.parse(content) : loadSet(content);
    const time = performance.now() - start;
    if ((isJson ? Object.keys(loaded.frames).length : loaded.spriteCount) !== frameCount)
      throw new Error(`${path} lost frames.`);
    return time;
  });
  return median(times.slice(calls >> 1));
}

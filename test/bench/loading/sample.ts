/** The first call in a process, and the median of later ones, in ms. Reading the file is not timed. */
import { readFileSync } from 'node:fs';
import { loadSet } from '../../../shared/runtime/index.ts';
import { median } from '../support/measure.ts';

const LATER_CALLS = 60;

export default function sample({ path, frameCount }) {
  const isJson = path.endsWith('.json');
  const content = isJson ? readFileSync(path, 'utf8') : new Uint8Array(readFileSync(path));
  const [first, ...later] = Array.from({ length: 1 + LATER_CALLS }, () => {
    const start = performance.now();
    const loaded = isJson ? JSON.parse(content) : loadSet(content);
    const time = performance.now() - start;
    if ((isJson ? loaded.frames.length : loaded.spriteCount) !== frameCount) throw new Error(`${path} lost frames.`);
    return time;
  });
  return { first, warm: median(later.slice(LATER_CALLS / 2)) };
}

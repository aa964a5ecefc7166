/** The notation for a case that walks along the timeline of one animation, `walk`, in a blob of its own. */
import { blobOf } from '../unit/runtime/helpers.ts';
import { BlobFile, complete, cycle, marker, script } from './script.ts';

/** A row is a call, the place that it reaches, and then whatever differs from playing visibly in silence. */
export function timeline(name: string, walk, rows) {
  const items = rows.flatMap(([call, place, rest]) => [call, { ...place, completed: false, visible: true, ...rest }]);
  return script(name, new BlobFile(`timelines/${name}`, blobOf({ walk })), ...items);
}

export const COMPLETE = complete('walk');
export const mark = (frame: number, inCycle: number) => marker('walk', frame, inCycle);
export const end = (ofCycle: number) => cycle('walk', ofCycle);

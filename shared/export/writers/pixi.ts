/** A PixiJS spritesheet. It has one page, since an animation cannot name the frames of a linked sheet. */
import { quoted } from '../../base/wording.ts';
import { toMs } from '../../runtime/time/ticks.ts';
import { unroll } from '../flatten/unroll.ts';
import { jsonFile, reportLostData, type Writer } from './common/job.ts';
import { anchorOf, frameRecord, packSheet, pageRecord } from './common/sheet.ts';

export const planPixi: Writer = (job) => {
  const { flatSet, notices } = job;
  reportLostData(job);
  const runs = flatSet.sequences.map((sequence) => {
    const { steps, plays } = unroll(sequence, { mostPlays: 1 }, notices);
    // PixiJS keeps animations in a plain object, where this name would replace the prototype.
    let { name } = sequence;
    while (sequence.name === '__proto__' && flatSet.sequences.some((other) => other.name === name)) name += '_';
    if (name !== sequence.name) notices.add(`PixiJS cannot hold the name "__proto__", so it is ${quoted(name)}.`);
    // PixiJS caches the frames of all sheets together, so their names must be unique in the project.
    return { name, plays, steps: steps.map((step, index) => ({ ...step, key: `${sequence.stem}_${index}` })) };
  });

  function write() {
    const steps = runs.flatMap((run) => run.steps);
    const { pages, files, placeOf } = packSheet(job, steps, { onePage: true });
    const frames = steps.map(({ key, picture, ticks }) => [
      key,
      { ...frameRecord(placeOf(picture), flatSet), anchor: anchorOf(job), duration: toMs(ticks) },
    ]);
    const sheet = {
      frames: Object.fromEntries(frames),
      animations: Object.fromEntries(runs.map(({ name, steps }) => [name, steps.map(({ key }) => key)])),
      meta: {
        app: 'Flipbake',
        ...pageRecord(pages[0]),
        loops: runs.filter(({ plays }) => plays === Infinity).map(({ name }) => name),
      },
    };
    return [...files, jsonFile(flatSet.stem, `${flatSet.stem}.json`, sheet)];
  }
  return { canvases: 0, write };
};

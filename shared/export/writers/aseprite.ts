/** Writes the JSON that Aseprite exports for a whole sprite: one page, a list of untrimmed frames, tags and slices. */

import { isEqual } from '../../base/equality.ts';
import { quoted } from '../../base/wording.ts';
import { uniqueName } from '../../project/names.ts';
import { TICKS_PER_MS } from '../../runtime/time/ticks.ts';
import { fitToClock, LONGEST_FRAME } from '../flatten/clock.ts';
import type { Sequence } from '../flatten/flat-set.ts';
import { hidesEnd, type Playback, type Step, unroll } from '../flatten/unroll.ts';
import { type Job, jsonFile, reportLostData, type Writer } from './common/job.ts';
import { frameRecord, packSheet, pageRecord, picturesIn } from './common/sheet.ts';

const CLOCK = { unit: TICKS_PER_MS, shortest: 1 };
const MOST_REPEATS = 0xffff;

/**
 * A tag has a direction and a repeat count, which mean the same as an animation's. An animation with any other option
 * is unrolled.
 */
function tagOf(sequence: Sequence, { notices }: Job): Playback & { direction: string } {
  const { timeline, frames } = sequence;
  const { order, style, repeat, repeatFor, delay, gap } = timeline.options;
  const steps = frames.map((frame, index) => ({ ...frame, ticks: timeline.frameLength(index) }));
  const isPlain = style !== 'mirror' && repeatFor === undefined && delay === 0 && gap === 0 && !hidesEnd(timeline);
  const fits = steps.every(({ ticks }) => ticks >= CLOCK.unit && ticks <= LONGEST_FRAME * CLOCK.unit);
  if (!isPlain || !fits || (repeat > MOST_REPEATS && repeat < Infinity)) {
    return { ...unroll(sequence, { mostPlays: MOST_REPEATS, clock: CLOCK }, notices), direction: 'forward' };
  }
  if (!timeline.alternates) return { steps, plays: repeat, direction: order };
  // Older importers do not know pingpong_reverse.
  return { steps: order === 'reverse' ? steps.toReversed() : steps, plays: repeat, direction: 'pingpong' };
}

function slicesOf({ flatSet, notices }: Job, steps: Step[]) {
  const names = [...new Set(steps.flatMap(({ boxes }) => boxes.map(({ name }) => name)))];
  const whole = (value: number, subject: string) => {
    if (!Number.isInteger(value)) notices.addItem('Slices have whole pixels, so these were rounded', subject);
    return Math.round(value);
  };

  // Importers find a slice by its name, so a second box of one name needs another.
  const taken = new Set(names);
  const boxesNamed = ({ boxes }: Step, name: string) => boxes.filter((box) => box.name === name);
  const slices = names.flatMap((name) => {
    const count = steps.reduce((most, step) => Math.max(most, boxesNamed(step, name).length), 0);
    return Array.from({ length: count }, (_, index) => {
      const slice = index === 0 ? name : uniqueName(name, taken);
      if (index > 0) notices.addItem('Further boxes of one name became slices of their own', quoted(slice));
      taken.add(slice);
      return { name, index, slice };
    });
  });

  const boxes = slices.map(({ name, index, slice }) => {
    const bounds = steps.map((step) => {
      const box = boxesNamed(step, name)[index];
      // A key holds until the next, and one with no area hides the slice.
      if (!box) return { x: 0, y: 0, w: 0, h: 0 };
      if (Object.keys(box.values).length > 0) notices.addItem('The values of boxes were left out', quoted(name));
      const [x, y, w, h] = [box.x, box.y, box.width, box.height].map((value) => whole(value, quoted(name)));
      return { x, y, w: Math.max(w, 1), h: Math.max(h, 1) };
    });
    const keys = bounds.flatMap((it, frame) => (isEqual(it, bounds[frame - 1]) ? [] : { frame, bounds: it }));
    return { name: slice, color: '#0000ffff', keys };
  });
  const pivot = { x: whole(flatSet.pivot.x, 'the pivot'), y: whole(flatSet.pivot.y, 'the pivot') };
  const key = { frame: 0, bounds: { x: 0, y: 0, w: flatSet.width, h: flatSet.height }, pivot };
  return [{ name: uniqueName('pivot', taken), color: '#0000ffff', keys: [key] }, ...boxes];
}

/**
 * Markers are written as cel data of the form event:NAME, which is what the importer reads. A cel holds one marker, so
 * there are as many layers as the most markers on one frame.
 */
function layersOf({ notices }: Job, steps: Step[]) {
  for (const { name, payload } of steps.flatMap(({ markers }) => markers)) {
    if (payload !== undefined) notices.addItem('The payloads of markers were left out', quoted(name));
  }
  const count = steps.reduce((most, { markers }) => Math.max(most, markers.length), 1);
  return Array.from({ length: count }, (_, layer) => {
    const cels = steps.flatMap(({ markers }, frame) =>
      markers[layer] ? { frame, data: `event:${markers[layer].name}` } : [],
    );
    return { name: `Layer ${layer + 1}`, opacity: 255, blendMode: 'normal', ...(cels.length > 0 && { cels }) };
  });
}

export const planAseprite: Writer = (job) => {
  const { flatSet, notices } = job;
  reportLostData(job, ['markers', 'boxes']);
  let frameCount = 0;
  const tags = flatSet.sequences.map((sequence) => {
    const { steps: exact, plays, direction } = tagOf(sequence, job);
    const steps = fitToClock(sequence.name, exact, CLOCK, notices);
    const from = frameCount;
    frameCount += steps.length;
    const repeat = plays === Infinity ? undefined : String(plays);
    return { steps, record: { name: sequence.name, from, to: frameCount - 1, direction, color: '#000000ff', repeat } };
  });
  const steps = tags.flatMap((tag) => tag.steps);

  function write() {
    // Many importers read nothing of a frame but its rectangle.
    const { pages, files, placeOf } = packSheet(job, steps, { onePage: true, untrimmed: true });
    const frames = steps.map(({ picture, units }, index) => ({
      filename: `${flatSet.stem} ${index}.aseprite`,
      ...frameRecord(placeOf(picture), flatSet),
      duration: units,
    }));
    const meta = {
      // Some importers recognise the format by these two fields.
      app: 'https://www.aseprite.org/',
      version: '1.3',
      ...pageRecord(pages[0]),
      frameTags: tags.map(({ record }) => record),
      layers: layersOf(job, steps),
      slices: slicesOf(job, steps),
    };
    return [...files, jsonFile(flatSet.stem, `${flatSet.stem}.json`, { frames, meta })];
  }
  return { canvases: picturesIn(steps).length * (1 + flatSet.maps.length), write };
};

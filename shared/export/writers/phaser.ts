/** A Phaser multi-atlas, and the JSON that its animation manager loads. */

import { quoted } from '../../base/wording.ts';
import { NORMAL_MAP } from '../../image/map-pixels.ts';
import { toMs } from '../../runtime/time/ticks.ts';
import type { Sequence } from '../flatten/flat-set.ts';
import { hidesEnd, type Playback, stepsBetween, unroll } from '../flatten/unroll.ts';
import { type Job, jsonFile, reportLostData, type Writer } from './common/job.ts';
import { anchorOf, frameRecord, packSheet, pageRecord } from './common/sheet.ts';

/**
 * Uses Phaser's yoyo where it matches a ping-pong: each play goes out and back, and shows a turning frame once. A gap
 * is never written as `repeatDelay`, because Phaser adds the last frame's duration to that.
 */
function playbackOf(sequence: Sequence, { notices }: Job): Playback & { yoyo: boolean } {
  const { timeline } = sequence;
  const { delay, gap, alternates, options } = timeline;
  const { style, repeat, repeatFor } = options;
  const goesOutAndBack = alternates && style === 'pingpong' && (repeat === Infinity || repeat % 2 === 0);
  if (goesOutAndBack && gap === 0 && delay === 0 && repeatFor === undefined) {
    return { steps: stepsBetween(sequence, 0, timeline.cycleEnd(0)), plays: repeat / 2, yoyo: true };
  }
  return { ...unroll(sequence, { mostPlays: Infinity, delays: 'shown', hides: true }, notices), yoyo: false };
}

export const planPhaser: Writer = (job) => {
  const { flatSet } = job;
  const { stem } = flatSet;
  reportLostData(job);
  // Phaser keeps textures in a plain object, beside its own, such as __DEFAULT.
  const isReserved = stem in Object.prototype || stem.startsWith('__');
  const texture = isReserved ? `${stem}/atlas` : stem;
  if (isReserved) job.notices.add(`Phaser may use the key ${quoted(stem)} itself, so load it as ${quoted(texture)}.`);
  const runs = flatSet.sequences.map((sequence) => {
    const run = playbackOf(sequence, job);
    const steps = run.steps.map((step, index) => ({ ...step, filename: `${sequence.name}_${index}` }));
    return { ...run, sequence, steps };
  });

  // If any animation hides the sprite at its end, every animation must show it again at its start.
  const anyHides = flatSet.sequences.some(({ timeline }) => hidesEnd(timeline));
  // Phaser's animations are shared by all sets, so their keys name the set.
  const anims = runs.map(({ sequence, lead, steps, plays, yoyo }) => ({
    key: `${stem}/${sequence.name}`,
    type: 'frame',
    // Phaser uses each frame's duration instead of the frame rate, unless the game overrides the rate.
    frames: steps.map(({ filename, ticks }) => ({ key: texture, frame: filename, duration: toMs(ticks) })),
    frameRate: (1000 * steps.length) / toMs(steps.reduce((sum, { ticks }) => sum + ticks, 0)),
    repeat: plays === Infinity ? -1 : plays - 1,
    yoyo,
    delay: toMs(lead?.ticks ?? 0),
    showBeforeDelay: true,
    showOnStart: anyHides,
    hideOnComplete: hidesEnd(sequence.timeline),
  }));

  function write() {
    const steps = runs.flatMap((run) => run.steps);
    const { pages, files, placeOf } = packSheet(job, steps);
    const textures = pages.map((page, index) => ({
      ...pageRecord(page),
      normalMap: page.maps.get(NORMAL_MAP),
      scale: 1,
      frames: steps
        .filter(({ picture }) => placeOf(picture).page === index)
        .map(({ filename, picture }) => ({
          filename,
          ...frameRecord(placeOf(picture), flatSet),
          pivot: anchorOf(job),
        })),
    }));
    return [
      ...files,
      jsonFile(stem, `${stem}.json`, { textures, meta: { app: 'Flipbake' } }),
      jsonFile(stem, `${job.claimStem(stem, { suffix: '.anims' })}.json`, { anims }),
    ];
  }
  return { canvases: 0, write };
};

/** Sounds in the editor, over the real disk service, with a clock and a speaker that only take notes. */
import { rmSync, writeFileSync } from 'node:fs';
import { beforeEach, expect, test, vi } from 'vitest';
import { editAnimation } from '../../../renderer/core/document/animation-edits.ts';
import { paste } from '../../../renderer/core/document/clipboard.ts';
import { currentAnimation, editor, undo } from '../../../renderer/core/document/editor.ts';
import { toggleLoop } from '../../../renderer/core/playback/loop.ts';
import { playhead } from '../../../renderer/core/playback/playhead.ts';
import { setSpeed } from '../../../renderer/core/playback/transport.ts';
import { peakBetween } from '../../../renderer/core/sound/peaks.ts';
import { playSoundsWithPlayhead } from '../../../renderer/core/sound/sound-track.ts';
import { catchUpWithSounds, soundFaults } from '../../../renderer/core/sound/sounds.ts';
import { playSound, stopSounds, stopSoundsOnMute } from '../../../renderer/core/sound/speaker.ts';
import { setPreferences } from '../../../renderer/core/view/preferences.ts';
import { openPaths } from '../../../renderer/features/import/open-paths.ts';
import { save } from '../../../renderer/features/project/saving.ts';
import { updateJournal } from '../../../renderer/features/recovery/journal.ts';
import { copyFrames } from '../../../renderer/features/timeline/clipboard.ts';
import { placeSound } from '../../../renderer/features/timeline/sound-layout.ts';
import { StripLayout } from '../../../renderer/features/timeline/strip-layout.ts';
import { soundErrors } from '../../../shared/check/sounds.ts';
import { parseProject } from '../../../shared/project/file/parse.ts';
import { toTicks } from '../../../shared/runtime/time/ticks.ts';
import { wavFile } from '../../support/sounds.ts';
import { choose, folder, journals, onDisk, openHeroForEachTest, path } from './project-on-disk.ts';

let [now, nextFrame, heard] = [0, undefined, []];

vi.stubGlobal('requestAnimationFrame', (tick) => {
  nextFrame = tick;
});
vi.stubGlobal('cancelAnimationFrame', () => {
  nextFrame = undefined;
});
vi.stubGlobal(
  'OfflineAudioContext',
  class {
    decodeAudioData = async ({ byteLength }) => ({ duration: (byteLength - 44) / 16_000 });
  },
);
vi.stubGlobal(
  'AudioContext',
  class {
    resume() {}
  },
);
vi.stubGlobal(
  'AudioBufferSourceNode',
  class {
    constructor(_, { playbackRate }) {
      this.playbackRate = { value: playbackRate };
    }
    connect() {}
    start = (_, from) => heard.push(`${now}${from ? ` from ${1000 * from}` : ''} ×${this.playbackRate.value}`);
    stop = () => heard.push('stop');
  },
);

function playFor(ms: number, direction = 'forward', step = 20) {
  playhead.play(direction);
  for (now = 0; nextFrame && now <= ms; now += step) {
    const tick = nextFrame;
    nextFrame = undefined;
    tick(now);
  }
  now = 0;
  return heard.splice(0);
}

const setOptions = (options) => editAnimation('change', (animation) => void Object.assign(animation, options));

/** Puts a sound of 150 ms on a frame, and goes to the start. */
async function dropOn(frame: number) {
  writeFileSync(`${folder}/hit.wav`, wavFile(150));
  await openPaths([choose('hit.wav')], currentAnimation().frames[frame].id);
  playhead.goToStart();
  stopSounds();
  heard = [];
}

openHeroForEachTest();
playSoundsWithPlayhead();
stopSoundsOnMute();
playhead.followEditor();

// Three frames of 100 ms, for ever.
beforeEach(() => {
  editAnimation('retime', ({ frames }) => {
    frames.length = 3;
    for (const frame of frames) frame.duration = 100;
  });
  setSpeed(1);
  setPreferences({ muted: false });
});

test('a sound plays once in every cycle, at the speed of playback, and never backward', async () => {
  await dropOn(0);
  expect(playFor(640)).toEqual(['0 ×1', '300 ×1', '600 ×1']);
  expect(playFor(700, 'backward')).toEqual(['stop', 'stop', 'stop']);
  playhead.goToStart();
  setSpeed(2);
  expect(playFor(320)).toEqual(['0 ×2', '160 ×2', '300 ×2']);
});

test('a looped range plays it in every lap', async () => {
  await dropOn(0);
  toggleLoop();
  expect(playFor(640, 'forward', 35)).toEqual(['0 ×1', '315 ×1', '630 ×1']);
  toggleLoop();
});

test('a pause stops a sound, and playing on takes it up where it was', async () => {
  await dropOn(1);
  expect(playFor(160)).toEqual(['100 ×1']);
  playhead.pause();
  expect(playFor(40)).toEqual(['stop', '0 from 60 ×1']);
});

test('a long stall does not play the sounds that it missed', async () => {
  await dropOn(1);
  expect(playFor(3200, 'forward', 3200)).toEqual(['3200 from 100 ×1']);
});

test('it rings out after the end of the animation', async () => {
  setOptions({ repeat: 1 });
  await dropOn(2);
  expect(playFor(1000)).toEqual(['200 ×1']);
  expect(playhead.player.completed).toBe(true);
});

test('a step onto its frame plays it, from either side, unless sounds are muted', async () => {
  await dropOn(1);
  for (const by of [1, 1, -1]) playhead.step(by);
  playSound('hero.hit.wav');
  expect(heard.splice(0)).toEqual(['0 ×1', 'stop', '0 ×1', '0 ×1']);
  setPreferences({ muted: true });
  expect(playFor(700)).toEqual(['stop', 'stop']);
});

test('a file that is no sound changes nothing', async () => {
  writeFileSync(`${folder}/notes.mp3`, 'notes');
  const { project } = editor();
  await expect(openPaths([choose('notes.mp3')])).rejects.toThrow('notes.mp3 is not a WAV, OGG or MP3 sound');
  expect(editor().project).toBe(project);
});

test('a sound that goes missing is an error at its frame, until it is back', async () => {
  await dropOn(1);
  async function errors() {
    await catchUpWithSounds().then(catchUpWithSounds);
    return soundErrors(editor().project, soundFaults());
  }
  rmSync(`${folder}/hit.wav`);
  expect(await errors()).toMatchObject([
    {
      fault: `hit.wav is missing; locate it, or put it back in ${folder}.`,
      frameIds: [currentAnimation().frames[1].id],
    },
  ]);
  writeFileSync(`${folder}/hit.wav`, wavFile(50));
  expect(await errors()).toEqual([]);
});

test('a sound is journalled, pasted after an undo, and saved only while a marker plays it', async () => {
  const savedSounds = async () => save().then(() => parseProject(Buffer.from(onDisk()), path).sounds.length);
  await dropOn(0);
  await updateJournal();
  expect(onDisk((await journals())[0].file)).toContain('hit.wav');
  copyFrames();
  undo();
  paste();
  expect(await savedSounds()).toBe(1);
  editAnimation('remove', ({ frames }) => void frames[1].markers.pop());
  expect(await savedSounds()).toBe(0);
});

test('a waveform lies where the playhead is as it is heard', () => {
  const placed = (frame: number, ms: number) => {
    const layout = new StripLayout([100, 10, 100].map(toTicks), 1 / toTicks(1));
    return placeSound(layout, playhead.player.timeline, frame, ms).map((piece) => Object.values(piece).map(Math.round));
  };
  editAnimation('retime', ({ frames }) => void Object.assign(frames[1], { duration: 10 }));
  // The short frame's card is widened to 30 pixels.
  expect(placed(1, 150)).toEqual([
    [0, 10, 100, 130],
    [10, 110, 130, 230],
    [110, 150, 230, 270],
  ]);
  setOptions({ order: 'reverse' });
  expect(placed(2, 105)).toEqual([
    [0, 100, 230, 130],
    [100, 105, 130, 115],
  ]);
});

test('a click in either channel shows at any zoom', () => {
  const channels = [new Float32Array(48_000), new Float32Array(48_000)];
  [channels[0][4800], channels[1][24_000]] = [0.125, -0.5];
  const sound = { numberOfChannels: 2, length: 48_000, sampleRate: 48_000, getChannelData: (at) => channels[at] };
  const peaks = [
    [0, 400],
    [400, 2000],
    [499.99, 500.01],
    [501, 502],
  ].map((span) => peakBetween(sound, ...span));
  expect(peaks).toEqual([0.25, 1, 1, 0]);
});

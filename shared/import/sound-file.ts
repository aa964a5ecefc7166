/**
 * Recognises WAV, OGG and MP3 files by their structure. A project can link any file, and a bake copies its sounds, so
 * a name or a few first bytes must not be enough.
 */

import { viewOf } from '../base/bytes.ts';
import { UserError } from '../base/errors.ts';
import { basename } from '../base/path.ts';
import { MAX_SOUND_BYTES, MAX_SOUND_MINUTES } from '../project/limits.ts';
import { isSoundPath, type SoundFormat } from '../project/sounds.ts';

const textAt = (bytes: Uint8Array, at: number, length: number) =>
  String.fromCharCode(...bytes.subarray(at, at + length));

/** The encodings that audio editors offer for a WAV file and that browsers do not play, by their format tags. */
const UNPLAYABLE_WAVS: Record<number, string> = { 2: 'Microsoft ADPCM', 17: 'IMA ADPCM', 49: 'GSM' };

/** Each of these gives a file's length in seconds, or undefined if it is not of that format. */
function measureWav(bytes: Uint8Array, name: string): number | undefined {
  if (!['RIFF', 'RF64'].includes(textAt(bytes, 0, 4)) || textAt(bytes, 8, 4) !== 'WAVE') return undefined;
  const view = viewOf(bytes);
  let bytesPerSecond = 0;
  for (let at = 12; at + 8 <= bytes.length; ) {
    const [tag, size, body] = [textAt(bytes, at, 4), view.getUint32(at + 4, true), at + 8];
    if (tag === 'fmt ' && body + 12 <= bytes.length) {
      const encoding = UNPLAYABLE_WAVS[view.getUint16(body, true)];
      if (encoding) {
        throw new UserError(
          `${name} is compressed as ${encoding}, which browsers do not play; export it as 16-bit PCM, or as OGG.`,
        );
      }
      bytesPerSecond = view.getUint32(body + 8, true);
    }
    // A program that wrote to a pipe could not go back to fill in the size.
    if (tag === 'data') return bytesPerSecond ? Math.min(size, bytes.length - body) / bytesPerSecond : undefined;
    at = body + size + (size % 2);
  }
  return undefined;
}

const OGG_HEADER_BYTES = 27;

function measureOgg(bytes: Uint8Array): number | undefined {
  const view = viewOf(bytes);
  let [rate, samples] = [0, 0];
  for (let at = 0; at + OGG_HEADER_BYTES <= bytes.length && textAt(bytes, at, 5) === 'OggS\0'; ) {
    const body = at + OGG_HEADER_BYTES + bytes[at + OGG_HEADER_BYTES - 1];
    const end = bytes.subarray(at + OGG_HEADER_BYTES, body).reduce((sum, size) => sum + size, body);
    if (at === 0 && body + 30 <= bytes.length) {
      if (textAt(bytes, body, 7) === '\x01vorbis') rate = view.getUint32(body + 12, true);
      if (textAt(bytes, body, 8) === 'OpusHead') rate = 48_000;
      if (textAt(bytes, body, 5) === '\x7fFLAC') rate = (view.getUint32(body + 26) >>> 4) & 0xf_ffff;
    }
    samples = Math.max(samples, Number(view.getBigInt64(at + 6, true)));
    at = end;
  }
  return rate ? samples / rate : undefined;
}

const MPEG_1_KILOBITS = [0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320];
const MPEG_2_KILOBITS = [0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160];
const MPEG_1_RATES = [44_100, 48_000, 32_000];
/** By a header's two bits of version: MPEG 2.5, none, MPEG 2 and MPEG 1. */
const RATE_FACTORS = [1 / 4, 0, 1 / 2, 1];

/** The Layer III frame that starts at `at`, if one does. */
function mp3FrameAt(bytes: Uint8Array, at: number) {
  if (at + 4 > bytes.length || bytes[at] !== 0xff || (bytes[at + 1] & 0xe6) !== 0xe2) return undefined;
  const factor = RATE_FACTORS[(bytes[at + 1] >> 3) & 3];
  const kilobits = (factor === 1 ? MPEG_1_KILOBITS : MPEG_2_KILOBITS)[bytes[at + 2] >> 4];
  const rate = MPEG_1_RATES[(bytes[at + 2] >> 2) & 3] * factor;
  if (!kilobits || !rate) return undefined;
  const samples = factor === 1 ? 1152 : 576;
  return { size: Math.floor((samples * kilobits * 125) / rate) + ((bytes[at + 2] >> 1) & 1), seconds: samples / rate };
}

/** One header can occur in any file by chance. */
const LEAST_MP3_FRAMES = 3;
/** Taggers misstate a tag's size, so the first frame is looked for this far beyond one. */
const MP3_SEARCH_BYTES = 4096;

function measureMp3(bytes: Uint8Array): number | undefined {
  let start = 0;
  while (textAt(bytes, start, 3) === 'ID3')
    start += 10 + bytes.subarray(start + 6, start + 10).reduce((size, byte) => size * 128 + (byte & 0x7f), 0);
  const slack = start > 0 ? MP3_SEARCH_BYTES : 0;
  while (bytes[start] === 0) start++;
  for (let first = start; first <= start + slack; first++) {
    let [at, count, seconds] = [first, 0, 0];
    for (let frame = mp3FrameAt(bytes, at); frame; frame = mp3FrameAt(bytes, at)) {
      [at, count, seconds] = [at + frame.size, count + 1, seconds + frame.seconds];
    }
    if (count >= LEAST_MP3_FRAMES || (count > 1 && at === bytes.length)) return seconds;
  }
  return undefined;
}

const MEASURES = [
  ['wav', measureWav],
  ['ogg', measureOgg],
  ['mp3', measureMp3],
] as const;

/** The format that a file really has. Throws a `UserError` unless it is a sound, is named as one, and is within limits. */
export function checkSound(bytes: Uint8Array, path: string): SoundFormat {
  const name = basename(path);
  for (const [format, measure] of isSoundPath(path) ? MEASURES : []) {
    const seconds = measure(bytes, name);
    if (seconds === undefined) continue;
    if (bytes.length > MAX_SOUND_BYTES || seconds > 60 * MAX_SOUND_MINUTES) {
      const limit =
        bytes.length > MAX_SOUND_BYTES ? `${MAX_SOUND_BYTES / 2 ** 20} MiB` : `${MAX_SOUND_MINUTES} minutes`;
      throw new UserError(`${name} is over ${limit}, which is too much for a marker's sound; shorten it.`);
    }
    return format;
  }
  throw new UserError(`${name} is not a WAV, OGG or MP3 sound; export it as one of those.`);
}

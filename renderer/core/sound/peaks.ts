/** The outline of a sound, for drawing it at any zoom. */

/** A long stretch is measured from blocks of this many samples. */
const BLOCK = 128;

type Sound = Pick<AudioBuffer, 'getChannelData' | 'numberOfChannels' | 'length' | 'sampleRate'>;

function loudest(values: Float32Array, from: number, to: number): number {
  let peak = 0;
  for (let at = from; at < Math.min(to, values.length); at++) peak = Math.max(peak, Math.abs(values[at]));
  return peak;
}

function measure(sound: Sound) {
  const channels = Array.from({ length: sound.numberOfChannels }, (_, index) => sound.getChannelData(index));
  const peakOf = (from: number, to: number) => Math.max(...channels.map((channel) => loudest(channel, from, to)));
  const blocks = Float32Array.from({ length: Math.ceil(sound.length / BLOCK) }, (_, block) =>
    peakOf(block * BLOCK, (block + 1) * BLOCK),
  );
  return { peakOf, blocks, highest: loudest(blocks, 0, blocks.length) || 1 };
}

const measured = new WeakMap<Sound, ReturnType<typeof measure>>();

/** The loudest sample between two times, from 0 to 1, where 1 is the loudest of the whole sound. */
export function peakBetween(sound: Sound, fromMs: number, toMs: number): number {
  const known = measured.get(sound) ?? measure(sound);
  measured.set(sound, known);
  const from = Math.max(0, Math.floor((fromMs * sound.sampleRate) / 1000));
  const to = Math.ceil((toMs * sound.sampleRate) / 1000);
  const isLong = to - from > 8 * BLOCK;
  const peak = isLong ? loudest(known.blocks, Math.floor(from / BLOCK), Math.ceil(to / BLOCK)) : known.peakOf(from, to);
  return peak / known.highest;
}

/** Sound files that tests make for themselves. */

const u32 = (value: number) => Buffer.from(new Uint32Array([value]).buffer);

export const chunk = (tag: string, body: Buffer) =>
  Buffer.concat([Buffer.from(tag), u32(body.length), body, Buffer.alloc(body.length % 2)]);

/** A 16-bit mono tone that fades out. `before` are chunks that come ahead of the format's. */
export function wavFile(ms: number, { hertz = 440, rate = 8000, before = [] as Buffer[] } = {}): Buffer {
  const length = (ms * rate) / 1000;
  const sample = (at: number) => 30_000 * (1 - at / length) * Math.sin((2 * Math.PI * hertz * at) / rate);
  const data = Buffer.from(Int16Array.from({ length }, (_, at) => sample(at)).buffer);
  const format = Buffer.concat([u32(0x1_0001), u32(rate), u32(2 * rate), u32(0x10_0002)]);
  return chunk('RIFF', Buffer.concat([Buffer.from('WAVE'), ...before, chunk('fmt ', format), chunk('data', data)]));
}

/** Silent frames of 128 kbit/s at 44.1 kHz. */
export function mp3File(frames: number): Buffer {
  const frame = Buffer.concat([Buffer.from([0xff, 0xfb, 0x90, 0xc0]), Buffer.alloc(413)]);
  return Buffer.concat(Array(frames).fill(frame));
}

export const id3Tag = (size: number) =>
  Buffer.concat([Buffer.from([0x49, 0x44, 0x33, 4, 0, 0, 0, 0, size >> 7, size & 127]), Buffer.alloc(size, 'x')]);

/** Only the first page of a Vorbis stream at 8 kHz, which claims so many samples. It cannot be played. */
export function oggStart(samples = 800, codec = '\x01vorbis'): Buffer {
  const packet = Buffer.concat([Buffer.from(codec), Buffer.alloc(5), u32(8000), Buffer.alloc(14)]);
  return Buffer.concat([Buffer.from('OggS\0\x02'), u32(samples), Buffer.alloc(16), Buffer.from([1, 30]), packet]);
}

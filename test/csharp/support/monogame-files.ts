/** Baked folders for MonoGame to load: sound ones, and others that have been tampered with. */
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { crc32, deflateSync } from 'node:zlib';
import { expect } from 'vitest';
import { addSoundMarker } from '../../../shared/project/edits/sounds.ts';
import { serializeProject } from '../../../shared/project/file/serialize.ts';
import { flipbake } from '../../support/cli.ts';
import { tempFolder } from '../../support/folders.ts';
import { fromPng, noise, pixelAt, toPng } from '../../support/images.ts';
import { bySize, sheetProject } from '../../support/projects.ts';
import { chunk, mp3File, wavFile } from '../../support/sounds.ts';

/** Bakes one 16 × 16 frame of noise in so many colours, with clear and soft pixels. Returns the baked folder. */
export function bakeSpeck({
  name = 'speck',
  colors = 3,
  seed = 1,
  premultiply = false,
  webp = false,
  sounds = {},
} = {}): string {
  const [art, palette] = [noise(16, 16, seed), noise(colors, 1)];
  for (let at = 0; at < 256; at++) {
    const index = art.data[4 * at] % colors;
    art.data.set([...pixelAt(palette, index, 0).slice(0, 3), [0, 120][index] ?? 255], 4 * at);
  }
  const folder = tempFolder({ 'art.png': toPng(art), ...sounds });
  const project = structuredClone(sheetProject(art, bySize(16, 16), join(folder, 'art.png')));
  project.sets[0].name = name;
  Object.assign(project.sets[0].bake, { premultiply, webp });
  for (const file in sounds) addSoundMarker(project, project.animations[0].frames[0], join(folder, file));
  const path = join(folder, 'speck.flipbake');
  writeFileSync(path, serializeProject(project, path));
  expect(flipbake(folder, 'bake', path)).toMatchObject({ status: 0 });
  return join(folder, 'baked');
}

/** Replaces the file of a folder whose name ends so. If `change` returns nothing, the file is deleted. */
export function rewrite(folder: string, ending: string, change: (bytes: Buffer) => Uint8Array | undefined): void {
  const path = join(
    folder,
    readdirSync(folder).find((name) => name.endsWith(ending)),
  );
  const bytes = change(readFileSync(path));
  if (bytes) writeFileSync(path, bytes);
  else rmSync(path);
}

const bigEndian = (...values: number[]) => Buffer.from(Uint32Array.from(values).buffer).swap32();

function pngChunk(type: string, ...parts: Uint8Array[]): Buffer {
  const body = Buffer.concat([Buffer.from(type), ...parts]);
  return Buffer.concat([bigEndian(body.length - 4), body, bigEndian(crc32(body))]);
}

/** The same pixels with a palette, so many bits to each, and a tRNS chunk that stops at the last soft colour. */
export function toIndexed(png: Buffer, bits: number): Buffer {
  const { width, height, data } = fromPng(png);
  const pixels = Array.from(new Uint32Array(data.buffer), (it) => (it >>> 24 ? it : 0));
  const palette = [...new Set(pixels)].sort((a, b) => a - b);
  expect(palette.length).toBeLessThanOrEqual(2 ** bits);
  const stride = 1 + Math.ceil((width * bits) / 8);
  const rows = new Uint8Array(stride * height);
  for (const [at, pixel] of pixels.entries()) {
    const bit = (at % width) * bits;
    rows[Math.floor(at / width) * stride + 1 + (bit >> 3)] |= palette.indexOf(pixel) << (8 - bits - (bit % 8));
  }
  return Buffer.concat([
    png.subarray(0, 8),
    pngChunk('IHDR', bigEndian(width, height), Uint8Array.of(bits, 3, 0, 0, 0)),
    pngChunk('PLTE', Uint8Array.from(palette.flatMap((it) => [it, it >> 8, it >> 16]))),
    pngChunk('tRNS', Uint8Array.from(palette.map((it) => it >>> 24).filter((alpha) => alpha < 255))),
    pngChunk('IDAT', deflateSync(rows)),
    pngChunk('IEND'),
  ]);
}

/** 100 ms at half of full scale, with the extensible header. */
function extensibleWav({ bytes, channels = 1, rate = 8000, isFloat = false }): Buffer {
  const format = Buffer.alloc(40);
  const [block, bits] = [bytes * channels, 8 * bytes];
  for (const [at, value] of [0xfffe, channels, 0, 0, 0, 0, block, bits, 22, bits, 0, 0, isFloat ? 3 : 1].entries())
    format.writeUInt16LE(value, 2 * at);
  format.writeUInt32LE(rate, 4);
  format.writeUInt32LE(rate * block, 8);
  const sample = Buffer.alloc(bytes);
  sample[bytes - 1] = isFloat ? 0x3f : bytes === 1 ? 0xc0 : 0x40;
  const data = Buffer.alloc((rate * block) / 10, sample);
  return chunk('RIFF', Buffer.concat([Buffer.from('WAVE'), chunk('fmt ', format), chunk('data', data)]));
}

export const SOUNDS = {
  'tagged.wav': wavFile(100, { before: [chunk('LIST', Buffer.from('odd'))] }),
  'byte.wav': extensibleWav({ bytes: 1 }),
  'studio.wav': extensibleWav({ bytes: 3, channels: 2, rate: 96_000 }),
  'surround.wav': extensibleWav({ bytes: 4, channels: 6 }),
  'float.wav': extensibleWav({ bytes: 4, isFloat: true }),
  // 100 ms of 440 Hz at half of full scale, encoded by oggenc.
  'tone.ogg': readFileSync(new URL('tone.ogg', import.meta.url)),
  'silence.mp3': mp3File(10),
};

import { expect, test } from 'vitest';
import { checkSound } from '../../../shared/import/sound-file.ts';
import { chunk, id3Tag, mp3File, oggStart, wavFile } from '../../support/sounds.ts';

const join = (...pieces) => Buffer.concat(pieces.map((piece) => Buffer.from(piece)));
const KEY = '-----BEGIN OPENSSH PRIVATE KEY-----\n'.repeat(40);

test.each([
  ['a plain WAV', 'hit.wav', wavFile(100), 'wav'],
  ['a name in capitals', 'HIT.WAV', wavFile(100), 'wav'],
  ['a chunk of odd size first', 'hit.wav', wavFile(100, { before: [chunk('JUNK', Buffer.alloc(27))] }), 'wav'],
  ['a WAV whose sizes were never filled in', 'hit.wav', wavFile(100).fill(255, 4, 8).fill(255, 40, 44), 'wav'],
  ['Vorbis', 'hit.ogg', oggStart(), 'ogg'],
  ['a bare MP3', 'hit.mp3', mp3File(5), 'mp3'],
  ['tags at both ends', 'hit.mp3', join(id3Tag(9000), id3Tag(20), mp3File(5), 'TAG'.padEnd(128)), 'mp3'],
  ['a tag that misstates its size', 'hit.mp3', join(id3Tag(20), 'left over', mp3File(5)), 'mp3'],
  ['an MP3 that was renamed', 'hit.wav', mp3File(5), 'mp3'],
])('%s is a sound', (_, name, bytes, format) => {
  expect(checkSound(bytes, `/game/${name}`)).toBe(format);
});

test.each([
  ['nothing', 'hit.wav', ''],
  ['a key', 'hit.wav', KEY],
  ['UTF-16 text, whose mark looks like a frame', 'hit.mp3', Buffer.from(`\ufeff${KEY}`, 'utf16le')],
  ['text that starts like a tag', 'hit.mp3', `ID3 ${KEY}`],
  ['one frame header', 'hit.mp3', join(mp3File(1), KEY)],
  ['an archive that holds an MP3', 'hit.mp3', join('hit.mp3'.padEnd(512, '\0'), mp3File(5), KEY)],
  ['a WebP picture', 'hit.wav', chunk('RIFF', join('WEBP', KEY))],
  ['a WAV with no samples', 'hit.wav', wavFile(100).subarray(0, 36)],
  ['a video', 'hit.ogg', oggStart(800, '\x7ftheora')],
  ['a sound under another kind of name', 'hit.js', wavFile(100)],
])('%s is refused', (_, name, bytes) => {
  expect(() => checkSound(Buffer.from(bytes), name)).toThrow(`${name} is not a WAV, OGG or MP3 sound`);
});

test.each([
  [2, 'Microsoft ADPCM'],
  [17, 'IMA ADPCM'],
])('a WAV of format %i, which a game would not play, is refused as %s', (format, encoding) => {
  const bytes = wavFile(100).fill(format, 20, 21);
  expect(() => checkSound(bytes, '/game/hit.wav')).toThrow(
    `hit.wav is compressed as ${encoding}, which browsers do not play`,
  );
});

test('a sound may last five minutes', () => {
  expect(checkSound(oggStart(300 * 8000), 'hit.ogg')).toBe('ogg');
  for (const bytes of [oggStart(301 * 8000), wavFile(301_000, { rate: 1000 }), mp3File(11_500)])
    expect(() => checkSound(bytes, 'hit.ogg')).toThrow('hit.ogg is over 5 minutes');
  expect(() => checkSound(join(wavFile(1), Buffer.alloc(2 ** 26)), 'hit.wav')).toThrow('hit.wav is over 64 MiB');
});

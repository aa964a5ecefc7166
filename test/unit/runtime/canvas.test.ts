import { afterEach, describe, expect, it, vi } from 'vitest';
import { drawPlayer, fetchSet, runLoop } from '../../../shared/runtime/adapters/canvas/index.ts';
import { crc32 } from '../../../shared/runtime/blob/crc32.ts';
import { Player } from '../../../shared/runtime/index.ts';
import { blobOf, codeOf, setOf } from './helpers.ts';
import { richBlob } from './rich-set.ts';

afterEach(() => vi.unstubAllGlobals());

function fakeContext() {
  const calls = [];
  const methods = ['save', 'translate', 'scale', 'drawImage', 'restore', 'clearRect'];
  const spy = (name) => [name, (...args) => calls.push([name, ...args].join(' '))];
  return { calls, ...Object.fromEntries(methods.map(spy)) };
}

describe('drawPlayer', () => {
  const sprites = { a: { size: [32, 32], pivot: [16, 32], trim: [10, 4, 8, 28], at: [1, 2], page: 1 } };

  function draw(walk, flips) {
    const context = fakeContext();
    const player = new Player(setOf({ walk: { frames: [{ poses: [{ sprite: 'a' }] }], ...walk } }, { sprites }));
    drawPlayer(context, Object.assign(player, flips), ['first', 'second'], 100, 200, 2);
    return context.calls;
  }

  it.each([
    [{}, 'translate 88 144', 'scale 2 2'],
    [{ flipX: true }, 'translate 112 144', 'scale -2 2'],
    [{ flipY: true }, 'translate 88 256', 'scale 2 -2'],
  ])('puts the pivot on the point given, with the flips %o', (flips, ...transform) => {
    expect(draw({}, flips)).toEqual(['save', ...transform, 'drawImage second 1 2 8 28 0 0 8 28', 'restore']);
  });

  it('draws nothing for a hidden or an empty frame', () => {
    expect([draw({ delay: 5, fill: 'none' }), draw({ frames: [{}] })]).toEqual([[], []]);
  });

  it('refuses to draw from a page that it was not given', () => {
    const player = new Player(setOf({ walk: { frames: [{ poses: [{ sprite: 'a' }] }] } }, { sprites }));
    expect(codeOf(() => drawPlayer(fakeContext(), player, []))).toBe('bad-argument');
  });
});

describe('fetchSet', () => {
  const PAGES = [
    { file: 'hero.png', width: 128, height: 64, checksum: crc32(Buffer.from('one')) },
    { file: 'hero-2.png', width: 64, height: 64, checksum: crc32(Buffer.from('two')) },
  ];

  /** Stands in for the network and the image decoder. An `Error` is a failed connection; `name?` is past the cache. */
  function serve(changes) {
    const files = { 'hero.flipbin': richBlob({ pages: PAGES }), 'hero.png': 'one', 'hero-2.png': 'two', ...changes };
    vi.spyOn(console, 'warn')
      .mockReset()
      .mockImplementation(() => {});
    vi.stubGlobal('document', { baseURI: 'https://game.test/play/' });
    vi.stubGlobal('fetch', async (url) => {
      const body = files[String(url).replace('https://game.test/play/baked/', '').replace(/\?.*/, '?')];
      if (body instanceof Error) throw body;
      return new Response(body, { status: body ? 200 : 404 });
    });
    vi.stubGlobal('createImageBitmap', async (blob) => {
      if (blob.size > 3) throw new DOMException('The image could not be decoded.');
      const text = await blob.text();
      return { text, width: text === 'one' ? 128 : 64, height: 64, close() {} };
    });
  }

  it('fetches the pages from beside the blob', async () => {
    serve();
    const { set, pages } = await fetchSet('baked/hero.flipbin');
    expect([set.name, ...pages.map(({ text }) => text)]).toEqual(['hero', 'one', 'two']);
  });

  it('warns of a changed page if the blob has no fingerprint to judge it by', async () => {
    const checksum = crc32(Buffer.from('two'));
    const pages = ['hero-2.png', 'other.png'].map((file) => ({ file, width: 64, height: 64, checksum }));
    serve({ 'hero.flipbin': blobOf({ walk: { durations: [1] } }, { layout: { pages } }), 'other.png': 'six' });
    await fetchSet('baked/hero.flipbin');
    expect(vi.mocked(console.warn).mock.calls).toEqual([[expect.stringContaining('baked/other.png has changed')]]);
  });

  it('fetches a stale blob again, though the new bake has fewer pages', async () => {
    const pages = [{ ...PAGES[1], file: 'hero.png' }];
    const fresh = blobOf({ walk: { durations: [1] } }, { layout: { pages } });
    serve({ 'hero.flipbin?': fresh, 'hero.png': 'two', 'hero.png?': 'two', 'hero-2.png': undefined });
    expect((await fetchSet('baked/hero.flipbin')).pages).toMatchObject([{ text: 'two' }]);
  });

  it.each([
    ['a missing blob', { 'hero.flipbin': undefined }, 'load-failed', /hero\.flipbin.*404/],
    ['a missing page', { 'hero-2.png': undefined }, 'load-failed', /hero-2\.png.*404/],
    [
      'a lost connection',
      { 'hero.png': new TypeError('Failed to fetch') },
      'load-failed',
      /hero\.png.*Failed to fetch/,
    ],
    ['a page that is no image', { 'hero.png': '<html>' }, 'load-failed', /hero\.png.*decoded/],
    ['a page of another size', { 'hero.png': 'two' }, 'load-failed', /hero\.png.*another bake/],
    [
      'the wrong page if a second try gives no blob',
      { 'hero.png': 'two', 'hero.flipbin?': '<html>' },
      'load-failed',
      /another bake/,
    ],
    ['a file that is no blob', { 'hero.flipbin': '<html>' }, 'not-a-blob', /not a Flipbake blob/],
  ])('reports %s', async (_, changes, code, message) => {
    serve(changes);
    await expect(fetchSet('baked/hero.flipbin')).rejects.toMatchObject({
      code,
      message: expect.stringMatching(message),
    });
  });
});

describe('runLoop', () => {
  it('clears the canvas and passes the time between frames until it is stopped', () => {
    const pending = new Map();
    let requests = 0;
    vi.stubGlobal('requestAnimationFrame', (callback) => pending.set(++requests, callback) && requests);
    vi.stubGlobal('cancelAnimationFrame', (request) => pending.delete(request));
    const context = fakeContext();
    const stop = runLoop({ width: 4, height: 3, getContext: () => context }, (given, ms) => {
      given.calls.push(`frame ${ms} ${given.imageSmoothingEnabled}`);
      if (ms > 0) stop();
    });
    for (const now of [1000, 1016, 1032]) {
      for (const [request, callback] of [...pending]) if (pending.delete(request)) callback(now);
    }
    expect(context.calls).toEqual(['clearRect 0 0 4 3', 'frame 0 false', 'clearRect 0 0 4 3', 'frame 16 false']);
  });

  it('refuses a canvas that has another kind of context', () => {
    expect(codeOf(() => runLoop({ getContext: () => null }, () => {}))).toBe('bad-argument');
  });
});

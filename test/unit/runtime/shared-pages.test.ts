import { afterEach, expect, it, vi } from 'vitest';
import { fetchSet, freeSet } from '../../../shared/runtime/adapters/canvas/index.ts';
import { hotSetLoader } from '../../../shared/runtime/adapters/vite/client.ts';
import { crc32 } from '../../../shared/runtime/blob/crc32.ts';
import { blobOf } from './helpers.ts';

const images = [];

// Sets share images across tests as they do across a game, until the images are closed.
afterEach(() => {
  for (const image of images.splice(0)) image.close();
  vi.unstubAllGlobals();
});

/** A page whose file holds `text`. */
const page = (file, text, maps = {}) => {
  const checksum = crc32(Buffer.from(text));
  return { file, width: 8, height: 8, checksum, fingerprint: `${checksum}`, maps };
};
const blobOn = (pages, layout = {}) => blobOf({ walk: { durations: [1] } }, { layout: { pages, ...layout } });
const TOWN = page('town.png', 'town', {
  normal: page('town.normal.png', 'bumps'),
  glow: page('town.glow.png', 'glow'),
});

/** Stands in for the network and the image decoder, and returns the list of images requested. */
function serve(files) {
  const requests = [];
  vi.stubGlobal('document', { baseURI: 'https://game.test/', querySelectorAll: () => [] });
  vi.stubGlobal('fetch', async ({ pathname }) => {
    const path = pathname.slice(1);
    if (path.endsWith('.png')) requests.push(path);
    return new Response(files[path], { status: files[path] ? 200 : 404 });
  });
  vi.stubGlobal('createImageBitmap', async (blob, { premultiplyAlpha }) => {
    const image = { text: await blob.text(), premultiplyAlpha, width: 8, height: 8 };
    images.push(Object.assign(image, { close: () => Object.assign(image, { width: 0 }) }));
    return image;
  });
  return requests;
}

const openImages = () => images.filter(({ width }) => width > 0).map(({ text }) => text);

it('fetches a page once for sets that load together or later, from any folder, and closes it with the last', async () => {
  const blob = blobOn([TOWN]);
  const requests = serve({ a: blob, b: blob, 'far/c': blob, 'town.png': 'town' });
  const sets = [...(await Promise.all([fetchSet('a'), fetchSet('b')])), await fetchSet('far/c')];
  expect(requests).toEqual(['town.png']);
  for (const set of [sets[0], sets[0], sets[1]]) freeSet(set);
  expect(openImages()).toEqual(['town']);
  freeSet(sets[2]);
  expect(openImages()).toEqual([]);
  expect((await fetchSet('a')).pages[0].width).toBe(8);
});

it('keeps apart two pages of one name, and one page with two kinds of alpha', async () => {
  serve({
    a: blobOn([TOWN]),
    b: blobOn([TOWN], { premultiplied: true }),
    'far/c': blobOn([page('town.png', 'city')]),
    'town.png': 'town',
    'far/town.png': 'city',
  });
  const sets = await Promise.all(['a', 'b', 'far/c'].map((it) => fetchSet(it)));
  expect(sets.map(({ pages: [it] }) => `${it.text} ${it.premultiplyAlpha}`)).toEqual([
    'town premultiply',
    'town none',
    'city premultiply',
  ]);
});

it('lets go of what a failed load held, and loads it when the missing page is there', async () => {
  const files = { a: blobOn([TOWN]), b: blobOn([TOWN, page('b.png', 'own'), page('gone.png', 'gone')]) };
  serve(Object.assign(files, { 'town.png': 'town', 'b.png': 'own' }));
  const kept = await fetchSet('a');
  await expect(fetchSet('b')).rejects.toThrow(/gone\.png.*404/);
  expect(openImages()).toEqual(['town']);
  freeSet(kept);
  expect(openImages()).toEqual([]);
  files['gone.png'] = 'gone';
  expect((await fetchSet('b')).pages.map(({ text }) => text)).toEqual(['town', 'own', 'gone']);
});

it('fails only the sets whose own folder lacks a page, and does not ask once for each', async () => {
  const blob = blobOn([TOWN]);
  const requests = serve({ a: blob, 'far/a': blob, 'far/town.png': 'town' });
  const outcomes = await Promise.allSettled([...Array(10).fill('a'), 'far/a'].map((it) => fetchSet(it)));
  expect(outcomes.map(({ reason }) => reason?.code)).toEqual([...Array(10).fill('load-failed'), undefined]);
  expect(requests).toEqual(['town.png', 'town.png', 'far/town.png']);
});

it('fetches only the maps that are asked for, and never premultiplies them', async () => {
  const requests = serve({ a: blobOn([TOWN]), 'town.png': 'town', 'town.normal.png': 'bumps' });
  expect((await fetchSet('a')).maps).toEqual([{}]);
  const { maps } = await fetchSet('a', { maps: ['normal', 'constructor'] });
  expect(maps).toEqual([{ normal: expect.objectContaining({ text: 'bumps', premultiplyAlpha: 'none' }) }]);
  expect(requests).toEqual(['town.png', 'town.normal.png']);
  await expect(fetchSet('a', { maps: ['glow'] })).rejects.toThrow(/town\.glow\.png.*404/);
});

it('follows a hot update with one fetch of each image that changed, and closes the old one', async () => {
  const repainted = page('town.png', 'repainted', TOWN.maps);
  const requests = serve({
    ...Object.fromEntries(['1/a', '1/b'].map((it) => [it, blobOn([TOWN])])),
    ...Object.fromEntries(['2/a', '2/b'].map((it) => [it, blobOn([repainted])])),
    '1/town.png': 'town',
    '1/town.normal.png': 'bumps',
    '2/town.png': 'repainted',
  });
  vi.stubGlobal('reportError', console.error);
  const channel = { on: vi.fn(), send() {} };
  const load = hotSetLoader(new Map(Object.entries({ a: '1/a', b: '1/b' })), 'game', channel);
  const [a, b] = [await load('a', { maps: ['normal'] }), await load('b')];
  channel.on.mock.calls[0][1]({ project: 'game', sets: ['a', 'b'].map((id) => ({ id, name: id, url: `2/${id}` })) });
  await vi.waitFor(() => expect(b.pages[0].text).toBe('repainted'));
  expect(a.pages[0]).toBe(b.pages[0]);
  expect(a.maps[0].normal.text).toBe('bumps');
  expect(requests).toEqual(['1/town.png', '1/town.normal.png', '2/town.png']);
  expect(openImages()).toEqual(['bumps', 'repainted']);
});

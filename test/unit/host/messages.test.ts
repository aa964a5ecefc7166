import { expect, test, vi } from 'vitest';
import { UserError } from '../../../shared/base/errors.ts';
import { answer, BROWSER_REQUESTS, connect, type Service } from '../../../shared/host/messages.ts';

const serviceOf = (handler: () => Promise<unknown>) =>
  new Proxy({}, { get: () => handler }) as Service<typeof BROWSER_REQUESTS>;
const clientOf = (handler: () => Promise<unknown>) =>
  connect(BROWSER_REQUESTS, (name, input) => answer(BROWSER_REQUESTS, serviceOf(handler), name, input));

test.each(['/game/hero.png', 'C:/game/hero.png'])('a request for %s reaches the service', async (path) => {
  const handler = vi.fn(async () => Uint8Array.of(7));
  expect(await clientOf(handler).readArt({ path })).toEqual(Uint8Array.of(7));
  expect(handler).toHaveBeenCalledExactlyOnceWith({ path });
});

const bytes = new Uint8Array(1);
const bakeOf = (name: string) => ({
  projectPath: '/game/hero.flipbake',
  output: 'baked',
  linked: [],
  sets: [{ blob: { name, bytes }, pages: [] }],
});

test.each([
  ['deleteFile', {}],
  ['constructor', {}],
  ['__proto__', {}],
  ['pickFiles', { kind: 'art' }],
  ['startup', null],
  ['readArt', { path: 'hero.png' }],
  ['readArt', { path: '/game/a\0.png' }],
  ['readArt', { path: '/game/a.png', extra: 1 }],
  ['saveProject', { path: '/game/a.flipbake', text: 5 }],
  ['storeDropped', { files: [{ name: '..', bytes }] }],
  ['storeDropped', { files: [{ name: 'a\\b.png', bytes }] }],
  ['storeDropped', { files: [{ name: 'a/../../b.png', bytes }] }],
  ['storeDropped', { files: [{ name: '/b.png', bytes }] }],
  ['storeDropped', { files: [{ name: 'a.png', bytes: [1] }] }],
  ['writeBake', bakeOf('../a.flipbin')],
])('%s with %j never reaches the service', async (name, input) => {
  const handler = vi.fn(async () => null);
  expect(await answer(BROWSER_REQUESTS, serviceOf(handler), name, input)).toEqual({
    error: `The request "${name}" is not one that Flipbake takes.`,
  });
  expect(handler).not.toHaveBeenCalled();
});

test("the service's failure reaches the editor as a message for the user", async () => {
  const client = clientOf(() => Promise.reject(new Error('The disk is full.')));
  await expect(client.startup({})).rejects.toEqual(new UserError('The disk is full.'));
});

test('a reply of the wrong shape is not passed on', async () => {
  await expect(clientOf(async () => ['relative.flipbake']).recentProjects({})).rejects.toThrow();
});

import { expect, test } from 'vitest';
import { flipbake } from '../../../electron/vite/plugin.ts';
import { GIFT, homeWith } from '../../support/home.ts';

test('the Vite plug-in bakes art outside the game only if it is allowed', async () => {
  const home = homeWith();
  function transform(options) {
    const plugin = flipbake({ types: false, ...options });
    plugin.configResolved({ root: `${home}/Downloads/gift`, logger: console, build: {} });
    const context = { addWatchFile() {}, error: (error) => Promise.reject(error) };
    return plugin.transform.call(context, '', `${home}/${GIFT}`, { ssr: true });
  }
  await expect(transform({})).rejects.toMatchObject({
    message: expect.stringContaining(`give the plug-in { allow: ["${home}/Pictures"] }`),
  });
  expect((await transform({ allow: ['../../Pictures'] })).code).toContain('hero');
});

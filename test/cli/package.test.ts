/** The built entry points, as a game imports them. `npm test` builds them first. */
import { expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import * as canvas from '../../shared/runtime/adapters/canvas/index.ts';
import * as webgl from '../../shared/runtime/adapters/webgl/index.ts';
import * as runtime from '../../shared/runtime/index.ts';

const built = (name: string) => import(new URL(`../../${manifest.exports[name].default}`, import.meta.url).href);

test.each([
  ['./runtime', runtime],
  ['./canvas', canvas],
  ['./webgl', webgl],
])('%s exports the public names and no others', async (name, source) => {
  expect(Object.keys(await built(name)).sort()).toEqual(Object.keys(source).sort());
});

test("an adapter throws the runtime's own kind of error", async () => {
  const [{ FlipbakeError }, { CrowdRenderer }] = await Promise.all([built('./runtime'), built('./webgl')]);
  expect(() => new CrowdRenderer(null)).toThrow(FlipbakeError);
});

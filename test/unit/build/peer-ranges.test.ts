/** Each end of a peer range must be a version that the tests run on. */
import { expect, test } from 'vitest';
import manifest from '../../../package.json' with { type: 'json' };
import lock from '../../../package-lock.json' with { type: 'json' };
import oldestLock from '../../oldest-peers/package-lock.json' with { type: 'json' };

test.each(Object.entries(manifest.peerDependencies))('the range of %s is what is tested', (name, range) => {
  const [oldest, newest] = [oldestLock, lock].map(({ packages }) => packages[`node_modules/${name}`]?.version);
  expect(range).toBe(`>=${oldest} <${Number.parseInt(newest, 10) + 1}`);
});

import { expect, it } from 'vitest';
import { shippedSize } from '../../support/shipped-size.ts';

it('ships at most 10 kB to a game that uses only loadSet and Player', async () => {
  expect(await shippedSize()).toBeLessThanOrEqual(10_000);
}, 60_000);

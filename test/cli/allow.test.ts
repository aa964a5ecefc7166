import { expect, test } from 'vitest';
import { expectRefusal, flipbake } from '../support/cli.ts';
import { GIFT, homeWith, SHEET } from '../support/home.ts';

test('a downloaded project bakes or exports a private picture only with --allow, which holds for that run', () => {
  const home = homeWith();
  const refusal =
    'p.flipbake: ./Pictures/private.png leads outside the project’s folder and repository; to read it, add --allow "./Pictures".';
  expectRefusal(home, ['bake', GIFT], refusal);
  expectRefusal(home, ['export', GIFT, '--format', 'gif'], refusal);
  expect(flipbake(home, 'bake', GIFT, '--allow', 'Pictures').status).toBe(0);
  expectRefusal(home, ['bake', GIFT], refusal);
});

test('what import was given needs no flag afterwards', () => {
  const home = homeWith({ 'art/x.png': SHEET, 'game/keep': '' });
  expect(flipbake(`${home}/game`, 'import', '../art/x.png', '-o', 'p.flipbake').status).toBe(0);
  expect(flipbake(`${home}/game`, 'bake', 'p.flipbake').status).toBe(0);
});

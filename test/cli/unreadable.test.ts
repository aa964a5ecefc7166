import { test } from 'vitest';
import { expectRefusal, heroFolder, heroText } from '../support/cli.ts';

test.each([
  [
    'with merge-conflict marks',
    heroText().replace(
      '  "sources"',
      '<<<<<<< HEAD\n  "rate": 24,\n=======\n  "rate": 30,\n>>>>>>> theirs\n  "sources"',
    ),
    'hero.flipbake is broken: line 3 has a merge-conflict mark; mend it in a text editor or restore an earlier copy.',
  ],
  [
    'from a newer version',
    heroText().replace('"flipbake": 2,', '"flipbake": 7, "unknown": true,'),
    'hero.flipbake has format 7, and this Flipbake reads up to 2; update it.',
  ],
])('a project %s is refused by every command, and left untouched', (_, text, message) => {
  const folder = heroFolder({ 'hero.flipbake': text });
  for (const [command, ...options] of [
    ['bake', '--accept-matches'],
    ['export', '--format', 'gif'],
    ['edit', '--no-open'],
  ]) {
    expectRefusal(folder, [command, 'hero.flipbake', ...options], message);
  }
});

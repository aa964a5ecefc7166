import { expect, test } from 'vitest';
import { setDismissed } from '../../shared/check/dismissals.ts';
import { findWarnings } from '../../shared/check/warnings/find-warnings.ts';
import { addAnimation } from '../../shared/project/edits/animations.ts';
import { serializeProject } from '../../shared/project/file/serialize.ts';
import { flipbake } from '../support/cli.ts';
import { tempFolder } from '../support/folders.ts';
import { toPng } from '../support/images.ts';
import { soundWalker, troubledWalker } from '../support/troubled.ts';

const folderOf = ({ project, image }) =>
  tempFolder({ 'hero.png': toPng(image), 'hero.flipbake': serializeProject(project, '/game/hero.flipbake') });

test('a bake and a check of it warn, and succeed', () => {
  const folder = folderOf(troubledWalker());
  const stderr = [
    'Frame 3 of "row 1" jumps 4 px right, and back; align it.',
    'Frame 2 of "row 2" lasts 10 ms, under a frame at 60 fps; allow more time.',
    'Frame 4 of "row 2" has no "hurt" box, unlike the frames on either side; fill the gap.',
    '"row 2" in the set "hero" repeats forever, so "row 1" never follows it; mend the chain.',
    '"spare" is in no set, so it is not baked; add it to one.',
  ]
    .map((sentence) => `hero.flipbake: warning: ${sentence}\n`)
    .join('');
  expect(flipbake(folder, 'bake', 'hero.flipbake')).toMatchObject({ status: 0, stderr });
  expect(flipbake(folder, 'bake', 'hero.flipbake', '--check')).toMatchObject({ status: 0, stderr });
});

test('what is dismissed is not said', async () => {
  const { project, image } = troubledWalker();
  setDismissed(project, (await findWarnings(project, async () => [image])).open, true);
  expect(flipbake(folderOf({ project, image }), 'bake', 'hero.flipbake')).toMatchObject({ status: 0, stderr: '' });
});

test('many of one kind are counted', () => {
  const { project, image } = soundWalker();
  for (let count = 0; count < 30; count++) addAnimation(project, 'set1', { name: 'spare', sprites: ['s1'] });
  project.sets[0].entries.length = 2;
  const lines = flipbake(folderOf({ project, image }), 'bake', 'hero.flipbake').stderr.trimEnd().split('\n');
  expect(lines.slice(5)).toEqual(['hero.flipbake: warning: The editor lists 25 more problems like these.']);
});

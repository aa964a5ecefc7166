import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { expect, onTestFinished, test } from 'vitest';
import { ART_ON_DISK, surveyArt } from '../../../electron/disk/art/art-files.ts';
import { join } from '../../../shared/base/path.ts';
import { applyPlan } from '../../../shared/import/plan/apply-plan.ts';
import { DropReader } from '../../../shared/import/plan/drop-reader.ts';
import { planImport } from '../../../shared/import/plan/plan-import.ts';
import { withWaysLooked } from '../../../shared/motion/ways-looked.ts';
import { createProject } from '../../../shared/project/edits/sets.ts';
import { tiled, toPng } from '../../support/images.ts';
import { runner } from '../../support/runner.ts';

const mirrored = ({ width, height, data }) => ({
  width,
  height,
  data: data.map((_, byte) => data[byte + 4 * (width - 1 - 2 * ((byte >> 2) % width))]),
});

test.each([
  ['run', 'left', true],
  ['run', 'right', false],
  ['retreat', 'left', false],
])('art whose %s goes %s is imported with looksLeft %s', async (action, way, expected) => {
  const folder = mkdtempSync(join(tmpdir(), 'flipbake-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, `hero_${action}_32x32.png`);
  writeFileSync(path, toPng(tiled([way === 'left' ? runner().map(mirrored) : runner()])));
  const [project, reader] = [createProject(), new DropReader(ART_ON_DISK)];
  applyPlan(project, await withWaysLooked(await planImport(await surveyArt([path]), reader, { project }), reader));
  expect(project.sets.map(({ playtest }) => playtest.looksLeft)).toEqual([expected]);
});

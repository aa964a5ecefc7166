/** The JSON files that Flipbake itself writes, and people then edit or merge. */
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { parseRecord } from '../../electron/disk/output/record.ts';
import { parseSettings } from '../../electron/disk/user-settings.ts';
import { bakeProject } from '../../shared/bake/bake.ts';
import { isAbsolute, join, relative } from '../../shared/base/path.ts';
import { findWarnings } from '../../shared/check/warnings/find-warnings.ts';
import { parseProject } from '../../shared/project/file/parse.ts';
import { serializeProject } from '../../shared/project/file/serialize.ts';
import type { Project } from '../../shared/project/schema.ts';
import { loadSet } from '../../shared/runtime/index.ts';
import { fiveSprites } from '../support/images.ts';
import { fullProject, heroText } from '../support/projects.ts';
import { assertPlays } from './blob-target.ts';
import { mutateJson } from './mutate.ts';
import { type Target, unlessRefused } from './target.ts';

const PATH = '/game/hero.flipbake';
const PROJECTS = [serializeProject(fullProject(), PATH), heroText()];
const SHEET = fiveSprites();

export function assertReopens(project: Project): void {
  const reopened = parseProject(Buffer.from(serializeProject(project, PATH)), PATH);
  // Through JSON, since -0 is saved as 0 and a field that is undefined is left out.
  assert.deepEqual(JSON.parse(JSON.stringify(reopened)), JSON.parse(JSON.stringify(project)));
}

const PROJECT: Target = {
  name: 'project',
  share: 4,
  make: (random) => mutateJson(random.pick(PROJECTS), random),
  async check(input) {
    const project = await unlessRefused(() => parseProject(input, PATH));
    if (!project) return false;
    assertReopens(project);
    const loadImages = async () => [SHEET, SHEET];
    const bake = await unlessRefused(() => bakeProject(project, loadImages));
    for (const { blob } of bake?.sets ?? []) assertPlays(loadSet(blob.bytes));
    if (bake) await findWarnings(project, loadImages);
    return true;
  },
};

const sha256 = createHash('sha256').digest('hex');
const RECORD = JSON.stringify({ files: ['a.gif', 'b.gif'].map((name) => ({ name, group: 'gif/hero', sha256 })) });

/** An export removes files that its record names, so no name may lead out of the folder. */
const EXPORT_RECORD: Target = {
  name: 'export record',
  share: 2,
  make: (random) => mutateJson(RECORD, random),
  check(input) {
    const files = parseRecord(input);
    for (const { name } of files)
      assert(!isAbsolute(name) && /^[^./][^/]*$/.test(relative('/out', join('/out', name))));
    return files.length > 0;
  },
};

const SETTINGS_TEXT = JSON.stringify({ recent: [PATH, '/a'], lastFolder: '/game', preferences: { onion: [1, 2] } });

const SETTINGS: Target = {
  name: 'settings',
  share: 2,
  make: (random) => mutateJson(SETTINGS_TEXT, random),
  check(input) {
    const { recent, lastFolder = '' } = parseSettings(input);
    for (const path of [...recent, lastFolder]) assert.equal(typeof path, 'string');
    return recent.length > 0;
  },
};

export const DOCUMENT_TARGETS = [PROJECT, EXPORT_RECORD, SETTINGS];

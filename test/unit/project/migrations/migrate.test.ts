import { expect, test } from 'vitest';
import { z } from 'zod';
import { UserError } from '../../../../shared/base/errors.ts';
import { PROJECT_FORMAT } from '../../../../shared/project/migrations/format.ts';
import { FormatError, migrate } from '../../../../shared/project/migrations/migrate.ts';
import { defineMigration } from '../../../../shared/project/migrations/migration.ts';
import { PROJECT_VERSION } from '../../../../shared/project/schema.ts';

/** A format with a past: version 2 counted in milliseconds instead of seconds, and version 3 renamed the list. */
const TO_MILLISECONDS = defineMigration({
  from: 1,
  reads: z.object({ clips: z.array(z.object({ seconds: z.number() })) }),
  upgrade: (project) => ({
    ...project,
    clips: project.clips.map(({ seconds, ...clip }) => ({ ...clip, ms: seconds * 1000 })),
  }),
});
const TO_ANIMATIONS = defineMigration({
  from: 2,
  reads: z.object({ flipbake: z.literal(2), clips: z.array(z.unknown()) }),
  upgrade: ({ clips, ...project }) => ({ ...project, animations: clips }),
});
const FORMAT = {
  version: 3,
  schema: z.strictObject({
    flipbake: z.literal(3),
    rate: z.number().default(60),
    animations: z.array(z.strictObject({ name: z.string(), ms: z.number().min(1) })),
  }),
  migrations: [TO_MILLISECONDS, TO_ANIMATIONS],
};

function errorOf(json, format = FORMAT) {
  try {
    migrate(json, 'hero.flipbake', format);
  } catch (error) {
    return error;
  }
}

test.each([
  { flipbake: 1, rate: 24, clips: [{ name: 'run', seconds: 2 }] },
  { flipbake: 2, rate: 24, clips: [{ name: 'run', ms: 2000 }] },
  { flipbake: 3, rate: 24, animations: [{ name: 'run', ms: 2000 }] },
])('version $flipbake goes through the steps from its own on, and keeps the fields that no step reads', (json) => {
  expect(migrate(json, 'hero.flipbake', FORMAT)).toEqual({
    flipbake: 3,
    rate: 24,
    animations: [{ name: 'run', ms: 2000 }],
  });
});

test('a newer version is refused with its number, whatever else it holds', () => {
  const error = errorOf({ flipbake: 4, animations: 'anything' });
  expect(error).toBeInstanceOf(FormatError);
  expect(error).toBeInstanceOf(UserError);
  expect(error.failure).toEqual({ code: 'too-new', version: 4, newestKnown: 3 });
  expect(error.message).toBe('hero.flipbake has format 4, and this Flipbake reads up to 3; update it.');
});

test.each([[null], [[]], [{ frames: [] }], ['text']])('%j is not a project', (json) => {
  expect(errorOf(json).failure).toEqual({ code: 'not-a-project' });
});

test.each([
  ...[0, -1, 1.5, '1', null].map((flipbake) => [{ flipbake }, 'flipbake must be a format version, such as 3']),
  [{ flipbake: 1, clips: [{ name: 'run', seconds: '2' }] }, 'clips["run"].seconds must be a number'],
  [{ flipbake: 2 }, 'clips is missing'],
  [{ flipbake: 3, animations: [], rate: true }, 'rate must be a number'],
  [
    { flipbake: 1, clips: [{ name: 'run', seconds: 0 }] },
    'animations["run"].ms must be at least 1 (after the upgrade from format 1 to 3)',
  ],
  [
    { flipbake: 2, clips: [], typo: 1 },
    'the project has the unknown field "typo" (after the upgrade from format 2 to 3)',
  ],
])('%j is broken: %s', (json, cause) => {
  expect(errorOf(json).failure).toEqual({ code: 'broken', cause });
});

test.each([
  ['lacks its first step', [TO_ANIMATIONS]],
  ['lacks its last step', [TO_MILLISECONDS]],
  ['is out of order', [TO_ANIMATIONS, TO_MILLISECONDS]],
  ['has a step twice', [TO_MILLISECONDS, TO_MILLISECONDS]],
])('a chain that %s is a fault of Flipbake, even for a file that needs no step', (_, migrations) => {
  const error = errorOf({ flipbake: 3, animations: [] }, { ...FORMAT, migrations });
  expect(error).not.toBeInstanceOf(UserError);
  expect(error.message).toContain('needs one migration from each earlier version');
});

test('the real format opens an empty project of every version', () => {
  for (let flipbake = 1; flipbake <= PROJECT_VERSION; flipbake++) {
    expect(migrate({ flipbake }, 'hero.flipbake', PROJECT_FORMAT).flipbake).toBe(PROJECT_VERSION);
  }
});

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createProject } from '../../../../shared/project/edits/sets.ts';
import { parseProject } from '../../../../shared/project/file/parse.ts';
import { serializeProject } from '../../../../shared/project/file/serialize.ts';
import { linkedFiles } from '../../../../shared/project/queries.ts';
import { PROJECT_FIELDS, unusedFields } from '../../../support/project-fields.ts';
import { fullProject, sheetProject } from '../../../support/projects.ts';

const PATH = '/game/hero.flipbake';
const parse = (text: string, path = PATH) => parseProject(Buffer.from(text), path);

test('every field survives saving and opening, and a second save gives the same text', () => {
  const text = serializeProject(fullProject(), PATH);
  expect(parse(text)).toEqual(fullProject());
  expect(serializeProject(parse(text), PATH)).toBe(text);
});

test('the full project has every field, and the manual names each', () => {
  expect(PROJECT_FIELDS).toContain('.sets.skins.sheets.key.tolerance');
  const unset = unusedFields(JSON.parse(serializeProject(fullProject(), PATH)));
  expect(unset, 'it is null there').toEqual(['.sets.skins.atlas', '.sets.slots.initial', '.sets.playtest.standing']);

  const manual = readFileSync(new URL('../../../../docs/reference/project-file.md', import.meta.url), 'utf8');
  const named = new Set(manual.match(/(?<!`)`[^`\n]+`/g)?.flatMap((code) => code.split(/\W+/)));
  expect(PROJECT_FIELDS.filter((field) => !named.has(field.split('.').at(-1)))).toEqual([]);
});

test('every link in the schema is saved relative to the file, and is among the linked files', () => {
  const linksIn = (text: string) => text.match(/(?<=")\/[^"]+/g) ?? [];
  expect(linksIn(serializeProject(fullProject(), PATH))).toEqual([]);
  expect(linkedFiles(fullProject()).sort()).toEqual(linksIn(JSON.stringify(fullProject())).sort());
});

test('an empty project is only its version', () => {
  expect(serializeProject(createProject(), PATH)).toBe('{\n  "flipbake": 2\n}\n');
});

test('defaults are left out, and a frame takes one line', () => {
  const project = parse(`{ "flipbake": 2, "rate": 60, "output": "baked", "sources": [],
    "sets": [{ "name": "hero", "id": "set1", "bake": { "padding": 1 } }],
    "animations": [{ "style": "loop", "name": "wait", "id": "a1", "frames": [
      { "poses": [{ "flipX": false, "offset": [0, 0] }], "duration": 100, "id": "f1", "markers": [] }] }] }`);
  expect(serializeProject(project, PATH)).toBe(`{
  "flipbake": 2,
  "animations": [
    {
      "id": "a1",
      "name": "wait",
      "frames": [
        { "id": "f1", "duration": 100, "poses": [{}] }
      ]
    }
  ],
  "sets": [
    {
      "id": "set1",
      "name": "hero"
    }
  ]
}
`);
});

test('the order of keys in memory does not reach the file', () => {
  const reversed = JSON.parse(JSON.stringify(fullProject()), (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value,
  );
  expect(serializeProject(reversed, PATH)).toBe(serializeProject(fullProject(), PATH));
});

test('one retimed frame is a one-line diff', () => {
  const project = sheetProject();
  const before = serializeProject(project, PATH).split('\n');
  project.animations[0].frames[1].duration = 250;
  const after = serializeProject(project, PATH).split('\n');
  expect(after).toHaveLength(before.length);
  expect(after.filter((line, at) => line !== before[at])).toEqual([
    '        { "id": "f2", "duration": 250, "poses": [{ "sprite": "s2" }] },',
  ]);
});

test('links are relative to the file, so they move with its folder', () => {
  const text = serializeProject(fullProject(), PATH);
  const moved = linkedFiles(parse(text, '/copy/game/hero.flipbake'));
  expect(text).toContain('"path": "../art/smoke 1.png"');
  expect(moved).toEqual(linkedFiles(fullProject()).map((path) => `/copy${path}`));
});

test.each([
  ['/game/hero.png', '/other/deep/hero.flipbake', '../../game/hero.png'],
  ['C:/game/art/hero.png', 'C:/game/hero.flipbake', 'art/hero.png'],
  ['D:/art/hero.png', 'C:/game/hero.flipbake', 'D:/art/hero.png'],
])('%s is linked from %s as %s', (art, path, link) => {
  const text = serializeProject(sheetProject(undefined, undefined, art), path);
  expect(JSON.parse(text).sources[0].path).toBe(link);
  expect(parse(text, path).sources[0].path).toBe(art);
});

test('a name whose accents were saved apart from their letters opens as it is typed in a game', () => {
  expect(parse(serializeProject(fullProject(), PATH).normalize('NFD'))).toEqual(fullProject());
});

test('a link typed with backslashes opens', () => {
  const text = serializeProject(sheetProject(), PATH).replace('"hero.png"', '"art\\\\hero.png"');
  expect(parse(text).sources[0].path).toBe('/game/art/hero.png');
});

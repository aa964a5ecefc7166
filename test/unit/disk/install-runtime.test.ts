import { readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { writeAtomically } from '../../../electron/disk/atomic-write.ts';
import { planRuntime } from '../../../electron/disk/game/install-runtime.ts';
import { contentsOf, tempFolder } from '../../support/folders.ts';

const release = (version, files) =>
  tempFolder({ version, ...Object.fromEntries(Object.entries(files).map(([name, text]) => [`godot/${name}`, text])) });
const first = () => release('0.9.0', { 'same.gd': 'a\nb\n', 'nodes/sprite.gd': 'one\n', 'nodes/old.gd': 'old\n' });
const second = () => release('0.10.0', { 'same.gd': 'a\nb\n', 'nodes/sprite.gd': 'two\n', 'nodes/new.gd': 'new\n' });

async function install(game, ports) {
  const { changes, ...outcome } = await planRuntime('godot', game, ports);
  await writeAtomically(changes);
  return outcome;
}

async function gameWith(ports) {
  const game = tempFolder();
  expect(await install(game, ports)).toMatchObject({ action: 'install' });
  const at = (name) => `${game}/addons/flipbake/${name}`;
  return { game, at, read: (name) => readFileSync(at(name), 'utf8') };
}

test('an update replaces and removes the older files, whatever their line ends, and leaves Godot’s own', async () => {
  const { game, at, read } = await gameWith(first());
  for (const name of ['same.gd', 'nodes/sprite.gd', 'nodes/old.gd', '.flipbake-runtime.json'])
    writeFileSync(at(name), read(name).replaceAll('\n', '\r\n'));
  for (const name of ['nodes/sprite.gd.uid', 'nodes/old.gd.uid', 'nodes/icon.svg.import']) writeFileSync(at(name), 'x');
  expect(await install(game, second())).toEqual({
    action: 'update',
    version: '0.10.0',
    written: ['nodes/new.gd', 'nodes/sprite.gd'],
    removed: ['nodes/old.gd'],
    edited: [],
  });
  expect(readdirSync(at('nodes'))).toEqual(['icon.svg.import', 'new.gd', 'old.gd.uid', 'sprite.gd', 'sprite.gd.uid']);
  expect([read('same.gd'), read('nodes/sprite.gd')]).toEqual(['a\r\nb\r\n', 'two\n']);
  expect(await planRuntime('godot', game, second())).toMatchObject({ action: 'none', changes: [] });
});

test('an edit is kept through every update that has no change for that file', async () => {
  const { game, at, read } = await gameWith(first());
  writeFileSync(at('same.gd'), 'mine');
  expect(await install(game, second())).toMatchObject({ action: 'update', edited: ['same.gd'] });
  expect(await install(game, second())).toMatchObject({ action: 'none', edited: ['same.gd'] });
  expect(read('same.gd')).toBe('mine');
});

test.each(['nodes/sprite.gd', 'nodes/old.gd', 'nodes/new.gd'])(
  'nothing is updated while the user’s work in %s would be lost',
  async (name) => {
    const { game, at } = await gameWith(first());
    writeFileSync(at(name), 'mine');
    await expect(install(game, second())).rejects.toThrow(
      `The add-on cannot be updated, since ${name} in ${game}/addons/flipbake has changes that would be lost; move it out of the game, and try again.`,
    );
    rmSync(at(name));
    expect(await install(game, second())).toMatchObject({ action: 'update' });
  },
);

test('a newer add-on stays as it is', async () => {
  const { game } = await gameWith(second());
  const before = contentsOf(game);
  expect(await install(game, first())).toMatchObject({ action: 'newer', version: '0.10.0' });
  expect(contentsOf(game)).toEqual(before);
});

test('a copy that has lost its record can be updated once its own version has seen it', async () => {
  const { game, at } = await gameWith(first());
  rmSync(at('.flipbake-runtime.json'));
  await expect(install(game, second())).rejects.toThrow('nodes/sprite.gd');
  expect(await install(game, first())).toMatchObject({ action: 'none' });
  expect(await install(game, second())).toMatchObject({ action: 'update' });
});

test('an update that was cut short is finished by the next', async () => {
  const { game, at } = await gameWith(first());
  await writeAtomically((await planRuntime('godot', game, second())).changes.slice(0, 2));
  expect(await install(game, second())).toMatchObject({ written: [], removed: ['nodes/old.gd'] });
  expect(readdirSync(at('nodes'))).toEqual(['new.gd', 'sprite.gd']);
});

test('neither a link nor a record leads out of the add-on', async () => {
  const [linked, elsewhere] = [tempFolder(), tempFolder()];
  symlinkSync(elsewhere, `${linked}/addons`);
  await expect(install(linked, first())).rejects.toThrow('leads elsewhere through a link');
  expect(contentsOf(elsewhere)).toEqual({});

  const { game, at, read } = await gameWith(first());
  writeFileSync(`${game}/mine.gd`, 'old\n');
  writeFileSync(at('.flipbake-runtime.json'), read('.flipbake-runtime.json').replace('nodes/old.gd', '../../mine.gd'));
  await install(game, first());
  expect(readdirSync(game)).toContain('mine.gd');
});

test('the .meta files that Unity has rewritten are no edit, and go with their files', async () => {
  const ports = (version, ...names) =>
    tempFolder({ version, ...Object.fromEntries(names.map((name) => [`unity/${name}`, version])) });
  const game = tempFolder();
  const folder = `${game}/Packages/com.flipbake.runtime`;
  await writeAtomically(
    (await planRuntime('unity', game, ports('1.0.0', 'A.cs', 'A.cs.meta', 'B.cs', 'B.cs.meta'))).changes,
  );
  for (const name of ['A.cs.meta', 'B.cs.meta']) writeFileSync(`${folder}/${name}`, 'rewritten');
  const { changes, ...outcome } = await planRuntime('unity', game, ports('2.0.0', 'A.cs', 'A.cs.meta'));
  await writeAtomically(changes);
  expect(outcome).toMatchObject({ written: ['A.cs'], removed: ['B.cs', 'B.cs.meta'], edited: [] });
  expect(readFileSync(`${folder}/A.cs.meta`, 'utf8')).toBe('rewritten');
});

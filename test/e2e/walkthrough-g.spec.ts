import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesIn, godot, runGodot, scripts } from '../godot/support/run-godot.ts';
import { samplesOf } from '../support/doc-samples.ts';
import { expect, test } from './support/fixtures.ts';
import { ROOT } from './support/hosts.ts';

const SCENE = `[gd_scene format=3]
[ext_resource type="Script" path="res://hero.gd" id="1"]
[ext_resource type="Resource" path="res://baked/knight.flipbin" id="2"]
[ext_resource type="Script" path="res://addons/flipbake/nodes/sprite_2d.gd" id="3"]
[node name="Node2D" type="Node2D"]
script = ExtResource("1")
[node name="FlipbakeSprite2D" type="Node2D" parent="."]
script = ExtResource("3")
sprite_set = ExtResource("2")
`;

function newGame(folder: string, version = '4.3'): void {
  mkdirSync(folder, { recursive: true });
  const settings = `config/name="Keep"\nconfig/features=PackedStringArray("${version}")`;
  writeFileSync(join(folder, 'project.godot'), `config_version=5\n[application]\n${settings}\n`);
}

test('walkthrough G: into Godot, with the guide’s script', async ({ folder, launch }) => {
  test.skip(godot.missing !== undefined, godot.missing);
  test.slow();
  const game = join(folder, 'game');
  newGame(game);
  cpSync(join(ROOT, 'dist/sample'), join(folder, 'art'), { recursive: true });
  const studio = await launch();
  await studio.drop('art/knight.flipbake');
  await expect(studio.frame(1)).toBeAttached();
  const play = () =>
    runGodot({ files: { ...filesIn(game), ...scripts('keys.gd', 'play_hero.gd') }, main: 'play_hero.gd' });

  await test.step('1. one dialog puts the runtime and the bake into the game', async () => {
    await studio.host.menu('Export', 'Godot…');
    const dialog = studio.page.getByRole('dialog', { name: 'Export to Godot' });
    await expect(dialog).toContainText('Sets “Bake into” to ../game/baked');
    await studio.button('Install and bake').click();
    await expect(dialog).toContainText('Drag res://baked/knight.flipbin');
    await studio.button('Done').click();
  });

  await test.step('2. one node and fifteen lines run, turn, lunge, sound and hit', async () => {
    const [{ code }] = samplesOf('docs/guide/godot.md', 'gdscript');
    expect(code.trimEnd().split('\n').length).toBeLessThanOrEqual(15);
    writeFileSync(join(game, 'hero.gd'), code);
    writeFileSync(join(game, 'hero.tscn'), SCENE);
    const { value, printed } = await play();
    expect(value('right')).toEqual([expect.closeTo(40), false]);
    expect(value('left')).toEqual([expect.closeTo(20), true]);
    expect(value('after')).toEqual([expect.closeTo(8), 'idle']);
    expect(value('sound')).toBe('AudioStreamWAV');
    expect(printed.filter((line) => line.startsWith('Dummy'))).toEqual([expect.stringContaining('"damage": 12')]);
    expect(value('frames to the swing')).toBe(17); // 270 ms
  });

  await test.step('3. a retimed attack reaches the game by saving', async () => {
    const blob = join(game, 'baked/knight.flipbin');
    const before = readFileSync(blob);
    await studio.row('attack').click();
    await studio.clickFrame(2);
    await studio.type('Duration', '690');
    await studio.save();
    await expect.poll(() => readFileSync(blob).equals(before)).toBe(false);
    expect((await play()).value('frames to the swing')).toBe(47); // 770 ms
  });
});

test('Export ▸ Godot takes a chosen game that is new enough, and can be undone @both-hosts', async ({
  folder,
  knight,
}) => {
  await knight.host.menu('Export', 'Godot…');
  await expect(knight.page.getByRole('dialog')).toContainText('Where is your game?');
  newGame(join(folder, 'keep'), '4.2');
  await knight.host.choose('open', 'keep', () => knight.button('Choose its folder…').click());
  if (!knight.host.app) await knight.button('Choose this folder').click();
  await expect(knight.page.getByRole('alert')).toContainText('is a Godot 4.2 project');
  await expect(knight.button('Install and bake')).toBeDisabled();

  newGame(join(folder, 'keep'));
  await knight.button('Check again').click();
  await expect(knight.button('Install and bake')).toBeFocused();
  expect(existsSync(join(folder, 'keep/addons'))).toBe(false);
  await knight.press('Enter');
  await knight.button('Done').click();
  for (const name of ['addons/flipbake/LICENSE', 'baked/knight.flipbin'])
    expect(existsSync(join(folder, 'keep', name))).toBe(true);
  expect(knight.saved('knight.flipbake')).toMatchObject({ output: 'keep/baked', bakeOnSave: true });

  await knight.press('Mod+z');
  await expect(knight.page.getByTestId('save-state')).not.toHaveText('saved');
  await knight.save();
  expect(knight.saved('knight.flipbake')).not.toHaveProperty('output');
});

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { bakeOnDisk, outputIn, saveProject, staleIn } from '../../support/baked-folders.ts';
import { tempFolder } from '../../support/folders.ts';

const unityGame = () => tempFolder({ 'ProjectSettings/ProjectVersion.txt': '' });

/** The lines that open the class of `hero`, when a project in a folder has baked it. */
async function declarationIn(folder: string) {
  const path = saveProject(`${folder}/cast.flipbake`, ['hero']);
  await bakeOnDisk(path, { csharp: true });
  expect(await staleIn(path)).toEqual([]);
  return readFileSync(`${folder}/baked/hero.cs`, 'utf8').match(/^namespace .*\n{|public static class \w+Names/gm);
}

test('in a Unity game, sets of one name get the namespaces of their folders', async () => {
  const game = unityGame();
  const hero = 'public static class HeroNames';
  expect(await declarationIn(`${game}/Assets`)).toEqual(['namespace Assets.Baked\n{', hero]);
  expect(await declarationIn(`${game}/Assets/2d art/class`)).toEqual(['namespace Assets._2dArt.Class.Baked\n{', hero]);
  expect(await declarationIn(`${tempFolder()}/Assets`)).toEqual([hero]);
});

test('a class in a namespace goes with its set', async () => {
  const folder = `${unityGame()}/Assets`;
  await declarationIn(folder);
  await bakeOnDisk(saveProject(`${folder}/cast.flipbake`, ['knight']));
  expect(outputIn(`${folder}/baked`)).toBe('knight.flipbin knight.png');
});
